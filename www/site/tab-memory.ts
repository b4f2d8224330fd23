// What the page keeps for as long as its browser tab lives, across reloads and visits to the lesson.

/** Storage may be switched off or full, and then things last only until the page is left. */
export function keep(name: string, value: unknown): void {
  const key = `knightwave.${name}`;
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {}
}

export function kept<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`knightwave.${name}`) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Whether the reader is coming back: by reloading, by the Back button, or from the lesson. */
export function isReturning(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (
    visit?.type !== "navigate" ||
    (!location.hash && /\/lesson(\.zh)?\.html/.test(document.referrer))
  );
}
