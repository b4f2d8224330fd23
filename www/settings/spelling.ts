// Which name a misspelt one was meant to be.

/** The edits from one word to another. Swapping two neighbours counts as two. */
function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    let left = Number.POSITIVE_INFINITY;
    row = row.map((above, index, last) => {
      const diagonal = (last[index - 1] ?? above) + Number(letter !== to[index - 1]);
      left = Math.min(above + 1, left + 1, diagonal);
      return left;
    });
  }
  return row.at(-1) ?? 0;
}

/** The known word that a word is most likely a misspelling of. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = word.slice(0, 20).toLowerCase();
  const gap = ({ length }: string) => Math.abs(length - typed.length);
  const byLength = [...known].sort((a, b) => gap(a) - gap(b));
  const within = (most: number) =>
    byLength.find((each) => distance(typed, each.toLowerCase()) <= most);
  if (typed.length > 4) return within(1) ?? within(2);
  // Two edits would turn any short word into another, unless they only swap its letters.
  const letters = (each: string) => [...each].sort().join("");
  return within(1) ?? byLength.find((each) => letters(each) === letters(typed));
}
