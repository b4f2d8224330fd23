// Reading and driving the teaching tools of the first figure on a page.

import { settle } from "./browser.js";
import { figure, squares } from "./figure.js";

const textOf = async (page, selector) => (await figure(page).locator(selector).innerText()).trim();

export const question = (page) => textOf(page, ".question");
export const feedback = (page) => textOf(page, ".feedback");
export const counter = (page) => textOf(page, ".counter");
export const spoken = (page) => figure(page).locator(".spoken").textContent();

export async function tap(page, ...names) {
  const at = await squares(page);
  for (const name of names) await page.mouse.click(...at(name));
  await settle(page);
}

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
  await settle(page);
}

/** Every string that the figure writes on its canvas, in its next drawing. */
export const canvasText = (page) =>
  figure(page).evaluate((element) => {
    const context = element.shadowRoot.querySelector("canvas").getContext("2d");
    const written = [];
    context.fillText = (text) => written.push(text);
    const { step } = element;
    element.step = step;
    delete context.fillText;
    element.step = step;
    return written;
  });
