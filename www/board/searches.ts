/** The searches that are not breadth-first. They have a trace, and no waves. */
export const CONTRASTS = ["depth-first", "dijkstra", "a-star"] as const;
export const SEARCHES = ["one-way", "two-way", ...CONTRASTS] as const;

export type Contrast = (typeof CONTRASTS)[number];
export type SearchName = (typeof SEARCHES)[number];

export const isContrast = (search: unknown): search is Contrast =>
  CONTRASTS.includes(search as Contrast);

export const weighsCosts = (search: unknown): boolean =>
  search === "dijkstra" || search === "a-star";
