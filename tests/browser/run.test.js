// Check my code, with a Python program or a log. Starting Python is slow, so a test does much.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { listen } from "../../build/serve.js";
import { CLIPBOARD, PHONE, STILL, settle, useBrowser } from "../support/browser.js";
import { projectPath } from "../support/data.js";

const site = useBrowser();
const example = (name) => readFileSync(projectPath(`www/site/run/examples/${name}.py`), "utf8");
const linkTo = (texts) => `${site.address}check.html#${new URLSearchParams(texts)}`;
const button = (page, name) => page.getByRole("button", { name, exact: true });
const programOn = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
const printed = (page) => page.locator('output[name="printed"]').textContent();
const sentence = (page) => page.locator(".sentence").textContent();
const verdict = (page) => page.locator(".verdict").textContent();
const linesLit = (page, name) =>
  page.$$eval(
    ".cm-line",
    (lines, name) => lines.flatMap((line, at) => (line.matches(name) ? at + 1 : [])),
    name,
  );

async function run(page) {
  await button(page, "Run").click();
  await page.locator('[aria-busy="true"]').waitFor({ state: "detached", timeout: 120_000 });
  await page.locator(".said").waitFor();
  if (await page.locator("knight-wave").count()) await settle(page);
}

async function open(page, program, input = "") {
  await page.goto(linkTo({ program, input }));
  await page.locator(".waiting").waitFor();
}

