// The main page's document and its store, on a headless figure.

import { create } from "./headless.js";
import { importSource } from "./source.js";

const DOCUMENT = "document editing history links mistakes opening saving store".split(" ");

export const site = await importSource(
  ...DOCUMENT.map((name) => `site/document/${name}.js`),
  "engine/load.js",
  "export/tag.js",
  "settings/block.js",
  "settings/link.js",
  "settings/read.js",
  "settings/schema.js",
  "site/grid/answers.js",
  "site/grid/reading.js",
  "site/share/outputs.js",
);

export const EXAMPLE = { scene: "rescue", board: "3x2", king: "a1", knight: "c1" };

/** A browser's storage that holds so many characters. */
export function storageOf(room = Infinity) {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      const others = [...items].filter(([other]) => other !== key).map(([, text]) => text);
      if (others.join("").length + value.length > room) throw new Error("full");
      items.set(key, value);
    },
  };
}

/** A page that has just loaded. With only the `local` storage of another, it is a new visit. */
export async function openPage({ local = storageOf(), session = storageOf(), spare } = {}) {
  const figure = create();
  const names = [...site.FIGURE, ...site.POSITION, "autoplay"];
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
  const saving = new site.Saving({ local: () => local, session: () => session });
  const store = new site.Store(saving.restore(spare).document, screen, () => {});
  figure.onEvent = ({ detail }) => detail?.edited && store.takeEdit(detail.edited);
  await store.revisit((document) => document);

  function save() {
    store.notePosition();
    return saving.save(store.document, {});
  }

  return {
    figure,
    store,
    save,
    get made() {
      return site.pick(figure.state, site.MADE);
    },
    get snapshot() {
      return site.shownSnapshot(store.document);
    },
    /** As a control of the page would, with the changes written as attributes. */
    edit: (changes) =>
      store.edit(() => ({
        ...site.removing(Object.keys(changes)),
        ...site.readSettings({ ...figure.state, ...changes }, Object.keys(changes)),
      })),
    undo: () => store.travel("undo"),
    redo: () => store.travel("redo"),
    tab: (name) => store.revisit((document) => site.openTab(document, name), "replay"),
    link: (fragment) =>
      store.go((document) => site.openLink(document, site.readFragment(fragment))),
    mistake: (name) => store.go((document) => site.runMistake(document, name)),
    counterexample: (name) => store.go((document) => site.openCounterexample(document, name)),
    example(attributes) {
      const visit = { kind: "example", name: attributes.board };
      const snapshot = site.snapshotOf(attributes);
      return store.go(
        (document) => site.openVisit(document, attributes.scene, visit, snapshot),
        "replay",
      );
    },
    async paste(text) {
      await site.loadEngine();
      const { attributes } = site.readingOf(site.follow(site.previewOf({ text })).choice, {});
      await store.go((document) => site.openGrid(document, attributes), "replay");
    },
    share: (sharing) => store.update((document) => site.withWork(document, { sharing })),
    reload: () => openPage({ local, session, spare: save().spare }),
    /** Another tab of the same browser, now or on another day. */
    visit() {
      save();
      return openPage({ local });
    },
  };
}
