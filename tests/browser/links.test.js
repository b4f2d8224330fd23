import assert from "node:assert/strict";
import { test } from "node:test";
import { settle, useBrowser } from "../support/browser.js";
import { readData } from "../support/data.js";
import { drag, edit, figure, read, rows, seek, sentence, squares } from "../support/figure.js";
import { reload, unfold } from "../support/page.js";
import { dialog, share } from "../support/share.js";

const site = useBrowser();

/** Readers have saved these. Add to the file, and never change an entry. */
const SAVED = JSON.parse(readData("saved-figures.json"));

function savedAs(form) {
  const entries = SAVED.filter((saved) => saved[form]);
  assert.ok(entries.length > 0);
  return entries;
}

async function assertShows(page, { link, tag, outcome, step, board }) {
  const { status, moves } = await read(page, "outcome");
  assert.deepEqual(
    [status, moves, await read(page, "step"), board && (await rows(page))],
    [outcome.status, outcome.moves, step, board],
    link ?? tag,
  );
}

const addressHas = (page, text) =>
  page.waitForFunction((wanted) => location.hash.includes(wanted), text);

for (const file of ["index.html", "embed.html"]) {
  test(`saved links open in ${file}`, async () => {
    const page = await site.newPage();
    for (const saved of savedAs("link")) {
      await site.load(page, `${file}#${saved.link}`);
      await assertShows(page, saved);
    }
  });
}

test("saved tags open", async () => {
  for (const saved of savedAs("tag")) await assertShows(await site.post(saved.tag), saved);
});

test("the address follows edits, steps and the camera, and a reload loses nothing", async () => {
  const page = await site.open("#board=12&king=a1&knight=l12&tool=wall");
  await unfold(page, "view");
  const entries = await page.evaluate(() => history.length);
  const at = await squares(page);
  await drag(page, at("c3"), at("c9"));
  await page.getByRole("button", { name: "Exactly now" }).click();
  await page.mouse.move(...at("f6"));
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -200);
  await page.keyboard.up("Control");
  await addressHas(page, "camera=");
  await figure(page).getByRole("slider").fill("2");
  await addressHas(page, "step=2");
  const before = await read(page, "state");
  assert.match(before.walls, /^(runs|bits):/);
  await reload(page);
  assert.deepEqual(await read(page, "state"), before);
  assert.equal(await page.evaluate(() => history.length), entries);
});

test("the page's Space key pauses and plays, and a pause puts the step in the address", async () => {
  const page = await site.open();
  await page.waitForFunction(() => document.querySelector("knight-wave").step > 0);
  assert.equal(await page.evaluate(() => location.hash), "");
  await page.keyboard.press("Space");
  await addressHas(page, `step=${await read(page, "step")}`);
  await page.keyboard.press("Space");
  assert.equal(await read(page, "playing"), true);
});

test("Back returns to the board and the step that were on screen before a link", async () => {
  const page = await site.open("#board=8&king=a1&knight=h8");
  await edit(page, { walls: "d4" });
  await seek(page, 1);
  await addressHas(page, "walls=d4");
  await addressHas(page, "step=1");
  await page.goto(`${site.address}#board=5`);
  await page.locator('knight-wave[board="5"]').waitFor();
  await page.goBack();
  await page.locator('knight-wave[walls="d4"]').waitFor();
  await settle(page);
  assert.match(await sentence(page), /^Move 1:/);
});

test("a board too large for a link says so, offers the file, and survives a reload", async () => {
  const page = await site.open("#scene=path&board=400&walls=scatter:30:1");
  await figure(page).evaluate((element) => element.readBoard(element.writeBoard()));
  await page.waitForFunction(() => location.hash === "");
  const before = await read(page, "state");
  await reload(page);
  assert.deepEqual(await read(page, "state"), before);
  for (const tab of ["Link", "Iframe"]) {
    await share(page, tab);
    await dialog(page).getByText("This board is too large").waitFor();
    await dialog(page).getByRole("button", { name: "Download HTML file" }).waitFor();
  }
});

