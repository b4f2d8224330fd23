import { escaped } from "../render/svg/markup.js";
import type { Attributes } from "../settings/schema.js";

/** On one line, because a blank line would end the tag in Markdown. */
export function figureTag({ caption, ...attributes }: Attributes, picture = ""): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    if (value === undefined) return "";
    return value ? ` ${name}="${escaped(value.replace(/\s+/g, " "))}"` : ` ${name}`;
  });
  // As a child, the caption is there for readers without scripts too.
  const slotted = caption?.trim() ? `<span slot="caption">${escaped(caption.trim())}</span>` : "";
  return `<knight-wave${written.join("")}>${picture}${slotted}</knight-wave>`;
}
