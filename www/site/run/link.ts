// A link that holds a program or a log, with its input.

import { LONGEST_FRAGMENT, readFragment, writeFragment } from "../../settings/link.js";
import type { Desk } from "../checker/desk.js";
import type { Texts } from "../checker/drafts.js";

/** `name` is the text that tells whose link it is. */
export function linkedTexts(fragment: string, name: string): Texts | undefined {
  if (!new URLSearchParams(fragment).has(name)) return undefined;
  // An empty input at the end is no sign of a cut.
  const given = readFragment(fragment.replace(/&input=$/, ""), [name, "input", "mode"]);
  return { [name]: given[name] ?? "", input: given.input ?? "" };
}

export async function copyLink(desk: Desk, name: string): Promise<void> {
  const texts = { [name]: desk.text(name), input: desk.text("input") || undefined };
  const fragment = writeFragment(texts);
  const { linkTooLong, longLink } = desk.words.run;
  if (fragment.length > 1_000_000) return desk.tell("run", linkTooLong, true);
  await desk.copy("run", `${location.href.replace(/#.*/s, "")}#${fragment}`);
  if (fragment.length > LONGEST_FRAGMENT && !desk.notice?.failed) desk.tell("run", longLink);
}
