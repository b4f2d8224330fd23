// The field for marks, which the sidebar and the Share dialog both have.

import { readSetting } from "../settings/read.js";
import { layoutOf } from "../settings/schema.js";
import { withWork } from "./document/editing.js";
import type { Page } from "./page.js";

/** The marks on the board, or what was typed over them and cannot be read yet. */
export const marksText = (page: Page): string => page.snapshot.typedMarks ?? page.state.marks ?? "";

/** Keeps a text that is being typed. */
export function keepMarksText(page: Page, typedMarks: string | undefined): void {
  page.update((document) => withWork(document, { typedMarks }));
}

/** Puts the kept text on the board. It rejects, and keeps the text, if that cannot be read. */
export async function applyMarksText(page: Page): Promise<void> {
  const text = page.snapshot.typedMarks;
  if (text === undefined) return;
  const marks = readSetting("marks", { marks: text }, layoutOf(page.settings));
  keepMarksText(page, undefined);
  await page.store.edit({ marks }, "marks");
}
