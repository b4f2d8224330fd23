// The main page's store, on a headless figure.

import { create } from "./headless.js";
import { importSource } from "./source.js";

export const site = await importSource(
  ...["actions", "saving", "state", "store", "trail"].map((name) => `site/store/${name}.js`),
  "attributes.js",
  "engine/load.js",
  "site/grid/answers.js",
  "site/grid/reading.js",
  "site/link.js",
  "site/words.js",
);

export const EXAMPLE = { scene: "rescue", board: "3x2", king: "a1", knight: "c1" };

const OPENINGS = { rescue: {}, path: {}, escape: {}, infinite: {} };

export function shelfOf(room = Infinity) {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (value.length > room) throw new Error("full");
      items.set(key, value);
    },
  };
}

export const problemOf = (attributes) => site.pick(attributes, site.MARKED);

/** A page that has just loaded, from what a shelf holds. */
export async function openPage(shelf = shelfOf(), spare = undefined) {
  const figure = create();
  const names = [...site.MARKED, ...site.TELLING, ...site.PLACE, "autoplay"];
  const screen = {
    get state() {
      return figure.state;
    },
    get ready() {
      return figure.controller.ready();
    },
    show(attributes) {
      figure.set(Object.fromEntries(names.map((name) => [name, attributes[name]])));
      return this.ready;
    },
    edit: (changes) => figure.edit(changes),
  };
  const store = new site.Store(
    site.restore(() => shelf, spare, OPENINGS),
    screen,
    () => {},
  );
  figure.onEvent = (event) => event === "change" && store.observe();
  await store.revisit((state) => state);
  return {
    figure,
    store,
    get problem() {
      return problemOf(figure.state);
    },
    tab: (name) => store.revisit((state) => site.openTab(state, name), "replay"),
    link: (fragment) =>
      store.go((state) => site.openLink(state, site.readFragment(fragment, site.pageWords.en))),
    mistake: (name, counterexample) =>
      store.go((state) => site.runMistake(state, name, counterexample)),
    example: (attributes) =>
      store.go((state) => site.openExample(state, attributes.board, attributes), "replay"),
    async paste(text) {
      await site.loadEngine();
      const { attributes } = site.readingOf(site.follow(site.previewOf(text)).choice);
      await store.go((state) => site.acceptGrid(state, problemOf(attributes)), "replay");
    },
    reload() {
      store.notePlace();
      const saved = site.save(store.state, () => shelf);
      return openPage(shelf, saved ? undefined : site.written(store.state, 0));
    },
  };
}
