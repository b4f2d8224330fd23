// Seeded runs of everything that a user can do to the page's document.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";
import { EXAMPLE, openPage, site } from "../support/store.js";

const EXPECTED_REFUSAL = /needs a target|off the|another scene|cannot go with/;

/** Every problem that Undo and Redo reach in a tab. */
function reachableIn(document, tab) {
  const found = new Set();
  for (const direction of ["undo", "redo"])
    for (let at = site.onTab(document, tab); at; at = site.travel(site.onTab(at, tab), direction))
      for (const { made } of [at.histories[tab].now, site.boardOf(at, tab)])
        found.add(JSON.stringify(made));
  return found;
}

/** The attributes as a reader's browser gets them from a link, a Markdown block and a tag. */
function outputsOf(attributes) {
  const block = site.writeBlock(attributes).split("\n").slice(1, -1).join("\n");
  const post = Object.assign(document.createElement("div"), {
    innerHTML: site.figureTag(attributes),
  });
  const tag = Object.fromEntries(
    [...post.firstChild.attributes].map(({ name, value }) => [name, value]),
  );
  return [
    site.readFragment(site.writeFragment(attributes)),
    site.readBlock(block).attributes,
    site.pick({ ...tag, caption: post.textContent.trim() || undefined }),
  ];
}

const withAxes = (state) => ({ axes: "chess", ...state });

for (let seed = 1; seed <= 12; seed++) {
  test(`random sequence ${seed} loses no work, and shares what is on screen`, async () => {
    let dice = seed * 7919;
    const roll = (faces) => {
      dice = (dice * 48271) % 2147483647;
      return dice % faces;
    };
    const oneOf = (...choices) => choices[roll(choices.length)];
    const square = () => `${"abcde"[roll(5)]}${1 + roll(5)}`;
    let page = await openPage();
    /** What the user has made and has not undone, by tab. */
    const work = { rescue: new Set(), path: new Set(), escape: new Set(), infinite: new Set() };
    const madeIn = (tab) => JSON.stringify(page.store.document.histories[tab].now.made);

    const actions = {
      edit: () =>
        page.edit(
          oneOf(
            { [page.made.king ? "king" : "from"]: square() },
            { walls: square() },
            { marks: square() },
            { caption: `*${square()}* & "<b>"` },
            { panels: oneOf("queue", undefined) },
          ),
        ),
      tab: () => page.tab(oneOf(...Object.keys(work))),
      example: () =>
        page.example(oneOf(EXAMPLE, { scene: "path", board: "8", from: "a1", to: "b2" })),
      mistake: () =>
        page.made.board && page.mistake(oneOf("touch", "alternate", "stack", undefined)),
      counterexample: () => page.made.board && page.counterexample(oneOf("touch", "stack")),
      home: () => page.store.go(site.goHome),
      reset: () => page.store.go((document) => site.resetTab(document, false)),
      link: () =>
        page.link(`board=${7 + roll(3)}&${oneOf(`king=${square()}`, `from=${square()}&to=g7`)}`),
      paste: () => page.paste(oneOf("S..\n.#T", "K..\n..N")),
      share: () => page.share({ opening: oneOf("step", "play") }),
      async travel() {
        const before = Object.keys(work).map(madeIn);
        await page.store.travel(oneOf("undo", "undo", "redo"));
        // An edit after Undo gives up what was undone.
        for (const [index, tab] of Object.keys(work).entries())
          if (madeIn(tab) !== before[index]) work[tab].delete(before[index]);
      },
      async reload() {
        const shown = page.figure.state;
        page = await page.reload();
        assert.deepEqual(page.figure.state, shown);
      },
      async visit() {
        page = await page.visit();
      },
      async damagedLink() {
        const shown = page.made;
        await assert.rejects(page.link(oneOf("board=4&king=z9", "scene=pth", "kinght=a1")));
        assert.deepEqual(page.made, shown);
      },
    };

    const taken = [];
    for (let step = 0; step < 80; step++) {
      taken.push(oneOf(...Object.keys(actions), "edit", "edit", "edit"));
      try {
        await actions[taken.at(-1)]();
      } catch (error) {
        assert.match(error.message, EXPECTED_REFUSAL, `${taken}: ${error.stack}`);
      }
      const { document } = page.store;
      if (page.snapshot.own) work[document.tab].add(madeIn(document.tab));
      for (const [tab, made] of Object.entries(work)) {
        const reachable = reachableIn(document, tab);
        assert.deepEqual(
          [...made].filter((each) => !reachable.has(each)),
          [],
          `${taken}`,
        );
      }
      for (const output of outputsOf(site.sharedAttributes(page.store.state, {}))) {
        const shared = await mount(output);
        assert.deepEqual(
          [withAxes(shared.state), shared.warnings],
          [withAxes(page.store.state), []],
          `${taken}`,
        );
      }
    }
    assert.ok(Object.values(work).some(({ size }) => size > 3));
  });
}
