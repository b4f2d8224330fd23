// Nothing that a user made disappears without their asking, and Undo brings back what they replace.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, openPage, site, storageOf } from "../support/store.js";

const OWN = "scene=rescue&board=10x7&king=b2&knight=i6&deadline=6&walls=e1-e4+g6-g7";
const own = Object.fromEntries(new URLSearchParams(OWN));
const MAZE = { scene: "path", board: "9x9", from: "a1", to: "i9", walls: "maze:7" };

async function withOwnBoard(link = OWN, storages = {}) {
  const page = await openPage(storages);
  await page.link(link);
  return page;
}

test("a counterexample covers the own board, and keeps its edits", async () => {
  for (const mistake of ["touch", "alternate", "stack"]) {
    let page = await withOwnBoard();
    await page.counterexample(mistake);
    await page.edit({ walls: "b2" });
    await page.tab("path");
    await page.tab("rescue");
    page = await page.reload();
    const counterexample = page.made;
    assert.equal(counterexample.walls, "b2");
    await page.mistake(mistake);
    assert.deepEqual([page.made.walls, page.figure.state.mistake], [own.walls, mistake]);
    await page.counterexample(mistake);
    assert.deepEqual(page.made, counterexample);
    await page.mistake(undefined);
    assert.deepEqual(page.made, own);
  }
});

test("a mistake from another scene edits the own board, and leaves that scene's tab alone", async () => {
  const page = await withOwnBoard("scene=path&board=5&from=a1&to=e5");
  const path = page.made;
  await page.link(OWN);
  await page.mistake("stack");
  await page.edit({ piece: "king", to: "j7" });
  await page.store.editWithoutMistake({ search: "two-way" });
  assert.deepEqual(page.made, { ...own, knight: "j7" });
  await page.tab("path");
  assert.deepEqual(page.made, path);
});

test("a flood gains no target from a mistake, even where its knight is moved", async () => {
  let page = await withOwnBoard("scene=path&board=6&from=a1");
  const flood = page.made;
  await page.mistake("touch");
  await page.edit({ knight: "c3" });
  page = await page.reload();
  assert.equal(page.made.knight, "c3");
  await page.mistake(undefined);
  assert.deepEqual(page.made, flood);
  await assert.rejects(page.mistake("stack"), /needs a target/);
  assert.deepEqual(page.made, flood);
});

test("each tab keeps its own board, takes another's on request, and can be reset", async () => {
  const page = await openPage();
  await page.tab("escape");
  const sample = page.made;
  await page.paste("S.#.\n.S..\n...T");
  await page.edit({ piece: undefined, moves: "1,0;0,1" });
  await page.tab("escape");
  assert.deepEqual(page.made, sample);

  await page.store.go((document) => site.bringBoard(document, "path"));
  const brought = page.made;
  assert.deepEqual(page.figure.board, ["S.#.", "....", "...F"]);
  assert.deepEqual([brought.moves, brought.axes], ["1,0;0,1", "row-col"]);
  await page.store.go((document) => site.resetTab(document, false));
  assert.deepEqual(page.made, sample);
  await page.undo();
  assert.deepEqual(page.made, brought);
});

test("an edited example is kept apart from the own board, or becomes it if there is none", async () => {
  const page = await withOwnBoard();
  await page.example(EXAMPLE);
  await page.edit({ walls: "b2" });
  await page.store.go(site.keepVisit);
  assert.deepEqual([page.made.walls, page.snapshot.visit], ["b2", undefined]);
  await page.undo();
  assert.deepEqual(page.made, own);

  const fresh = await openPage();
  await fresh.example(EXAMPLE);
  await fresh.edit({ walls: "b2" });
  await fresh.tab("rescue");
  assert.deepEqual(fresh.made, { ...EXAMPLE, walls: "b2" });
});

test("Undo, Back and a mistake at home lead from an example in another tab to the own board", async () => {
  const atHome = (document) => site.mistakeAtHome(document, "touch");
  for (const back of [(document) => site.travel(document, "undo"), site.goHome, atHome]) {
    const page = await withOwnBoard();
    await page.example(MAZE);
    await page.store.go(back);
    assert.deepEqual(page.made, own);
  }
});

