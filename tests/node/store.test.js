// Nothing that a user made disappears without their asking, and Undo brings back what they replace.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, openPage, shelfOf, site } from "../support/store.js";

const OWN = "scene=rescue&board=10x7&king=b2&knight=i6&deadline=6&walls=e1-e4+g6-g7";
const own = Object.fromEntries(new URLSearchParams(OWN));

async function withOwnBoard(link = OWN, shelf = shelfOf()) {
  const page = await openPage(shelf);
  await page.link(link);
  return page;
}

test("a counterexample covers the own board, whatever is done next", async () => {
  const onward = {
    reload: (page) => page.reload(),
    tabs: (page) => page.tab("path").then(() => page.tab("rescue")),
    edit: (page) => page.store.edit({ walls: "b2" }),
  };
  for (const mistake of ["touch", "alternate", "stack"]) {
    for (const [name, go] of Object.entries(onward)) {
      let page = await withOwnBoard();
      await page.mistake(mistake, true);
      page = (await go(page)) ?? page;
      const counterexample = page.problem;
      assert.equal(site.visitOf(page.store.state).kind, "counterexample", name);
      assert.notEqual(counterexample.board, own.board);
      await page.mistake(mistake, false);
      assert.deepEqual([page.problem.walls, page.figure.state.mistake], [own.walls, mistake]);
      await page.mistake(mistake, true);
      assert.deepEqual(page.problem, counterexample);
      await page.mistake(undefined);
      assert.deepEqual(page.problem, own);
    }
  }
});

test("a mistake from another scene leaves that scene's tab alone", async () => {
  const page = await withOwnBoard("scene=path&board=5&from=a1&to=e5");
  const path = page.problem;
  await page.link(OWN);
  await page.mistake("stack");
  await page.store.edit({ piece: "king", to: "j7" });
  await page.store.editPlain({ search: "two-way" });
  assert.deepEqual(page.problem, { ...own, knight: "j7" });
  await page.tab("path");
  assert.deepEqual(page.problem, path);
});

test("a flood gains no target from a mistake, even where its knight is moved", async () => {
  let page = await withOwnBoard("scene=path&board=6&from=a1");
  const flood = page.problem;
  await page.mistake("touch");
  await page.store.edit({ knight: "c3" });
  page = await page.reload();
  assert.equal(page.problem.knight, "c3");
  await page.mistake(undefined);
  assert.deepEqual(page.problem, flood);
  await assert.rejects(page.mistake("stack"), /needs a target/);
  assert.deepEqual([page.problem, page.figure.outcome.status], [flood, "flooded"]);
});

test("a tab with no work takes the board along, and then keeps its own", async () => {
  const page = await withOwnBoard();
  await page.store.edit({ knight: "j1" });
  await page.tab("path");
  assert.deepEqual(
    [page.problem.walls, page.problem.from, page.problem.to],
    [own.walls, "b2", "j1"],
  );
  await page.store.travel("undo");
  await page.store.travel("redo");
  await page.store.edit({ walls: "a7" });
  await page.tab("rescue");
  assert.deepEqual(page.problem, { ...own, knight: "j1" });
  await page.tab("path");
  assert.equal(page.problem.walls, "a7");
});

test("an edited example is kept apart from the own board, or becomes it if there is none", async () => {
  const page = await withOwnBoard();
  await page.example(EXAMPLE);
  await page.store.edit({ walls: "b2" });
  await page.tab("rescue");
  assert.deepEqual(page.problem, own);
  await page.example(EXAMPLE);
  assert.equal(page.problem.walls, undefined);
  await page.store.travel("undo");
  await page.store.go(site.keepVisit);
  assert.deepEqual([page.problem.walls, site.visitOf(page.store.state)], ["b2", undefined]);
  await page.store.travel("undo");
  assert.deepEqual(page.problem, own);

  const fresh = await openPage();
  await fresh.example(EXAMPLE);
  await fresh.store.edit({ walls: "b2" });
  await fresh.tab("rescue");
  assert.deepEqual(fresh.problem, { ...EXAMPLE, walls: "b2" });
});

