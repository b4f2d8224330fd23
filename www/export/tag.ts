import { escaped } from "../render/svg/markup.js";
import type { Attributes } from "../settings/schema.js";

/** Markdown and template languages would rewrite these signs, even inside HTML. */
const inert = (html: string): string =>
  html.replace(/[*`\\[{~$]|(?<![\w-])_|_(?![\w-])/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Markdown leaves a tag alone if a line ends after its opening, and up to the next blank line. */
export function figureTag({ caption, ...attributes }: Attributes, picture = ""): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    if (value === undefined) return "";
    return value ? ` ${name}="${escaped(value.replace(/\s+/g, " "))}"` : ` ${name}`;
  });
  // As a child, the caption is there for readers without scripts too.
  const slotted = caption?.trim() ? `<span slot="caption">${escaped(caption.trim())}</span>` : "";
  const opening = `<knight-wave${written.join("")}>`;
  return inert([opening, picture + slotted, "</knight-wave>"].filter(Boolean).join("\n"));
}
