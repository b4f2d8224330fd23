// Bringing a grid to the main page.

import { settle } from "./browser.js";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const preview = (page) => page.getByRole("dialog", { name: "Your grid" });

/** Ctrl+V, wherever the focus is. */
export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+v");
}

/** Takes the grid in the preview, by its button or by Enter, and waits until it is on the page. */
export async function accept(page, byKey = false) {
  const button = preview(page).getByRole("button", { name: "Use this grid" });
  await button.waitFor();
  await (byKey ? page.keyboard.press("Enter") : button.click());
  await preview(page).waitFor({ state: "detached" });
  await settle(page);
}