test("a link waits for Run, and a finding leads to its step, its squares and its line", async () => {
  const page = await site.newPage({ ...STILL, ...CLIPBOARD });
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const breaking = example("maze").replace("continue", "break");
  await open(page, breaking, "...\n.#.\n..T\n");
  await page.waitForLoadState("networkidle");
  assert.deepEqual([await printed(page), fetched.filter((url) => /python\//.test(url))], ["", []]);

  await open(
    page,
    breaking.replace("(0, 1), (1, 0), (0, -1), (-1, 0)", "(1, 0), (-1, 0), (0, 1), (0, -1)"),
    "...\n.#.\n..T\n",
  );
  await run(page);
  const finding = page.locator("[data-kind]").first();
  assert.deepEqual(await finding.evaluate(({ dataset }) => ({ ...dataset })), {
    kind: "missed",
    line: "17",
  });
  assert.match(await finding.textContent(), /Step 1.*line 17, break skipped \(0, 1\)/);
  await finding.click();
  assert.equal(await sentence(page), "It takes (0, 0) and adds (1, 0).");
  assert.deepEqual(await linesLit(page, ".ran"), [9, 10, 11, 14, 15, 16, 17, 18, 19, 20]);
  assert.deepEqual(await linesLit(page, ".faulty"), [17]);
  assert.deepEqual(await page.locator(".lane li").allTextContents(), ["(1, 0)"]);

  // Its line numbers mean nothing in another program.
  await page
    .locator(".cm-line")
    .nth(16)
    .dblclick({ position: { x: 115, y: 8 } });
  await page.keyboard.type("continue");
  await page.getByText("from before your changes").waitFor();
  assert.deepEqual(await linesLit(page, ".ran, .faulty"), []);
  await run(page);
  assert.equal(await printed(page), "4\n");
  assert.match(
    await verdict(page),
    /Nothing was found wrong.*agrees with a right one on all 8 squares/,
  );
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const alone = await picture();
  await page.getByLabel("Show a right search alongside").check();
  await settle(page);
  assert.notEqual(await picture(), alone);

  // With the wall's symbol corrected, the search has passed over an open square.
  await page.getByText("Correct this").click();
  await page.getByLabel("“#”").uncheck();
  await page.locator('[data-kind="missed"]').waitFor();

  const mended = await programOn(page);
  await button(page, "Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.reload();
  await page.locator(".waiting").waitFor();
  assert.equal(await programOn(page), mended);
  const other = await site.newPage();
  await other.goto(link);
  await other.locator(".waiting").waitFor();
  assert.equal(await programOn(other), mended);
  assert.equal(await other.getByLabel("Input").inputValue(), "...\n.#.\n..T\n");
});

test("the examples play on a phone, and replace nobody's program", async () => {
  const page = await site.newPage({ ...PHONE, ...STILL });
  await page.goto(`${site.address}check.html`);
  await page.locator(".cm-content").fill("print('{0 <b>mine</b>}')");
  await run(page);
  assert.equal(await printed(page), "{0 <b>mine</b>}\n");
  assert.match(await verdict(page), /No queue was found/);

  const seen = {};
  for (const name of ["maze", "late", "jugs"]) {
    await page.locator("#open").selectOption(name);
    await run(page);
    const kinds = await page.$$eval("[data-kind]", (all) => all.map(({ dataset }) => dataset.kind));
    seen[name] = [await printed(page), kinds, /reached (.*)\./.exec(await sentence(page))[1]];
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
  assert.deepEqual(seen, {
    maze: ["19\n", [], "(5, 8) in 19 moves"],
    late: ["10\n", ["requeued"], "(5, 5) in 10 moves"],
    jugs: ["7\n", [], "(0, 4) in 7 moves"],
  });
  await page.locator("#open").selectOption({ index: 4 });
  assert.equal(await programOn(page), "print('{0 <b>mine</b>}')");
});

test("a program reaches neither the page, nor saved work, nor any server", async () => {
  const asked = [];
  const other = await listen((request, response) => response.end(`${asked.push(request.url)}`));
  const page = await site.newPage({ expectedErrors: /Content Security Policy|ERR_|Failed to/ });
  page.on(
    "request",
    (request) =>
      /secret/.test(request.url()) &&
      request.response().then(
        (got) => got && asked.push(got.url()),
        () => {},
      ),
  );
  const probes = [
    "origin",
    "typeof document + typeof parent + typeof localStorage",
    "indexedDB.open('a')",
    ...[other.address, site.address].flatMap((address) => [
      `x = new XMLHttpRequest(); x.open('GET', '${address}secret', false); x.send()`,
      `WorkerGlobalScope.prototype.importScripts.call(self, '${address}secret')`,
    ]),
  ];
  // Python is handed none of JavaScript's globals, but any of its functions leads to them.
  await open(
    page,
    `import js
run = js.constructor.constructor("code", "return String((0, eval)(code))")
for code in ${JSON.stringify(probes)}:
    try:
        print(run(code))
    except Exception:
        print("refused")`,
  );
  try {
    await run(page);
  } finally {
    other.close();
  }
  const refusals = Array(5).fill("refused");
  assert.deepEqual((await printed(page)).split("\n"), [
    "null",
    "undefined".repeat(3),
    ...refusals,
    "",
  ]);
  assert.deepEqual(asked, []);
});

test("Stop, endless output and huge memory each end with a message, and the page goes on", async () => {
  const page = await site.newPage();
  await open(page, "while True: print('x' * 99)");
  await run(page);
  assert.match(await page.locator('[data-kind="endless"]').textContent(), /printed/);
  assert.ok((await printed(page)).length <= 1_000_000);

  // The recorder cannot end this one, which is a single call.
  await open(page, "sum(range(10 ** 15))");
  await button(page, "Run").click();
  await page.locator('[aria-busy="true"]').getByText("Running").waitFor();
  await button(page, "Stop").click();
  await page.getByText("Stopped.").waitFor();

  await open(page, "rows = []\nwhile True: rows.append(bytearray(50_000_000))");
  await run(page);
  assert.match(
    await page.locator('[data-kind="crash"][data-line="2"]').textContent(),
    /MemoryError/,
  );

  await open(page, "print(6 * 7)");
  await run(page);
  assert.equal(await printed(page), "42\n");
  await open(page, `#${"x".repeat(100_000)}`);
  await button(page, "Run").click();
  await page.getByText("over the limit of 100 kB").waitFor();
});

test("when Python does not load, Run says so and can try again", async () => {
  const page = await site.newPage({ expectedErrors: /404/ });
  await page.route("**/python_stdlib.zip", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await open(page, "print(1)");
  await button(page, "Run").click();
  await page.getByText("Python did not load (python_stdlib.zip: 404)").waitFor();
  await run(page);
  assert.equal(await printed(page), "1\n");
});

test("as a file, Python asks for a server, and a pasted log still plays", async () => {
  const page = await site.newPage(STILL);
  await page.goto(pathToFileURL(projectPath("dist/site/check.html")).href);
  await page.getByText("needs a server").waitFor();
  assert.ok(await button(page, "Run").isDisabled());

  await button(page, "C++, Java, JS").click();
  const finding = page.locator('[data-kind="missed"]:not([data-line])');
  assert.match(await finding.textContent(), /took \(2, 4\) and did not add \(1, 4\)/);
  await page.getByLabel("What it printed").fill("Hello\ntake {0a}\nadd <i>\ntake <i>\n");
  await page.getByText("after 2 adds and 2 takes").waitFor();
  assert.equal(await page.getByLabel("Its input").inputValue(), "");
  await page.evaluate(() => Object.assign(document.querySelector("knight-wave"), { step: 1 }));
  assert.equal((await sentence(page)).replaceAll("\u2060", ""), "It takes {0a} and adds <i>.");
  await page.getByLabel("What it printed").fill("7");
  await page.getByText("No line begins with").waitFor();
});

test("lesson two ends with a program to finish, which then agrees", async () => {
  const page = await site.open("lesson-2.html", STILL);
  await page.locator('a[href^="check.html"]').last().click();
  await page.locator(".cm-content").press("Control+End");
  await page.keyboard.insertText(example("maze").replace(/.*?(?=dist =)/s, ""));
  await run(page);
  assert.match(await verdict(page), /agrees with a right one/);
});