test("Undo brings back an edited example, whatever ended it", async () => {
  for (const example of [EXAMPLE, MAZE])
    for (const end of [
      (page) => page.example({ ...example, board: "11" }),
      (page) => page.example({ scene: "infinite", from: "1,2", to: "7,9" }),
      (page) => page.store.go(site.goHome),
      (page) => page.tab(example.scene),
      (page) => page.link(`scene=${example.scene}&board=5`),
      (page) => page.paste("K.N"),
    ]) {
      const page = await withOwnBoard();
      await page.example(example);
      await page.edit({ board: "9x2" });
      await end(page);
      await page.undo();
      assert.equal(page.made.board, "9x2", `${end}`);
    }
});

test("looking at examples leaves Undo and Redo as they were", async () => {
  const page = await withOwnBoard();
  for (const deadline of ["7", "8"]) await page.edit({ deadline });
  await page.undo();
  for (const board of ["3x2", "4x2", "5x2"]) await page.example({ ...EXAMPLE, board });
  await page.store.go(site.goHome);
  await page.redo();
  assert.equal(page.made.deadline, "8");
  await page.undo();
  await page.undo();
  assert.deepEqual(page.made, own);
});

test("Undo takes an example or a grid back to the tab that it came from, and Redo returns", async () => {
  for (const open of [
    (page) => page.example({ ...MAZE, panels: "code" }),
    (page) => page.paste("S..\n..T"),
  ]) {
    let page = await withOwnBoard();
    await open(page);
    const { step, ...opened } = page.figure.state;
    await page.undo();
    assert.deepEqual(page.made, own);
    page = await page.reload();
    await page.redo();
    assert.deepEqual({ ...page.figure.state, step }, { ...opened, step });
  }
});

test("Undo of an edit leaves the panels and Share's choices as they are", async () => {
  const page = await withOwnBoard();
  await page.edit({ king: "a1" });
  await page.edit({ panels: "queue" });
  page.share({ opening: "loop" });
  await page.undo();
  assert.deepEqual(page.made, own);
  assert.deepEqual(
    [page.figure.state.panels, page.snapshot.sharing],
    ["queue", { opening: "loop" }],
  );
});

test("a question comes back with its answers, after other tools, a mistake, an edit or a reload", async () => {
  let page = await withOwnBoard(`${OWN}&predict=layer&step=1`);
  await page.figure.tap("e6");
  for (const away of [
    () => page.edit({ predict: undefined }).then(() => page.edit({ predict: "layer" })),
    () => page.mistake("stack").then(() => page.mistake(undefined)),
    () => page.edit({ king: "a1" }).then(page.undo),
    async () => {
      await page.tab("infinite");
      page = await page.reload();
      await page.tab("rescue");
    },
  ]) {
    await away();
    const { figure } = page;
    assert.deepEqual(
      [figure.state.work, figure.step, figure.playing],
      ["marked:1:1:e6", 1, false],
      `${away}`,
    );
  }
});

test("edits build on each other, and belong to the tab that they were made in", async () => {
  const page = await withOwnBoard();
  const resize = (change) => page.store.edit(({ board }) => ({ board: { ...board, ...change } }));
  await Promise.all([resize({ width: 30 }), resize({ height: 31 }), page.tab("infinite")]);
  assert.equal(page.made.scene, "infinite");
  await page.tab("rescue");
  assert.equal(page.made.board, "30x31");
});

test("a run of typing is one step to undo", async () => {
  const page = await withOwnBoard();
  for (const caption of ["L", "Lo", "Look"]) await page.store.edit({ caption }, "caption");
  await page.undo();
  assert.deepEqual(page.made, own);
  await page.redo();
  assert.equal(page.made.caption, "Look");
});

test("Undo is capped by size, and a moved piece does not count its walls again", () => {
  const walls = (n) => `${n}`.padEnd(2_800_000);
  let drawn = site.historyOf({ made: { walls: walls(0) } });
  let moved = drawn;
  for (let n = 1; n <= 20; n++) {
    drawn = site.recorded(drawn, { made: { walls: walls(n) } });
    moved = site.recorded(moved, { made: { ...moved.now.made, king: `a${n}` } });
  }
  assert.deepEqual([drawn.past.length, moved.past.length], [5, 20]);
  const huge = { walls: "x".repeat(site.LARGEST_PAST + 1) };
  assert.deepEqual(site.recorded(site.historyOf(huge), {}).past, [huge]);
});

