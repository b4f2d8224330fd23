// What the build draws and writes for the site: the gallery, and the card of a link.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { siteAddress } from "../../build/address.js";
import { withCard } from "../../build/card.js";
import { projectPath } from "../support/data.js";
import { mount } from "../support/headless.js";
import { scratchFolder } from "../support/host.js";
import { importSource } from "../support/source.js";

const read = (path, encoding = "utf8") => readFileSync(projectPath(path), encoding);
const { EXAMPLES } = await importSource("site/examples.js");
const nodesOf = (name) => new Set(EXAMPLES[name].attributes.edges?.match(/\p{L}+/gu));

test("every example's answer shows what it was chosen to show", async () => {
  const points = {
    octagon: /reaches the target \(121,\s51\) in 23 moves/,
    maze: /reaches the target/,
    "two-ends": /One-way visited 841 squares, and two-way 441/,
    fire: /by the exit/,
    million: /The king is saved/,
    "many-starts": /farthest square is 12 moves/,
    "depth-first": /^BFS finds 4 moves.* Depth-first search finds 22 moves/,
    mud: /^BFS finds 8 moves at cost 28.* Dijkstra finds 14 moves at cost 14/,
    "a-star":
      /^Dijkstra finds 16 moves at cost 16, after exploring 262 .* cost 16, after exploring 42 /,
    tree: /farthest square is 4 moves/,
    ladder: /reaches the target dawn in 5 moves/,
    fares: /^BFS finds 2 moves at cost 310.* Dijkstra finds 4 moves at cost 150/,
    routes: /farthest square is 8 moves/,
    "no-way-back": /= 15 moves/,
    horse: /reaches the target e3 in 3 moves/,
    parity: /^Move 5:/,
    far: /= 5,000,000 moves/,
  };
  assert.deepEqual(Object.keys(EXAMPLES), Object.keys(points));
  for (const [name, { attributes }] of Object.entries(EXAMPLES)) {
    const figure = await mount(attributes);
    assert.match(figure.seek(figure.story.answer).sentence, points[name]);
  }
});

test("each example has a light and a dark picture, with no word to translate", () => {
  const files = Object.keys(EXAMPLES).flatMap((name) => [`${name}.dark.svg`, `${name}.light.svg`]);
  assert.deepEqual(readdirSync(projectPath("dist/site/gallery")).sort(), files.sort());
  const pictures = files.map((file) => read(`dist/site/gallery/${file}`));
  assert.equal(new Set(pictures).size, files.length);
  for (const [index, file] of files.entries()) {
    const texts = [...pictures[index].matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);
    const words = texts.filter((text) => /\p{L}{2}/u.test(text));
    assert.deepEqual(new Set(words), nodesOf(file.split(".")[0]), file);
  }
});

test("the ladder joins all its words that differ in one letter, and no others", () => {
  const words = [...nodesOf("ladder")];
  const areClose = (one, other) => [...one].filter((sign, at) => sign !== other[at]).length === 1;
  const close = words.flatMap((one) =>
    words.filter((other) => one < other && areClose(one, other)).map((other) => `${one}-${other}`),
  );
  const joined = EXAMPLES.ladder.attributes.edges.split("; ");
  assert.deepEqual(joined.map((edge) => edge.split("-").sort().join("-")).sort(), close.sort());
});

const cardOf = (page) =>
  Object.fromEntries(
    [...page.matchAll(/"(?:og|twitter):([\w:]+)" content="(.*?)"/g)].map(([, ...pair]) => pair),
  );

test("every page that is linked to has a card, whose image is as large as it says", () => {
  const { width, height } = PNG.sync.read(read("dist/site/card.png", null));
  const pages = readdirSync(projectPath("dist/site")).filter((name) => name.endsWith(".html"));
  for (const name of pages.filter((page) => page !== "embed.html")) {
    const page = read(`dist/site/${name}`);
    const card = cardOf(page);
    assert.ok(page.includes(`<title>${card.title}</title>`), name);
    assert.ok(card.description.length > 20, name);
    assert.match(card.image, /card\.png$/);
    assert.deepEqual([card["image:width"], card["image:height"]], [`${width}`, `${height}`]);
  }
});

test("the site's address makes the card's absolute, however it is spelled", () => {
  for (const ending of ["", "/", "/index.html"]) {
    const address = siteAddress(`https://example.com/a&b$'${ending}`);
    const [home, lesson] = ["index.html", "lesson.html"].map((name) =>
      cardOf(
        withCard(read(`www/${name === "index.html" ? "site" : "words/en"}/${name}`), name, address),
      ),
    );
    const folder = "https://example.com/a&amp;b$'/";
    assert.deepEqual(
      [home.url, lesson.url, lesson.image],
      [folder, `${folder}lesson.html`, `${folder}card.png`],
    );
  }
});

const node = (args, env) =>
  spawnSync(process.execPath, args, {
    cwd: projectPath(""),
    env: { ...process.env, ...env },
    encoding: "utf8",
  });

test("a bad address stops the build before it starts", () => {
  for (const text of ["example.com", "ftp://example.com", "https://example.com/#top"]) {
    const { status, stderr } = node(["build/build.js"], { KNIGHTWAVE_SITE_URL: text });
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`^KNIGHTWAVE_SITE_URL must be .*, not "${text}"`));
  }
});

test("the README's picture is what the package draws, and it moves", (context) => {
  const folder = scratchFolder(context);
  assert.equal(node(["build/picture.js", join(folder, "rescue.svg")]).stderr, "");
  const drawn = readFileSync(join(folder, "rescue.svg"), "utf8");
  assert.ok(drawn === read("docs/rescue.svg"), "run node build/picture.js");
  assert.match(drawn, /@keyframes/);
});
