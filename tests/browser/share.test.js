import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { CLIPBOARD, PHONE, settle, useBrowser } from "../support/browser.js";
import { projectPath } from "../support/data.js";
import { read, sentence } from "../support/figure.js";
import { hostPage, saveFiles, serveHost, siteFile } from "../support/host.js";
import { clipboard } from "../support/page.js";
import { dialog, download, pressInDialog, share, snippet } from "../support/share.js";

const site = useBrowser();

const LINK = "#board=12x9&king=a1&knight=l9&view=exact&step=2&walls=d1-d6+h4";
const TABS = ["Link", "Tag", "Iframe", "Image", "File"];

async function assertOpens(address, original, options) {
  const page = await site.visit(address, options);
  assert.ok(await read(page, "outcome"), "the figure was refused");
  assert.deepEqual(await read(page, "state"), await read(original, "state"));
  assert.equal(await sentence(page), await sentence(original));
}

test("the copied link opens the same figure", async () => {
  const page = await site.open(LINK, CLIPBOARD);
  await share(page);
  await pressInDialog(page, "Copy link");
  await dialog(page).getByText("Copied").waitFor();
  await assertOpens(await clipboard(page), page);
});

test("a link or tag names everything that a default would otherwise decide", async () => {
  const page = await site.open("#scene=path");
  await share(page);
  const names = [...new URLSearchParams(new URL(await snippet(page)).hash.slice(1)).keys()];
  await share(page, "Tag");
  const tag = await snippet(page);
  for (const name of ["scene", "board", "from", "to", "piece", "search", "step", "walls"]) {
    assert.ok(names.includes(name), name);
    assert.ok(tag.includes(` ${name}="`), `${name} in ${tag}`);
  }
});

test("the tag works on another site, and its preview is live", async (t) => {
  const page = await site.open(LINK);
  await share(page, "Tag");
  const preview = dialog(page).locator("knight-wave");
  await preview.getByText("Move 2:").first().waitFor();
  await page.waitForFunction(() =>
    document.querySelector("#share textarea").value.includes("module"),
  );
  await assertOpens((await serveHost(t, await snippet(page))).address, page);

  await pressInDialog(page, "Loops");
  assert.match(await snippet(page), / autoplay loop /);
  assert.doesNotMatch(await snippet(page), /step=/);
  await preview.getByRole("button", { name: "Pause" }).waitFor();
});

test("a local address is warned of, and a public one is not", async () => {
  const page = await site.newPage();
  const warning = dialog(page).getByText("This address is local");
  await page.goto(site.address + LINK);
  for (const tab of TABS.slice(0, 4)) {
    await share(page, tab);
    await warning.waitFor();
  }
  await share(page, "Tag");
  await pressInDialog(page, "My own site");
  assert.equal(await warning.count(), 0);

  // Every request is answered from the built files, so nothing leaves the browser.
  await page.route("**", async (route) => {
    const path = new URL(route.request().url()).pathname.replace("/bfs", "");
    const { type, body } = siteFile(path);
    await route.fulfill({ contentType: type, body });
  });
  await page.goto(`https://blog.example/bfs/${LINK}`);
  await share(page, "Tag");
  // This host does not let other origins load its modules.
  assert.match(await snippet(page), /src="https:\/\/blog.example\/bfs\/knightwave.standalone.js"/);
  assert.equal(await warning.count(), 0);
});

for (const link of [
  LINK,
  "#board=8",
  "#scene=infinite",
  "#scene=path&search=compare",
  "#board=8&by=square&panels=queue+code",
]) {
  test(`the iframe for ${link} fits without scrolling, wide or narrow`, async (t) => {
    const page = await site.open(link);
    await share(page, "Iframe");
    await dialog(page).getByRole("application").waitFor();
    const host = await site.newPage();
    await host.goto((await serveHost(t, await snippet(page))).address);
    const frame = await (await host.waitForSelector("iframe")).contentFrame();
    await frame.waitForSelector("knight-wave");
    for (const width of [1280, 700, 500, 360]) {
      await host.setViewportSize({ width, height: 900 });
      await settle(frame);
      const overflow = await frame.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [scrollWidth - innerWidth, scrollHeight - innerHeight];
      });
      assert.deepEqual(overflow, [0, 0], `at ${width} px`);
      assert.ok((await frame.locator("canvas").first().boundingBox()).height > 150);
    }
    assert.deepEqual(await read(frame, "state"), await read(page, "state"));
  });
}

