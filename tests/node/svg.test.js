import assert from "node:assert/strict";
import { test } from "node:test";
import { flatten, mount, source } from "../support/headless.js";
import { named, parse } from "../support/xml.js";

const SIZE = { width: 40, height: 20 };
const FONT = { family: '"Noto Sans", <serif>', size: 10, weight: 400 };
const BOX = { left: 0, top: 0, ...SIZE };

/** The root and what is drawn in it. */
const drawn = (...shapes) =>
  parse(source.svg([{ shapes }], { ...SIZE, title: "", description: "" })).filter(
    ({ name }) => !["title", "desc", "style"].includes(name),
  );

for (const [name, [attributes, bitmaps]] of Object.entries({
  "a rescue": ["board=6x3&king=f2&knight=a1&walls=d3+c2-e2", 0],
  "a race by square": ["board=8&from=a1&to=h8&search=compare&by=square&step=5", 0],
  "a large field": ["board=300&walls=scatter:20:1", 1],
  "the infinite board": ["scene=infinite&from=1,2&to=7,9", 0],
})) {
  test(`${name} is well-formed, has all its text, and gives the same bytes again`, async () => {
    const figure = await mount(attributes);
    const text = figure.svg();
    const shapes = flatten(figure.shapes());
    const elements = parse(text);
    const { xmlns, viewBox } = elements[0];
    assert.deepEqual([xmlns, viewBox], ["http://www.w3.org/2000/svg", "0 0 700 500"]);
    assert.doesNotMatch(text, /NaN|undefined|Infinity/);
    assert.equal(shapes.filter(({ kind }) => kind === "bitmap").length, bitmaps);
    const words = shapes.filter(({ kind }) => kind === "text").map((shape) => shape.text);
    assert.ok(words.length > 3);
    assert.deepEqual(
      named("text", elements).map(({ content }) => content),
      words,
    );
    const clips = named("clipPath", elements).map(({ id }) => `url(#${id})`);
    assert.equal(new Set(clips).size, clips.length);
    assert.deepEqual(
      new Set(elements.flatMap((element) => element["clip-path"] ?? [])),
      new Set(clips),
    );
    assert.equal((await mount(attributes)).svg(), text);
  });
}

test("text and font names are escaped", () => {
  const [, text] = drawn({ kind: "text", text: '</text>&"', x: 0, y: 0, font: FONT, fill: 0 });
  assert.equal(text.content, "&lt;/text&gt;&amp;&quot;");
  assert.equal(text["font-family"], "&quot;Noto Sans&quot;, &lt;serif&gt;");
});

test("a bitmap is one path for each colour, with runs that end with their row", () => {
  const red = 0xff0000ff;
  const blue = 0xffff0000;
  const pixels = () =>
    new Uint8ClampedArray(Uint32Array.of(red, red, blue, blue, blue, red).buffer);
  const grid = { width: 3, height: 2 };
  const paths = named("path", drawn({ kind: "bitmap", box: BOX, grid, pixels }));
  assert.deepEqual(
    paths.map(({ stroke, d }) => [stroke, d]),
    [
      ["#ff0000", "m0 0.5h2m0 1h1"],
      ["#0000ff", "m2 0.5h1m-3 1h2"],
    ],
  );
});

test("a wide bitmap ends on the edge of its box", () => {
  const grid = { width: 3000, height: 1 };
  const pixels = () => new Uint8ClampedArray(4 * grid.width);
  const [, { transform }] = drawn({ kind: "bitmap", box: BOX, grid, pixels });
  assert.ok(Math.abs(/scale\((\S+)/.exec(transform)[1] * grid.width - BOX.width) < 0.01, transform);
});

test("the opacities of groups and shapes multiply", () => {
  const faded = (shape) => ({ kind: "group", opacity: 0.5, shapes: [shape] });
  const [rect] = named(
    "rect",
    drawn(faded(faded({ kind: "rect", ...BOX, fill: 0, opacity: 0.5 }))),
  );
  assert.equal(rect["fill-opacity"], "0.125");
});

test("only text that is too wide is squeezed", () => {
  const title = (text) => ({ kind: "text", text, x: 0, y: 0, font: FONT, fill: 0, maxWidth: 30 });
  assert.deepEqual(
    named("text", drawn(title("short"), title("far too long"))).map(({ textLength }) => textLength),
    [undefined, "30"],
  );
});
