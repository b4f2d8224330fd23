// A setting takes effect, or its author is told why not.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { projectPath } from "../support/data.js";
import { mount, source } from "../support/headless.js";

const PATH = "board=6&from=a1&to=f6";

test("the manual's tables have every setting, with all its choices", () => {
  const manual = readFileSync(projectPath("docs/element.md"), "utf8");
  const section = manual.slice(manual.indexOf("## Set the attributes"), manual.indexOf("## Style"));
  const valuesOf = new Map();
  for (const [, names, values] of section.matchAll(/^\| (`.*?) \| (.*?) \|/gm))
    for (const name of names.match(/[\w-]+/g)) valuesOf.set(name, values.match(/[\w-]+/g));
  assert.deepEqual([...valuesOf.keys()].sort(), source.ATTRIBUTES.toSorted());
  // These two point to a list elsewhere.
  for (const name of source.ATTRIBUTES.filter((each) => !["axes", "versus"].includes(each))) {
    const { choices = [] } = source.SCHEMA[name].syntax;
    assert.deepEqual(
      choices.filter((choice) => !valuesOf.get(name).includes(choice)),
      [],
      name,
    );
  }
});

test("a setting that has no effect is reported with its cause", async () => {
  const overruled = (loser, winner) => `${loser} has no effect, since ${winner} overrules it.`;
  const meant = (name, other) => `"${name}" has no effect. Did you mean ${other}?`;
  for (const [query, warning] of [
    ["scene=path&board=8&king=b2", meant("king", "from")],
    ["scene=path&from=a1&king=zz9&view=exact", meant("view", 'scene="rescue"')],
    ["scene=infinite&piece=king", meant("piece", 'scene="path"')],
    ["scene=infinite&panels=queue", meant("panels", 'scene="rescue"')],
    ["king=a1&search=one-way", meant("search", 'scene="path"')],
    [`${PATH}&piece=king&moves=0,1`, overruled('piece="king"', "moves")],
    [`${PATH}&predict=layer&by=square`, overruled('by="square"', 'predict="layer"')],
    [`${PATH}&mistake=stack&predict=layer`, overruled('predict="layer"', 'mistake="stack"')],
    [`${PATH}&mistake=stack&versus=a-star`, overruled('versus="a-star"', 'mistake="stack"')],
    [`${PATH}&parents=flase`, 'parents="flase" is neither true nor false, so it is off.'],
  ]) {
    assert.deepEqual((await mount(query)).warnings, [warning], query);
  }
  const compared = await mount(`${PATH}&search=compare&predict=layer`);
  assert.deepEqual(compared.warnings, [overruled('search="compare"', 'predict="layer"')]);
  const setAside = await mount("board=8", { text: "K.N" });
  assert.deepEqual(setAside.warnings, [overruled("The grid", "board")]);
});

test("nothing is reported of settings that agree, or of what a mistake or an edit leaves behind", async () => {
  for (const query of [
    `${PATH}&view=first&by=square&predict=square`,
    "king=a1&deadline=3&mistake=stack",
  ])
    assert.deepEqual((await mount(query)).warnings, [], query);
  const figure = await mount({}, { text: "K..\n..N" });
  await figure.edit("scene=path");
  await figure.set("by=square");
  assert.deepEqual(figure.warnings, []);
});

test("a way of telling that was overruled comes back when it can", async () => {
  const figure = await mount(`${PATH}&by=square`);
  await figure.edit("predict=layer");
  await figure.edit({ predict: undefined });
  assert.equal(figure.state.by, "square");
});

test("a flag is on or off by any usual word", async () => {
  for (const [words, playing] of [
    [["", "true", "Yes", "1", "on", "autoplay"], true],
    [["false", "False", "no", "0", "off"], false],
  ])
    for (const autoplay of words) {
      const figure = await mount({ autoplay });
      assert.deepEqual([figure.playing, figure.warnings], [playing, []], autoplay);
    }
});

test("a change event tells what an edit changed, and which marks it cut off", async () => {
  const figure = await mount(`${PATH}&marks=a1;f6`);
  await figure.edit("board=5");
  assert.deepEqual(figure.events.at(-1).detail, {
    edited: { board: "5x5", to: "e5", marks: "a1" },
    notes: ["1 mark was off the new board, and taken away."],
  });
});

test("once its files are loaded, a figure shows an edit without waiting", async () => {
  const figure = await mount(PATH);
  figure.edit("panels=queue+code&code=python&marks=b2&mud=c3&parents");
  await null;
  assert.equal(figure.state.code, "python");
});
