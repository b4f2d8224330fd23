// Every number in the lesson is worked out again here, from its own figures' attributes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, knightDistance, solve } from "../../dist/knightwave.js";
import { lateEntries } from "../support/contrasts.js";
import { projectPath } from "../support/data.js";
import { mount } from "../support/headless.js";
import { Grid, nameOf, rendezvous, squareOf, textbook, Walker } from "../support/oracle.js";
import { needsPython, runPython } from "../support/slips.js";

await init();

const read = (name) => readFileSync(projectPath(`dist/site/${name}`), "utf8");
const partOf = (name) => ({ English: read(`${name}.html`), Chinese: read(`${name}.zh.html`) });
const LESSONS = partOf("lesson");
const SEQUELS = partOf("lesson-2");
const FACT = /<span data-fact="([^"]+)">([^<]+)<\/span>/g;

const pairs = (text, pattern) => [...text.matchAll(pattern)].map(([, key, value]) => [key, value]);
const figuresOf = (html) =>
  Object.fromEntries(
    pairs(html, /<knight-wave id="(\w+)"([^>]*)>/g).map(([id, attributes]) => [
      id,
      Object.fromEntries(pairs(attributes, /([\w-]+)(?:="([^"]*)")?/g)),
    ]),
  );
const figures = figuresOf(LESSONS.English + SEQUELS.English);

const COUNTRIES = {
  西班牙: "Spain",
  法国: "France",
  比利时: "Belgium",
  德国: "Germany",
  意大利: "Italy",
  捷克: "Czechia",
  奥地利: "Austria",
  斯洛文尼亚: "Slovenia",
  匈牙利: "Hungary",
};
const withEnglishCountries = (html) =>
  html.replace(/\p{Script=Han}+/gu, (word) => COUNTRIES[word] ?? word);

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function block(term) {
  const [[left, bottom], [right, top] = [left, bottom]] = term.split("-").map(squareOf);
  const squares = [];
  for (let x = left; x <= right; x++) for (let y = bottom; y <= top; y++) squares.push([x, y]);
  return squares;
}

function search(id, changes = {}) {
  const { scene, board, axes, walls, mud, king, knight, from, to, piece, search } = {
    ...figures[id],
    ...changes,
  };
  const [width, height = width] = board.split("x").map(Number);
  const byRow = (text) =>
    text?.replace(/(\d),(\d)/g, (_, row, column) => nameOf(Number(column), height - 1 - row));
  const named = axes === "row-col" ? byRow : (text) => text;
  const listed = (text) => named(text)?.split(";").map(squareOf);
  const blocks = (text) => named(text)?.split(" ").flatMap(block);
  const ends =
    scene === "rescue"
      ? { king: squareOf(king), knight: squareOf(knight) }
      : {
          from: listed(from),
          to: listed(to),
          piece: piece?.split(",").map(Number),
          search,
          mud: blocks(mud),
        };
  return solve({ scene, width, height, walls: blocks(walls), ...ends });
}

/** The squares that a side has reached within some moves. */
const area = (solved, side, moves = solved.layerSizes(side).length) =>
  Array.from({ length: moves + 1 }, (_, n) => [...solved.layer(side, n)]).flat();

function visited(mode) {
  const solved = search("fronts", { search: mode });
  return new Set([...area(solved, "from"), ...area(solved, "to")]).size;
}

/** The package has no mistaken searches, so brute force answers for them. */
function walkersOf(id, pieces) {
  const { board, walls = "", king, knight, from = king, to = knight } = figures[id];
  const [width, height = width] = board.split("x").map(Number);
  const closed = walls
    .match(/\S+/g)
    ?.flatMap(block)
    .map((pair) => nameOf(...pair));
  const grid = new Grid(width, height, (square) => closed?.includes(square));
  return pieces.map((piece, side) => new Walker(grid, piece, [[from, to][side]]));
}

const touchMove = () => rendezvous(walkersOf("touch", ["king", "knight"])).touch;

function facts() {
  const layers = [...search("layers").layerSizes("from")];
  const [start, end] = ["from", "to"].map((name) => figures.infinite[name].split(",").map(Number));
  const answers = ["opening", "corner", "stack", "touch"].map((id) => [
    `${id}.moves`,
    search(id).outcome.moves,
  ]);
  return {
    ...Object.fromEntries(answers),
    ...Object.fromEntries(layers.map((size, layer) => [`layers.${layer}`, size])),
    "layers.all": sum(layers),
    "move.1": search("move").layerSizes("from")[1],
    "move.corner": search("move", { from: "a1" }).layerSizes("from")[1],
    "guess.2": search("guess").layerSizes("from")[2],
    "stack.wrong": textbook("stack", walkersOf("stack", ["knight", "knight"])).moves,
    "fronts.moves": search("fronts", { search: "two-way" }).outcome.moves,
    "fronts.one-way": visited("one-way"),
    "fronts.two-way": visited("two-way"),
    "touch.wrong": touchMove(),
    "infinite.x": end[0] - start[0],
    "infinite.y": end[1] - start[1],
    "infinite.moves": knightDistance(start, end),
  };
}

/** A flood's turns, and the legal moves that they try. */
function effort(id, changes) {
  const trace = search(id, changes).trace();
  const moves = Array.from({ length: trace.turns }, (_, turn) => trace.turn(turn + 1).moves).flat();
  return {
    squares: trace.turns,
    tries: moves.filter(({ verdict }) => verdict !== "blocked").length,
  };
}

/** A figure's edges, and the row of each of its vertices, by brute force. */
function hung(id) {
  const { edges: written, from } = figures[id];
  let edges = written?.split("; ").map((edge) => edge.split("-"));
  if (!edges) {
    const [knight] = walkersOf(id, ["knight"]);
    edges = knight.grid.open.flatMap((here) =>
      knight.moves(here).flatMap((there) => (here < there ? [[here, there]] : [])),
    );
  }
  const moves = (_, here) =>
    edges.filter((ends) => ends.includes(here)).map((ends) => ends.find((end) => end !== here));
  return { edges, rows: new Walker({ moves }, undefined, [from]).distances };
}

function sequelFacts() {
  const graph = hung("graph");
  const cost = effort("cost");
  const [, query] = /figure=cost&amp;([^"]*)/.exec(SEQUELS.English);
  const changes = new URLSearchParams(query.replaceAll("&amp;", "&"));
  const large = effort("cost", Object.fromEntries(changes));
  const by = (id, name) => search(id, { search: name });
  const { piece, to } = figures.late;
  const [walker] = walkersOf("late", [piece, piece]);
  const late = lateEntries({ ends: [walker.starts], onward: (here) => walker.moves(here) }, [to]);
  const raced = (id, names, read) =>
    names.flatMap((name) =>
      Object.entries(read(by(id, name))).map(([key, value]) => [`${id}.${name}${key}`, value]),
    );
  const oneStep = solve({
    scene: "path",
    width: 2,
    height: 1,
    from: [0, 0],
    to: [1, 0],
    piece: [0, 1],
    mud: [[1, 0]],
  });
  assert.equal(by("star", "dijkstra").outcome.cost, by("star", "a-star").outcome.cost);
  return {
    "graph.squares": graph.rows.size,
    "graph.edges": graph.edges.length,
    "graph.kept": graph.rows.size - 1,
    "graph.spare": graph.edges.length - (graph.rows.size - 1),
    "borders.moves": hung("borders").rows.get(figures.borders.to),
    "parents.moves": search("parents").outcome.moves,
    "write.moves": search("write").outcome.moves,
    "late.entries": late.length,
    "late.squares": new Set(late).size,
    "cost.squares": cost.squares,
    "cost.edges": cost.tries / 2,
    "cost.tries": cost.tries,
    "cost.large": large.squares,
    "cost.large-edges": large.tries / 2,
    "routes.count": Number(search("routes").routeCount()),
    "routes.squares": sum([...search("routes").layerSizes("from")]),
    "starts.2": search("starts").layerSizes("from")[2],
    "mud.price": oneStep.outcome.cost,
    "star.cost": by("star", "a-star").outcome.cost,
    ...Object.fromEntries([
      ...raced("wander", ["one-way", "depth-first"], ({ outcome }) => ({ "": outcome.moves })),
      ...raced("mud", ["one-way", "dijkstra"], ({ outcome }) => ({
        ".moves": outcome.moves,
        ".cost": outcome.cost,
      })),
      ...raced("star", ["dijkstra", "a-star"], (solved) => ({ "": solved.trace().turns })),
    ]),
  };
}

for (const [part, versions, solveAll] of [
  ["one", LESSONS, facts],
  ["two", SEQUELS, sequelFacts],
]) {
  for (const [language, html] of Object.entries(versions)) {
    test(`part ${part}, ${language}: every stated number is right`, () => {
      const solved = solveAll();
      const stated = pairs(html, FACT).map(([name, text]) => [name, Number(text.replace(",", ""))]);
      assert.equal(stated.length, Object.keys(solved).length);
      assert.deepEqual(Object.fromEntries(stated), solved);
    });

    test(`part ${part}, ${language}: no number escapes the check`, () => {
      assert.ok(html.includes("<main>"));
      const prose = html
        .slice(html.indexOf("<main>"))
        .replace(FACT, "")
        .replace(/<code>[^<]*<\/code>|<[^>]*>/g, "");
      // These name a layer or a move, and claim nothing about it.
      const claims = prose.replace(/(layer|move|第) \d\b/g, "");
      assert.deepEqual(claims.match(/.{0,20}\d.{0,20}/g), null);
    });
  }

  test(`part ${part}: both languages have the same figures and links, and each link names a figure`, () => {
    const own = figuresOf(versions.English);
    assert.deepEqual(figuresOf(withEnglishCountries(versions.Chinese)), own);
    const links = (html) => pairs(html, /href="#figure=(\w+)([^"]*)"/g);
    assert.ok(links(versions.English).length > (part === "one" ? 10 : 7));
    assert.deepEqual(links(versions.Chinese), links(versions.English));
    for (const [id] of links(versions.English)) assert.ok(id in own, id);
  });
}

test("part one stays a read of ten minutes, and every section of part two has a figure to try", () => {
  const words = LESSONS.English.slice(LESSONS.English.indexOf("<main>"))
    .replace(/<[^>]*>/g, "")
    .split(/\s+/);
  // About seven minutes of reading at 230 words a minute, which leaves three for the figures.
  assert.ok(words.length < 1610, `${words.length} words`);
  for (const section of SEQUELS.English.split("<h2>").slice(1, -1))
    assert.match(section, /<knight-wave/);
});

test("the lifted figures draw the rows and edges that the prose describes", async () => {
  for (const [id, spans] of [
    ["graph", [1]],
    ["borders", [0, 1]],
  ]) {
    const { edges, rows } = hung(id);
    const figure = await mount({ ...figures[id], view: "tree" });
    const { nodes, lines } = figure.story.frame(figure.story.answer, 1).panes[0].searched.diagram;
    assert.deepEqual(new Map(nodes.map(({ name, row }) => [name, row])), rows);
    assert.equal(lines.length, edges.length);
    assert.equal(lines.filter(({ inTree }) => inTree).length, rows.size - 1);
    const drops = lines.map(({ from, to }) => Math.abs(nodes[from].row - nodes[to].row));
    assert.deepEqual(new Set(drops), new Set(spans), id);
  }
});

test("the printed `moves` keeps to the grid and off the walls", needsPython, () => {
  for (const html of Object.values(SEQUELS)) {
    const code = /<pre[^>]*><code>([^<]+)/.exec(html)[1].replaceAll("&lt;", "<");
    const program = `grid, rows, cols = [".#.", "..."], 2, 3\n${code}
print(*moves((0, 0)), "/", *moves((1, 2)))`;
    const printed = runPython(program);
    assert.equal(printed.trim(), "(1, 0) / (0, 2) (1, 1)");
  }
});

test("the links that name a step lead to it", () => {
  const step = (id) => Number(new RegExp(`figure=${id}&amp;step=(\\d+)`).exec(LESSONS.English)[1]);
  assert.equal(step("touch"), touchMove());
  assert.equal(step("corner"), search("corner").outcome.moves - 1);
  const [, lifted] = /figure=borders&amp;view=tree&amp;step=(\d+)/.exec(SEQUELS.English);
  assert.equal(Number(lifted), hung("borders").rows.get(figures.borders.to));
  assert.match(LESSONS.English, /figure=queue&amp;step=next">Take the next one/);
});

test("a figure's own sentence agrees with the numbers in its caption", async () => {
  for (const id of ["opening", "corner", "stack", "fronts", "touch"]) {
    const { sentence } = await mount(figures[id]);
    const stated = pairs(LESSONS.English, FACT).filter(([name]) => name.startsWith(`${id}.`));
    assert.ok(stated.length > 0);
    for (const [, number] of stated) assert.match(sentence, new RegExp(`\\b${number}\\b`), id);
  }
});