test("a later visit has the board, its marks, its caption, Share's choices, the grid and Undo", async () => {
  const page = await withOwnBoard();
  await page.edit({ marks: "c3=here", caption: "Look" });
  page.share({ attributes: { hide: "key" } });
  const grid = { text: "S~T", legend: { "~": "mud" } };
  page.store.update((document) =>
    site.withHistory(document, "grid", site.amended(document.histories.grid, grid)),
  );
  await page.example(MAZE);

  const later = await (await page.visit()).visit();
  assert.deepEqual(later.made, { ...own, marks: "c3=here", caption: "Look" });
  assert.deepEqual(later.snapshot.sharing, { attributes: { hide: "key" } });
  assert.deepEqual(later.store.document.histories.grid.now, grid);
  await later.undo();
  assert.deepEqual(later.made, own);
});

test("a bookmark of the own board opens it with all that belongs to it", async () => {
  const page = await withOwnBoard();
  page.share({ opening: "loop" });
  const later = await page.visit();
  await later.link(OWN.replace("10x7", "10*7"));
  assert.deepEqual(later.snapshot.sharing, { opening: "loop" });
  assert.deepEqual(
    later.store.document.histories.rescue.past,
    page.store.document.histories.rescue.past,
  );
});

test("a reader who made nothing leaves nothing for later visits", async () => {
  const local = storageOf();
  const page = await openPage({ local });
  await page.example(MAZE);
  await page.edit({ by: "square" });
  page.save();
  assert.equal(local.length, 0);
});

test("two open pages keep their own work, and a later visit has that of both", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1000 });
  const local = storageOf();
  let first = await withOwnBoard(OWN, { local });
  let second = await first.visit();
  for (const [page, king] of [
    [first, "a1"],
    [second, "c1"],
  ]) {
    t.mock.timers.tick(1000);
    await page.edit({ king });
    page.save();
  }
  t.mock.timers.tick(1000);
  await first.link("board=5&from=a1");
  first = await first.reload();
  second = await second.reload();
  await first.tab("rescue");
  assert.deepEqual([first.made.king, second.made.king], ["a1", "c1"]);

  const later = await first.visit();
  for (const king of ["c1", "a1", "b2"]) {
    assert.equal(later.made.king, king);
    await later.undo();
  }
  await later.tab("path");
  assert.equal(later.made.board, "5x5");
  later.save();
  assert.equal(local.length, 1);
});

test("a copy of another version, or a damaged one, is left alone", async () => {
  const local = storageOf();
  const copies = [
    "{",
    '{"version":2}',
    '{"version":1,"document":{"tab":"path","histories":{"path":{}}}}',
  ];
  for (const [index, copy] of copies.entries()) local.setItem(`knightwave.document.${index}`, copy);
  const page = await withOwnBoard(OWN, { local });
  assert.deepEqual((await page.visit()).made, own);
  assert.equal(local.length, copies.length + 1);
});

test("storage that is short of room costs the Undo first, and says when it keeps nothing", async () => {
  const tight = await withOwnBoard(OWN, { local: storageOf(2000) });
  for (let deadline = 10; deadline < 30; deadline++) await tight.edit({ deadline: `${deadline}` });
  const later = await (await tight.visit()).visit();
  assert.deepEqual([later.made.deadline, later.store.document.histories.rescue.past], ["29", []]);

  const full = await withOwnBoard(OWN, { local: storageOf(10), session: storageOf(10) });
  assert.equal(full.save().kept, false);
  assert.deepEqual((await full.reload()).made, own);
});

test("two pages that differ only in Share's choices both keep them", async () => {
  const local = storageOf();
  const pages = [await openPage({ local }), await openPage({ local })];
  for (const [index, theme] of ["dark", "light"].entries()) {
    pages[index].share({ attributes: { theme } });
    pages[index].save();
    await new Promise((resolve) => setTimeout(resolve, 3));
  }
  const visit = await openPage({ local });
  assert.equal(visit.snapshot.sharing.attributes.theme, "light");
  await visit.undo();
  assert.equal(visit.snapshot.sharing.attributes.theme, "dark");
});

test("Undo brings back a question that another search has ended", async () => {
  const page = await openPage();
  await page.link("board=5&from=a1&to=e5&search=one-way&predict=layer");
  await page.edit({ search: "dijkstra", predict: undefined });
  await page.undo();
  assert.deepEqual([page.figure.state.search, page.figure.state.predict], ["one-way", "layer"]);
});