test("Undo and Back lead from an example in another tab to the own board", async () => {
  const MAZE = { scene: "path", board: "9x9", from: "a1", to: "i9", walls: "maze:7" };
  for (const back of [(store) => store.travel("undo"), (store) => store.go(site.goHome)]) {
    const page = await withOwnBoard();
    await page.example(MAZE);
    await back(page.store);
    assert.deepEqual(page.problem, own);
  }
  const page = await withOwnBoard();
  await page.example(MAZE);
  await page.mistake("stack");
  await page.store.go(site.mistakeAtHome);
  assert.deepEqual([page.problem.walls, page.figure.state.mistake], [own.walls, "stack"]);
  await page.example(MAZE);
  await page.tab("path");
  assert.equal(page.problem.walls, own.walls);
  await page.link("scene=path&board=5");
  await page.store.travel("undo");
  assert.equal(page.problem.walls, own.walls);
});

test("Undo brings back an edited example, whatever ended it", async () => {
  for (const [undos, end] of [
    [1, (page) => page.example({ scene: "rescue", board: "3", king: "a1", knight: "b2" })],
    [1, (page) => page.example({ scene: "infinite", from: "1,2", to: "7,9" })],
    [1, (page) => page.store.go(site.goHome)],
    [1, (page) => page.tab("rescue")],
    [2, (page) => page.link("board=5")],
    [2, (page) => page.paste("K.N")],
  ]) {
    const page = await withOwnBoard();
    await page.example(EXAMPLE);
    await page.store.edit({ board: "9x2" });
    await end(page);
    for (let undo = 0; undo < undos; undo++) await page.store.travel("undo");
    assert.equal(page.problem.board, "9x2", `${end}`);
    await page.store.go(site.goHome);
    assert.deepEqual(page.problem, own);
  }
});

test("Redo returns to an example that Undo left, as it was being taught, over a reload", async () => {
  for (const open of [openPage, withOwnBoard]) {
    let page = await open();
    await page.example({ scene: "path", board: "5", from: "a1", to: "e5", panels: "code" });
    await page.mistake("stack");
    const taught = page.figure.state;
    await page.store.travel("undo");
    const home = page.problem;
    page = await page.reload();
    await page.store.travel("redo");
    for (const name of ["board", "panels", "mistake"])
      assert.equal(page.figure.state[name], taught[name]);
    await page.store.travel("undo");
    assert.deepEqual(page.problem, home);

    await page.store.edit({ walls: "c2" });
    await page.store.travel("undo");
    await page.store.travel("redo");
    assert.equal(page.problem.walls, "c2");
  }
});

test("a student's marks come back with their question", async () => {
  const page = await withOwnBoard(`${OWN}&predict=layer&step=1`);
  await page.figure.tap("e6");
  page.store.notePlace();
  const { work } = page.figure.state;
  await page.store.edit({ predict: undefined });
  await page.store.edit({ predict: "layer" });
  await page.store.edit({ panels: "chart" });
  assert.deepEqual([page.figure.state.work, page.figure.step], [work, 1]);
  await page.store.edit({ king: "a1" });
  assert.equal(page.figure.state.work, undefined);
  await page.store.travel("undo");
  assert.equal(page.figure.state.work, "marked:1:1:e6");
});

test("edits build on each other, and belong to the tab that they were made in", async () => {
  const page = await withOwnBoard();
  const resize = (axis, value) =>
    page.store.edit(({ board }) => ({ board: board.split("x").with(axis, value).join("x") }));
  await Promise.all([resize(0, 30), resize(1, 31), page.tab("infinite")]);
  assert.equal(page.problem.scene, "infinite");
  await page.tab("rescue");
  assert.equal(page.problem.board, "30x31");
});

