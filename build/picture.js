// `node build/picture.js`: exports docs/rescue.gif from the built element's default figure.

import { join } from "node:path";
import { launchChromium } from "./browsers.js";
import { files, listen } from "./serve.js";
import { announce, root } from "./shell.js";

const server = await listen(files(join(root, "dist/site")));
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(`${server.address}#scene=rescue`);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("tab", { name: "Image" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "GIF" }).click(),
  ]);
  await download.saveAs(join(root, "docs/rescue.gif"));
  announce("Wrote docs/rescue.gif");
} finally {
  await browser.close();
  server.close();
}