const PACKED = SAVED.find(({ link }) => link?.includes("runs:")).link;
const DAMAGED = [
  [PACKED.slice(0, -3), /walls/],
  [PACKED.replace("26x14", "25x14"), /walls/],
  ["scene=pth&board=8", /scene="pth" must be one of/],
  ["board=8&kni", /"kni" is not a setting/],
  ["board=8&king=a1&walls=", /cut off after "walls"/],
  ["board=8&board=9", /"board" is given twice/],
  ["board=8&step=2).", /step="2\)\." must be a whole number/],
  ["board=8&king=z9", /king/],
  ["board=9999", /4096|4,096/],
  ["board=8&king=%E0%A4", /king=/],
  ["board=<b>8</b>", /board="<b>8<\/b>"/],
];

test("a damaged link says what is wrong, stays in the address, and leaves a working page", async () => {
  const page = await site.newPage();
  for (const [fragment, cause] of DAMAGED) {
    await page.goto("about:blank");
    await page.goto(`${site.address}#${fragment}`);
    const message = await page.getByText("This link is damaged").innerText();
    assert.match(message, cause);
    await settle(page);
    assert.equal((await read(page, "outcome")).status, "found");
    assert.equal(page.url(), new URL(`${site.address}#${fragment}`).href);
  }
});

test("a damaged link typed over a good one keeps the board", async () => {
  const page = await site.open("#board=8&king=a1&knight=h8&step=2");
  const before = await read(page, "state");
  await page.goto(`${site.address}#board=8&king=z9`);
  await page.getByText("This link is damaged").waitFor();
  assert.deepEqual(await read(page, "state"), before);
  await figure(page).getByLabel("Step forward").click();
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await page.reload();
  await page.getByText("This link is damaged").waitFor();
  assert.equal(new URL(page.url()).hash, "#board=8&king=z9");
  await unfold(page, "view");
  await page.getByRole("button", { name: "Exactly now" }).click();
  await addressHas(page, "knight=h8");
});

test("a link that arrives just after a step is not overwritten", async () => {
  const page = await site.open("#board=8&king=a1&knight=h8");
  await page.evaluate(() => {
    location.hash = "#board=5&king=a1&knight=e5";
    document.querySelector("knight-wave").step = 1;
  });
  await page.locator('knight-wave[board="5"]').waitFor();
});

test("opening Share puts the step that it paused on in the address", async () => {
  const page = await site.open("#board=30&king=a1&knight=29,29&autoplay");
  await page.waitForFunction(() => document.querySelector("knight-wave").step > 1);
  await share(page);
  await addressHas(page, `step=${await read(page, "step")}&`);
});

test("a failure of the network is not blamed on the link", async () => {
  const page = await site.newPage({ expectedErrors: /Failed to load|ERR_FAILED/ });
  await page.route("**/knightwave.wasm", (route) => route.abort());
  await page.goto(`${site.address}#board=8&by=square`);
  await page.getByText("could not load its files").waitFor();
  assert.equal(await page.getByText("damaged").count(), 0);
  assert.equal(new URL(page.url()).hash, "#board=8&by=square");
});

test("what has no effect gets a notice in a link, and a warning in a tag", async () => {
  const page = await site.open("#scene=path&board=8&king=b2&theme=purple");
  await page
    .getByText(/"theme=purple" has no effect.* "king" has no effect. Did you mean from\?/)
    .waitFor();
  assert.equal((await read(page, "outcome")).status, "found");

  const post = await site.postFigure('class="wide" board="8"');
  const [warning] = await Promise.all([
    post.waitForEvent("console", (message) => message.type() === "warning"),
    post.evaluate(() => {
      document.body.innerHTML = '<knight-wave id="a" wall="d4" kinght="h8" to="c3"></knight-wave>';
    }),
  ]);
  for (const [written, meant] of [
    ["wall", "walls"],
    ["kinght", "knight"],
    ["to", "knight"],
  ])
    assert.ok(warning.text().includes(`"${written}" has no effect. Did you mean ${meant}?`));
});

test("a link in the Chinese lesson opens the Chinese page, which a reload keeps", async () => {
  const page = await site.open("lesson.zh.html");
  await page.getByRole("link", { name: "打开完整的棋盘" }).click();
  await page.getByRole("button", { name: "路径" }).click();
  await addressHas(page, "scene=path");
  await page.reload();
  await page.getByRole("button", { name: "分享" }).waitFor();
});

test("a damaged iframe address says what is wrong", async () => {
  const page = await site.newPage();
  for (const [fragment, cause] of DAMAGED) {
    await page.goto("about:blank");
    await page.goto(`${site.address}embed.html#${fragment}`);
    assert.match(await page.getByRole("alert").innerText(), cause);
  }
});
