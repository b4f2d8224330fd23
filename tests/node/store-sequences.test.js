// Seeded runs of everything that a user can do to the store, against a model of their own work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, openPage, site } from "../support/store.js";

/** Each tab's own problems in order, and the place among them. */
class Model {
  tabs = {};

  add(tab, problem, before) {
    const { list, at } = this.tabs[tab] ?? { list: before ? [before] : [], at: before ? 0 : -1 };
    if (JSON.stringify(list[at]) === JSON.stringify(problem)) return;
    this.tabs[tab] = { list: [...list.slice(0, at + 1), problem], at: at + 1 };
  }

  now(tab) {
    return this.tabs[tab]?.list[this.tabs[tab].at];
  }
}

for (let seed = 1; seed <= 12; seed++) {
  test(`random sequence ${seed} keeps all of the user's own work`, async () => {
    let dice = seed * 7919;
    const roll = (faces) => {
      dice = (dice * 48271) % 2147483647;
      return dice % faces;
    };
    const oneOf = (...choices) => choices[roll(choices.length)];
    const square = () => `${"abcde"[roll(5)]}${1 + roll(5)}`;
    const model = new Model();
    let page = await openPage();
    const refused = (error) =>
      assert.match(error.message, /needs a target|off the|not a setting|another scene/);

    const actions = {
      async edit() {
        const { tab, judging } = page.store.state;
        const [before, visit] = [page.problem, site.visitOf(page.store.state)];
        if (judging) return;
        // A mistake may show another scene, so only what all scenes share is edited there.
        if (page.figure.state.mistake && visit?.kind !== "counterexample") {
          if (visit || !model.now(tab)) return;
          const board = `${10 + roll(5)}x${15 + roll(5)}`;
          const { width, height } = page.figure.controller.setup.size;
          if (width > 10 || height > 15) return;
          await page.store.edit({ board });
          return model.add(tab, problemOf({ ...model.now(tab), board, walls: page.problem.walls }));
        }
        const side = before.king ? "king" : "from";
        const changes = oneOf({ [side]: square() }, before.board ? { walls: square() } : {});
        await page.store.edit(changes).catch(refused);
        const hasBoard = [tab, "rescue", "path", "escape"].some((each) => model.now(each));
        const adopted = visit?.kind === "example" && !hasBoard;
        const changed = JSON.stringify(page.problem) !== JSON.stringify(before);
        if (changed && (!visit || adopted)) model.add(tab, page.problem, before);
      },
      tab: () => page.tab(oneOf("rescue", "path", "escape", "infinite")),
      example: () =>
        page.example(oneOf(EXAMPLE, { scene: "path", board: "8", from: "a1", to: "b2" })),
      async mistake() {
        if (page.store.state.judging || !page.problem.board) return;
        await page
          .mistake(oneOf("touch", "alternate", "stack", undefined), !roll(2))
          .catch(refused);
      },
      watchCase: () =>
        page.store.go((state) =>
          site.watchCase({ ...state, judging: true, tabling: false }, {}, EXAMPLE),
        ),
      async travel() {
        const [{ tab, judging }, direction] = [page.store.state, oneOf("undo", "undo", "redo")];
        const [trail, covered] = [model.tabs[tab], judging || site.visitOf(page.store.state)];
        await page.store.travel(direction);
        // Undo may have gone back to an edited visit instead.
        if (site.visitOf(page.store.state)) return;
        const next = trail && trail.at + (direction === "undo" ? -1 : 1);
        if (!covered && trail?.list[next]) trail.at = next;
      },
      async reload() {
        const shown = page.figure.state;
        page = await page.reload();
        assert.deepEqual(page.figure.state, shown);
      },
      async link() {
        const pieces = oneOf(`king=${square()}&knight=g7`, `from=${square()}&to=g7`, "from=a1");
        await page.link(`board=${7 + roll(3)}&${pieces}`);
        const { scene } = page.problem;
        model.add(scene, page.problem, page.store.state.documents[scene].past[0]);
      },
      async damagedLink() {
        const shown = page.problem;
        await assert.rejects(
          page.link(oneOf("board=4&king=z9", "from=z9&board=4", "scene=pth", "kinght=a1")),
        );
        assert.deepEqual(page.problem, shown);
      },
    };
    const names = [...Object.keys(actions), "edit", "edit", "tab"];
    const taken = [];
    for (let step = 0; step < 80; step++) {
      taken.push(oneOf(...names));
      await actions[taken.at(-1)]();
      assert.ok(page.figure.outcome, `${taken}`);
      for (const tab of Object.keys(model.tabs))
        assert.deepEqual(page.store.state.documents[tab].now, model.now(tab), `${taken}`);
    }

    // By the page's own controls, every tab gives back all that was ever made in it.
    assert.ok(Object.keys(model.tabs).length > 0);
    for (const [tab, { list, at }] of Object.entries(model.tabs)) {
      await page.tab(tab);
      await page.tab(tab);
      await page.mistake(undefined);
      for (const problem of list.slice(0, at + 1).reverse()) {
        assert.deepEqual(page.problem, problem);
        await page.store.travel("undo");
        if (!site.visitOf(page.store.state)) continue;
        page.store.update({ visits: {}, tab });
        await page.store.revisit((state) => site.go(state, "undo") ?? state);
      }
    }
  });
}
