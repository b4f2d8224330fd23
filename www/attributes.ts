/** The attributes that set the problem. */
export const PROBLEM = [
  "scene",
  "board",
  "axes",
  "king",
  "knight",
  "from",
  "to",
  "fire",
  "deadline",
  "piece",
  "moves",
  "fire-piece",
  "search",
  "versus",
  "mud-cost",
  "mud",
  "walls",
] as const;

/** A problem with what has been drawn on it. */
export const MARKED = [...PROBLEM, "marks"] as const;

/** What an author chooses for a post, where the main page shows everything. */
export const STAGING = ["hide", "strip", "caption"] as const;

/** The attributes that set how the problem is told. */
export const TELLING = [
  "view",
  "by",
  "parents",
  "panels",
  "code",
  "predict",
  "mistake",
  "numbers",
  "table",
  ...STAGING,
] as const;

export const HIDEABLE = ["controls", "slider", "key", "sentence", "labels"] as const;
export type Hideable = (typeof HIDEABLE)[number];

export const NUMBERS = ["auto", "distance", "order", "routes", "none"] as const;
export type Numbers = (typeof NUMBERS)[number];

/** Where the reader has got to. These are orders as much as values, since the reader moves on. */
export const PLACE = ["step", "camera", "work"] as const;

export const ATTRIBUTES = [
  ...MARKED,
  ...TELLING,
  ...PLACE,
  "legend",
  "autoplay",
  "loop",
  "tool",
  "theme",
  "lang",
] as const;

/** What a drag or a tap does. The last three add and remove the squares of their attribute. */
export const TOOLS = [
  "move",
  "wall",
  "erase",
  "mud",
  "mark",
  "none",
  "from",
  "to",
  "fire",
] as const;
export type Tool = (typeof TOOLS)[number];

export type AttributeName = (typeof ATTRIBUTES)[number];

/** Attribute values by name. In a change, `undefined` removes one. */
export type Attributes = { [Name in AttributeName]?: string | undefined };

export const isAttributeName = (name: string): name is AttributeName =>
  (ATTRIBUTES as readonly string[]).includes(name);

/** These take no value. Vue and Svelte turn one off by writing "false". */
export const FLAGS: AttributeName[] = ["autoplay", "loop", "parents"];

export const isOn = (flag: string | undefined): boolean => flag !== undefined && flag !== "false";

export function readAttributes(element: Element): Attributes {
  const off = (name: AttributeName) =>
    FLAGS.includes(name) && !isOn(element.getAttribute(name) ?? undefined);
  const present = ATTRIBUTES.filter((name) => element.hasAttribute(name) && !off(name));
  return Object.fromEntries(present.map((name) => [name, element.getAttribute(name)]));
}

/** Makes the named attributes of an element equal to these, removing the absent ones. */
export function writeAttributes(
  element: Element,
  values: Attributes,
  names: readonly AttributeName[],
): void {
  for (const name of names) {
    const value = values[name];
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

export const sameProblem = (a: Attributes, b: Attributes): boolean =>
  PROBLEM.every((name) => a[name] === b[name]);

export const sameMarked = (a: Attributes, b: Attributes): boolean =>
  sameProblem(a, b) && a.marks === b.marks;
