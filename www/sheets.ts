/** A document cannot adopt another's sheets. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** One sheet for each text. Adopted sheets work where a content security policy forbids `<style>`. */
export function sheetOf(text: string, owner: Document = document): CSSStyleSheet {
  const sheets = sheetsByDocument.get(owner) ?? new Map<string, CSSStyleSheet>();
  const sheet = sheets.get(text) ?? new (owner.defaultView ?? window).CSSStyleSheet();
  if (!sheets.has(text)) sheet.replaceSync(text);
  sheetsByDocument.set(owner, sheets.set(text, sheet));
  return sheet;
}