for (const from of ["a server", "a file"]) {
  test(`the HTML file and the script, saved from ${from}, work offline`, async (t) => {
    const onDisk = pathToFileURL(projectPath("dist/site/index.html")).href;
    const page = await site.newPage();
    await page.goto((from === "a file" ? onDisk : site.address) + LINK);
    await share(page, "File");
    const file = await download(page, "Download HTML file");
    assert.equal(file.name, "knightwave-rescue.html");
    await assertOpens(saveFiles(t, { [file.name]: file.bytes }), page, { offline: true });

    await share(page, "Tag");
    const script = await download(page, "Download script");
    const files = { "post.html": hostPage(await snippet(page)), [script.name]: script.bytes };
    await assertOpens(saveFiles(t, files), page, { offline: true });
  });
}

test("the HTML file holds a board too large for a link, in Chinese", async (t) => {
  const page = await site.open("#scene=path&board=600&walls=scatter:30:1&lang=zh");
  await page.evaluate(() => {
    const figure = document.querySelector("knight-wave");
    return figure.readBoard(figure.writeBoard());
  });
  await share(page, "链接");
  const { name, bytes } = await download(page, "下载 HTML 文件");
  await assertOpens(saveFiles(t, { [name]: bytes }), page, { offline: true });
});

test("the dialog works by keyboard, and hands the focus back", async () => {
  const page = await site.open(LINK);
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await page.getByRole("button", { name: "Share" }).press("Enter");
  await dialog(page).waitFor();
  for (const [key, tab] of [
    ["ArrowLeft", "File"],
    ["ArrowRight", "Link"],
    ["ArrowRight", "Tag"],
    ["End", "File"],
    ["Tab", "Rests here"],
    ["Escape", "Share"],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await focused(), tab);
  }
  await page.locator("#share").waitFor({ state: "detached" });
  assert.equal(await read(page, "step"), 2);
});

for (const [name, options] of [
  ["on a desktop", {}],
  ["on a dark phone", { ...PHONE, colorScheme: "dark" }],
]) {
  test(`every tab passes axe and fits ${name}`, async () => {
    const page = await site.open(LINK, options);
    await page.evaluate(axe.source);
    for (const tab of TABS) {
      await share(page, tab);
      await dialog(page).locator("img, canvas").first().waitFor();
      const { violations } = await page.evaluate(() => axe.run("#share"));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      const panel = dialog(page).getByRole("tabpanel");
      assert.equal(await panel.evaluate((box) => box.scrollWidth - box.clientWidth), 0);
    }
  });
}

test("the iframe's theme is chosen, and what is done in the preview is in the snippet", async () => {
  const page = await site.open(LINK, { colorScheme: "dark" });
  const says = (text) =>
    page.waitForFunction(
      (part) => document.querySelector("#share textarea").value.includes(part),
      text,
    );
  await share(page, "Iframe");
  assert.doesNotMatch(await snippet(page), /theme=/);
  await dialog(page).getByText("Customise").click();
  await pressInDialog(page, "Light");
  await says("theme=light");
  await dialog(page).locator('knight-wave[theme="light"]').getByLabel("Step forward").click();
  await says("step=3");
});

test("an exercise is shared as its question, or with its answers", async () => {
  const page = await site.open("#board=6&king=a1&knight=f5&predict=meeting");
  await page.getByRole("button", { name: "Never" }).click();
  await share(page);
  assert.match(await snippet(page), /predict=meeting&step=0&end$/);
  await pressInDialog(page, "Shows my answers");
  await assertOpens(await snippet(page), page);

  const layer = await site.open("#board=6&king=a1&knight=f5&predict=layer&step=1");
  await layer.locator(".answers").getByRole("button", { name: "King" }).click();
  await share(layer);
  await layer.goto(await snippet(layer).then((link) => link.replace("#", "?again#")));
  await layer.getByText("Which new squares does the king reach on move 2?").waitFor();
});

test("a double click on GIF makes one", async () => {
  const page = await site.open("#board=4&king=a1&knight=d4");
  await share(page, "Image");
  const button = dialog(page).getByRole("button", { name: "GIF of the run" });
  const [file] = await Promise.all([page.waitForEvent("download"), button.dblclick()]);
  assert.equal(file.suggestedFilename(), "knightwave-rescue.gif");
});

test("the Markdown names the image that was saved, and a link's lock is shared on", async () => {
  const page = await site.open("#board=5&king=a1&knight=e5&tool=none");
  await share(page, "Image");
  const { name } = await download(page, "PNG of this step");
  const markdown = await snippet(page);
  assert.ok(markdown.includes(`](${name})`) && markdown.includes("tool=none"), markdown);
});
