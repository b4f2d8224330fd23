/** Fills each line for as long as the next item `fits`. Every line gets at least one item. */
export function fillLines<Item>(
  items: Item[],
  fits: (line: Item[], next: Item, lineIndex: number) => boolean,
): Item[][] {
  const lines: Item[][] = [];
  for (const item of items) {
    const line = lines.at(-1);
    if (line && fits(line, item, lines.length - 1)) line.push(item);
    else lines.push([item]);
  }
  return lines;
}
