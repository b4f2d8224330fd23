// The tools fit, nothing shifts as a figure plays, and a teacher can present it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, settle, useBrowser } from "../support/browser.js";
import { edit, figure, read, styleOf, tap } from "../support/figure.js";
import { keys, press } from "../support/page.js";

const site = useBrowser();
const PANELS = "panels=queue+code+chart";
const LINKS = [
  `board=12x12&king=b10&knight=k11&walls=j9&by=square&${PANELS}`,
  `scene=path&board=30x8&from=2,2&to=12,5&predict=square&${PANELS}`,
  `board=8&king=a1&knight=h8&predict=meeting&${PANELS}`,
  "board=8&king=a1&knight=h8&predict=layer",
  "scene=path&board=5&from=a1&to=e5&view=tree&parents&by=square&panels=queue+code&code=python",
  "scene=path&board=8x6&from=a1&to=h6&piece=0,1&mud=c1-e4&search=a-star&panels=queue+code&code=cpp",
  "scene=path&board=6&from=a1&to=f6&search=depth-first&versus=one-way&panels=queue",
  ...["touch", "alternate", "stack", "late-mark"].map((mistake) => `mistake=${mistake}&${PANELS}`),
];

async function present(page) {
  await figure(page).locator(".present").click();
  await page.waitForFunction(() => document.fullscreenElement);
  await settle(page);
}

/** Over every step: what is cut off, and how many different layouts there were. */
const survey = (page, wholeInView) =>
  figure(page).evaluate((element, bounded) => {
    const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
    const cut = new Set();
    const layouts = new Set();
    for (let step = 0; step <= element.steps; step++) {
      element.step = step;
      for (const part of all(".sentence, .task, .code li, .lane p, .lane button, .heading, .key")) {
        if (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
          cut.add(part.textContent);
      }
      const boxes = all("canvas, .sentence, .task, .transport, [type=range], .panel").map((part) =>
        part.getBoundingClientRect(),
      );
      if (
        boxes.some(({ right, bottom }) => right > innerWidth || (bounded && bottom > innerHeight))
      )
        cut.add("the window");
      layouts.add(JSON.stringify(boxes));
    }
    return { cut: [...cut], layouts: layouts.size };
  }, wholeInView);

const SCREENS = {
  "1280×720": {},
  "1024×768": { viewport: { width: 1024, height: 768 } },
  "full screen": {},
  "360 px": PHONE,
};
for (const [screen, options] of Object.entries(SCREENS)) {
  test(`${screen}: every word fits, and nothing shifts`, async () => {
    const page = await site.open("", options);
    if (screen === "full screen") await present(page);
    const failures = [];
    for (const link of LINKS.flatMap((link) => [`${link}&lang=en`, `${link}&lang=zh`])) {
      // In one task, or the page could write its last step over the link before it reads it.
      await page.evaluate((fragment) => {
        history.replaceState(null, "", `#${fragment}`);
        dispatchEvent(new HashChangeEvent("hashchange"));
      }, link);
      await settle(page);
      // A link that did not open would leave the board before it, which fits.
      const asked = new URLSearchParams(link);
      const state = await read(page, "state");
      assert.equal(await figure(page).locator(".figure").getAttribute("lang"), asked.get("lang"));
      for (const name of ["by", "predict", "mistake", "panels"])
        assert.equal(state[name], asked.get(name) ?? undefined, link);
      const { cut, layouts } = await survey(page, options !== PHONE);
      if (cut.length || layouts > 1) failures.push({ link, cut, layouts });
    }
    assert.deepEqual(failures, []);
  });
}

test("a long reply is in sight beside a panel, and moves nothing", async () => {
  const exercises = [
    ["scene=path&board=8&from=a1&to=h8&predict=meeting", "c5", "6"],
    ["board=8&king=a1&knight=c4&predict=meeting", "a1", "1"],
    ["board=8&king=a1&knight=h8&predict=layer&step=1"],
  ];
  for (const options of [SCREENS["1280×720"], SCREENS["1024×768"], PHONE]) {
    const page = await site.newPage(options);
    for (const [link, square, number] of exercises) {
      await site.load(page, `#${link}&panels=code`);
      const box = (selector) => figure(page).locator(selector).boundingBox();
      const { height } = await box(".task");
      if (square) {
        await tap(page, square);
        await figure(page).getByRole("textbox").fill(number);
      }
      await press(page, "Check");
      const task = await box(".task");
      const reply = await box(".feedback.wrong");
      assert.ok(Math.abs(task.height - height) < 1, link);
      assert.ok(reply.y + reply.height <= task.y + task.height, link);
      assert.ok(reply.y >= 0 && reply.y + reply.height <= page.viewportSize().height, link);
    }
  }
});

test("presenting: large letters, driven by arrow keys and a remote", async () => {
  const page = await site.open("#scene=rescue&step=2", {
    viewport: { width: 1920, height: 1080 },
  });
  const size = async (selector) => Number.parseFloat(await styleOf(page, selector, "fontSize"));
  await present(page);
  assert.ok((await size(".sentence")) >= 40);
  await keys(page, "PageDown", "PageDown", "ArrowRight");
  assert.equal(await read(page, "step"), 5);
  await keys(page, "PageUp", "ArrowLeft");
  assert.equal(await read(page, "step"), 3);

  await edit(page, { panels: "queue code chart" });
  assert.ok((await size(".sentence")) >= 32 && (await size("code")) >= 22);
  // The remote must keep working after the teacher has clicked on something.
  await figure(page).locator(".lane button").first().click();
  await keys(page, "PageDown", "PageDown");
  assert.equal(await read(page, "step"), 5);
  await press(page, "Full screen");
  await page.waitForFunction(() => !document.fullscreenElement);
});
