// Driving a page: its keys, buttons, fields and clipboard.

import { settle } from "./browser.js";

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
  await settle(page);
}

/** Presses buttons in turn. */
export async function press(page, ...names) {
  for (const name of names) {
    await page.getByRole("button", { name, exact: true }).click();
    await settle(page);
  }
}

/** Types in the field with this label, and presses Enter. */
export async function enter(page, label, text) {
  await page.getByLabel(label).fill(text);
  await keys(page, "Enter");
}

/** Chooses in a menu, by the option's value or its label. */
export async function choose(page, name, option) {
  await page.getByRole("combobox", { name }).selectOption(option);
  await settle(page);
}

export async function reload(page) {
  await page.reload();
  await settle(page);
}

/** Opens sections of the main page's sidebar, by their ids. */
export async function unfold(page, ...ids) {
  for (const id of ids)
    if ((await page.locator(`#${id}`).getAttribute("open")) === null)
      await page.click(`#${id} > summary`);
}

/** On a phone the header's controls wait in a menu. */
export async function openMenu(page) {
  const menu = page.locator('header [aria-expanded="false"]');
  if (await menu.isVisible()) await menu.click();
}

/** A tab of the main page. The judge's formats have the same names. */
export async function openTab(page, name) {
  await openMenu(page);
  await page.getByRole("navigation").getByRole("button", { name, exact: true }).click();
  await settle(page);
}

/** Presses a button that asks for a file, and gives it this one. */
export async function openFile(page, button, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles(file);
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Ctrl+V, wherever the focus is. */
export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+v");
}

/** More than the viewport's width if the page scrolls sideways. */
export const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);
