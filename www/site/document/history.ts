// A value with its Undo and Redo.

/** Both lists have their nearest entry first. */
export interface History<Value> {
  past: Value[];
  now: Value;
  future: Value[];
  /** When the user last changed it, in milliseconds since 1970, or 0 if they never have. */
  changed: number;
  /** The field that is being typed in. A run of typing is one step to undo. */
  typing?: string | undefined;
}

export type Direction = "undo" | "redo";

const MOST_ENTRIES = 200;
/** In characters. The walls of the largest board take 2.8 million. */
export const LARGEST_PAST = 16_000_000;

export const historyOf = <Value>(now: Value): History<Value> => ({
  past: [],
  now,
  future: [],
  changed: 0,
});

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

/** The leading entries that fit a size. In memory, a text that neighbours share is there only once. */
export function fitting<Value>(
  entries: Value[],
  size: number,
  where: "memory" | "storage",
): Value[] {
  let total = 0;
  let before: string[] = [];
  const end = entries.findIndex((entry) => {
    const texts = textsIn(entry);
    for (const text of texts) if (!before.includes(text)) total += text.length;
    if (where === "memory") before = texts;
    return total > size;
  });
  return entries.slice(0, end < 0 ? MOST_ENTRIES : Math.min(end, MOST_ENTRIES));
}

/** Another present, with no step to undo. */
export const amended = <Value>(history: History<Value>, now: Value): History<Value> => ({
  ...history,
  now,
  changed: Date.now(),
});

/** One more step. The value that it replaces can be undone to, however large it is. */
export function recorded<Value>(
  history: History<Value>,
  next: Value,
  typing?: string,
): History<Value> {
  if (typing && typing === history.typing) return amended(history, next);
  const { past, now } = history;
  const older = fitting([now, ...past], LARGEST_PAST, "memory").slice(1);
  return { past: [now, ...older], now: next, future: [], changed: Date.now(), typing };
}

/** Undefined where there is no step in that direction. */
export function stepped<Value>(
  history: History<Value>,
  direction: Direction,
): History<Value> | undefined {
  const { past, now, future } = history;
  const [next, ...further] = direction === "undo" ? past : future;
  if (!next) return undefined;
  const changed = Date.now();
  if (direction === "undo") return { past: further, now: next, future: [now, ...future], changed };
  return { past: [now, ...past], now: next, future: further, changed };
}