test("a pasted board goes to its scene's tab, Undo uncovers the example again, and a bad one changes nothing", async () => {
  const page = await withOwnBoard();
  const { paste } = page;
  await page.example(EXAMPLE);
  await assert.rejects(paste("K..\n."), /line 2, column 2/);
  assert.equal(page.problem.board, "3x2");
  await paste("S..\n..T");
  assert.deepEqual([page.store.state.tab, page.problem.to], ["path", "1,2"]);
  await page.store.travel("undo");
  assert.equal(page.problem.board, "3x2");
  await page.tab("rescue");
  assert.deepEqual(page.problem, own);
});

test("Undo takes a grid back to the tab that it was pasted in, and Redo returns, over a reload", async () => {
  for (const before of [undefined, "scene=path&board=5&from=a1&to=e5"]) {
    let page = await openPage();
    if (before) await page.link(before);
    const path = before && page.problem;
    await page.link(OWN);
    await page.paste("S..\n..T");
    const grid = page.problem;
    page = await page.reload();
    await page.store.travel("undo");
    assert.deepEqual(page.problem, own);
    await page.store.travel("redo");
    assert.deepEqual(page.problem, grid);
    await page.store.travel("undo");
    await page.tab("path");
    assert.equal(page.problem.board, (path ?? own).board);
  }
});

test("a grid keeps its axes and its moves in the tabs that it is carried to", async () => {
  const page = await openPage();
  await page.paste("S.#.\n.S..\n...T");
  await page.store.edit({ piece: undefined, moves: "1,0;0,1" });
  await page.tab("escape");
  assert.deepEqual([page.figure.board, page.problem.moves], [["S.#.", "....", "...F"], "1,0;0,1"]);
  await page.tab("rescue");
  assert.deepEqual([page.figure.board, page.problem.axes], [["K.#.", "....", "...N"], "row-col"]);
});

test("a question waits on its return, with the student's marks", async () => {
  let page = await withOwnBoard(`${OWN}&predict=layer&step=1`);
  await page.figure.press("King").tap("d4");
  await page.tab("infinite");
  page = await page.reload();
  await page.tab("rescue");
  assert.deepEqual([page.figure.step, page.figure.playing], [1, false]);
  assert.equal(page.figure.feedback, "Right. d4 is one move from c3.");
});

test("undo is capped by size, and a moved piece does not count its walls again", () => {
  const walls = (n) => `${n}`.padEnd(2_800_000);
  let [drawn, moved] = [site.trailOf({ walls: walls(0) }), site.trailOf({ walls: walls(0) })];
  for (let n = 1; n <= 20; n++) {
    drawn = site.record(drawn, { walls: walls(n) });
    moved = site.record(moved, { ...moved.now, king: `a${n}` });
  }
  assert.deepEqual([drawn.past.length, moved.past.length], [5, 20]);
  assert.equal(drawn.past[0].walls, walls(19));
  const huge = { walls: "x".repeat(site.LARGEST_PAST + 1) };
  assert.deepEqual(site.record(site.trailOf(huge), {}).past, [huge]);
});

test("storage that is full, refused or damaged costs only the saving", async () => {
  const refused = () => assert.fail("no access");
  const damaged = { ...shelfOf(), getItem: () => "{" };
  for (const shelf of [shelfOf(10), { getItem: refused, setItem: refused }]) {
    const page = await withOwnBoard(OWN, shelf);
    assert.deepEqual((await page.reload()).problem, own);
  }
  assert.equal((await openPage(damaged)).figure.outcome.status, "found");

  const tight = await withOwnBoard(OWN, shelfOf(1000));
  for (let deadline = 10; deadline < 30; deadline++)
    await tight.store.edit({ deadline: `${deadline}` });
  const state = (await tight.reload()).store.state;
  assert.deepEqual([state.documents.rescue.now.deadline, state.documents.rescue.past], ["29", []]);
});
