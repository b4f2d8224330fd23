// What Share writes reopens the same thing, and what is misspelt or does not apply is pointed out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertShowsGrid, GRIDS } from "../support/grids.js";
import { mount, source } from "../support/headless.js";
import { importSource } from "../support/source.js";

const {
  readFragment: read,
  writeFragment,
  readPreferences,
  nearest,
  settings,
} = await importSource(
  "settings/link.js",
  "settings/spelling.js",
  "site/link-preferences.js",
  "words/en/settings.js",
);

test("a link ends in a letter, and every cut of it is refused", () => {
  const attributes = { scene: "rescue", board: "8x8", king: "a1", autoplay: "", walls: "bits:A-_" };
  const fragment = writeFragment(attributes);
  assert.match(fragment, /[a-z]$/);
  for (const ending of ["", ".", ")."]) assert.deepEqual(read(fragment + ending), attributes);
  assert.deepEqual(read(fragment.replaceAll("&", "&amp;")), attributes);
  assert.deepEqual(read(`${fragment}&step=2`), { ...attributes, step: "2" });
  for (let length = 1; length < fragment.length; length++)
    assert.throws(() => read(fragment.slice(0, length)), /cut off|not a setting/);
});

test("a misspelt name or setting gets a suggestion", () => {
  assert.throws(
    () => read("board=8&kinght=a1"),
    /"kinght" is not a setting. Did you mean "knight"/,
  );
  const meant = (word) => nearest(word, source.ATTRIBUTES);
  assert.deepEqual(["wall", "Panel", "dealdine", "auto-play", "setp"].map(meant), [
    "walls",
    "panels",
    "deadline",
    "autoplay",
    "step",
  ]);
  assert.deepEqual(["class", "id", "data-x", "role", "width"].map(meant), Array(5).fill(undefined));
  const { preferences, dropped } = readPreferences({
    theme: "purple",
    lang: "zh-Hans",
    tool: "wal",
  });
  assert.deepEqual(preferences, { lang: "zh" });
  assert.deepEqual(
    dropped.map(({ why }) => why(settings)),
    [
      '"theme=purple" has no effect. Did you mean light / dark / auto?',
      '"tool=wal" has no effect. Did you mean wall?',
    ],
  );
});

test("a link reopens an exercise with its question, its marks and its reply", async () => {
  const board = "board=6&king=a1&knight=f5&walls=c3";
  for (const [link, act] of [
    [`${board}&predict=layer&step=1`, (figure) => figure.press("King").tap("c2", "f1")],
    [`${board}&predict=layer`, (figure) => figure.tap("d4").then(() => figure.press("Check"))],
    ["board=40x6&from=0,0&predict=layer", (figure) => figure.tap([30, 2])],
    [`${board}&predict=square`, (figure) => figure.tap("a1", "b2")],
    [`${board}&predict=square`, (figure) => figure.press("Show me")],
    [`${board}&predict=meeting`, (figure) => figure.type("2").tap("b4")],
    [
      `${board}&predict=meeting`,
      (figure) => figure.tap("b4").then(() => figure.type("3").press("Check")),
    ],
    [`${board}&predict=meeting`, (figure) => figure.press("Never")],
  ]) {
    const figure = await mount(link);
    const fresh = figure.feedback;
    await act(figure);
    // A right answer blends into the next step.
    figure.pass(2);
    const reopened = await mount(read(writeFragment(figure.state)));
    const seen = (each) => [each.state, each.question, each.feedback, each.point().svg()];
    assert.notEqual(figure.feedback, fresh, link);
    assert.deepEqual(seen(reopened), seen(figure), link);
  }
});

test("work that is not of this board is refused by its term", async () => {
  const many = `marked:0:0${":a1".repeat(2001)}`;
  for (const work of ["ask:2", "marked:0:1:z9", "marked:x:0", "guess:c3", "guess", "<b>", many]) {
    const figure = await mount({ board: "6", walls: "c3", predict: "layer", work });
    assert.ok(figure.sentence.startsWith(`work="${work.slice(0, 40)}`), figure.sentence);
  }
});

test("a text board's letters mean the same from every tab", async () => {
  for (const [text, piece] of [
    ["K..\n..T", "king"],
    ["N..\n..T", "knight"],
  ]) {
    for (const link of ["scene=rescue", "scene=path", "scene=path&piece=king", "scene=infinite"]) {
      const figure = await mount(link);
      await figure.readBoard(text);
      assert.deepEqual([figure.state.scene, figure.state.piece], ["path", piece], link);
    }
  }
});

test("each spelling of a grid opens as a figure's text, and again from its link", async () => {
  for (const known of GRIDS) {
    const { legend = {}, piece = "" } = known.options ?? {};
    const terms = Object.entries(legend).map((pair) => pair.join("="));
    const attributes = { axes: "row-col", legend: terms.join(" "), piece };
    const figure = await mount(attributes, { text: known.text });
    assertShowsGrid(figure, known);
    assertShowsGrid(await mount(read(writeFragment(figure.state))), known);
  }
});
