const sheets = new Map<string, CSSStyleSheet>();

/** One sheet for each text. Adopted sheets work where a content security policy forbids `<style>`. */
export function sheetOf(text: string): CSSStyleSheet {
  const sheet = sheets.get(text) ?? new CSSStyleSheet();
  if (!sheets.has(text)) sheet.replaceSync(text);
  sheets.set(text, sheet);
  return sheet;
}
