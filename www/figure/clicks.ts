/** What the last click that counted was on. */
let pressed: string | undefined;

/** A click handler that ignores the rest of a double click, if the first changed what it would do. */
export const unlessChanged =
  (meaning: string, act: () => unknown) =>
  ({ detail }: MouseEvent): void => {
    if (detail > 1 && meaning !== pressed) return;
    pressed = meaning;
    act();
  };
