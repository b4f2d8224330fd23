// A value with its undo and redo.

export interface Trail<Value> {
  past: Value[];
  now: Value;
  future: Value[];
}

const MOST_ENTRIES = 200;
/** In characters. The walls of the largest board take 2.8 million. */
export const LARGEST_PAST = 16_000_000;

export const trailOf = <Value>(now: Value): Trail<Value> => ({ past: [], now, future: [] });

/** The leading entries that fit a size. A text that the entry before has too is counted once. */
export function fitting<Value extends object>(entries: Value[], size: number): Value[] {
  let [total, before] = [0, [] as unknown[]];
  const end = entries.findIndex((entry) => {
    const values = Object.values(entry);
    for (const value of values) if (!before.includes(value)) total += value?.length ?? 0;
    before = values;
    return total > size;
  });
  return entries.slice(0, end < 0 ? MOST_ENTRIES : Math.min(end, MOST_ENTRIES));
}

/** Both lists have their nearest entry first. The latest value can be undone, however large it is. */
export function record<Value extends object>(
  { past, now }: Trail<Value>,
  next: Value,
): Trail<Value> {
  return { past: [now, ...fitting([now, ...past], LARGEST_PAST).slice(1)], now: next, future: [] };
}

export type Direction = "undo" | "redo";

export function travel<Value>(trail: Trail<Value>, direction: Direction): Trail<Value> | undefined {
  const [now, ...further] = direction === "undo" ? trail.past : trail.future;
  if (!now) return undefined;
  return direction === "undo"
    ? { past: further, now, future: [trail.now, ...trail.future] }
    : { past: [trail.now, ...trail.past], now, future: further };
}
