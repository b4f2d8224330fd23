// One routine, as a whole program and as the code panel's lines.

import type { Line, LineRole } from "../story/teaching.js";
import { cpp } from "./cpp.js";
import { enclosed } from "./ground.js";
import { python } from "./python.js";
import {
  type Brief,
  type DialectName,
  type Mover,
  offsetsOf,
  type Routine,
  type SceneCode,
  wrapped,
} from "./routine.js";

const BY_NAME = { python, cpp };
const ROLE = / @(\w+)(?::([01]))?$/;
/** What a line of the panel holds, and the lines that a list of moves may take. */
const PANEL_COLUMNS = 41;
const MOST_MOVE_LINES = 2;

export const isDialect = (name: unknown): name is DialectName =>
  Object.hasOwn(BY_NAME, String(name));

/** The helpers that a routine calls, and its own source last. */
function functionsOf(routine: Routine, name: DialectName, brief: Brief): string[] {
  const called = BY_NAME[name].helpers(brief).filter(([call]) => routine.source.includes(call));
  return [...called.map(([, source]) => source), routine.source];
}

const pairsOf = (name: DialectName, brief: Brief, { piece }: Mover): string[] =>
  offsetsOf(brief, piece).map(BY_NAME[name].pair);

export function programOf(scene: SceneCode, name: DialectName, brief: Brief): string {
  const routine = scene[name](brief);
  const dialect = BY_NAME[name];
  const lists = routine.movers.map((mover) => {
    const [open, close] = dialect.moveList(mover.name.toUpperCase());
    return enclosed(open, pairsOf(name, brief, mover), close);
  });
  const functions = functionsOf(routine, name, brief).map((source) =>
    `${source}\n`.replace(/^ *@[[\]]\n|( @\w+(:[01])?)+$/gm, "").trimEnd(),
  );
  return dialect.assemble(brief, routine, lists, functions);
}

/** The marked lines, without their comments. Closing braces share a line. */
function shownLines(source: string): Line[] {
  const lines: Line[] = [];
  for (const [, margin = "", region = ""] of source.matchAll(/^( *)@\[\n(.*?)\n *@\]/gms)) {
    for (const written of region.split("\n")) {
      const tags: (string | undefined)[][] = [];
      let rest = written;
      for (let tag = ROLE.exec(rest); tag; tag = ROLE.exec(rest)) {
        tags.push(tag.slice(1));
        rest = rest.slice(0, tag.index);
      }
      const text = rest.replace(/(^| {2})(#|\/\/) .*|""".*/, "").trim();
      const depth = (rest.search(/\S/) - margin.length) / 4;
      const [does, side] = tags.find(([word]) => word !== "faulty") ?? [];
      const faulty = tags.some(([word]) => word === "faulty");
      const last = lines.at(-1);
      if (text === "}" && last?.[1].startsWith("}"))
        lines[lines.length - 1] = [depth, `${last[1]} }`];
      else if (text)
        lines.push([depth, text, { does, side: side && Number(side), faulty } as LineRole]);
    }
  }
  return lines;
}

function moveLines(name: DialectName, brief: Brief, mover: Mover): Line[] {
  const [open, close] = name === "cpp" ? ["{", "};"] : ["[", "]"];
  const head = `${mover.name.toUpperCase()} = ${open}`;
  const pairs = pairsOf(name, brief, mover).map((pair) => pair.replace(" ", ""));
  const lines = wrapped(pairs, PANEL_COLUMNS - head.length, PANEL_COLUMNS);
  const shown = lines.slice(0, MOST_MOVE_LINES);
  return shown.map((line, place) => {
    const cut = lines.length > shown.length ? line.replace(/\S+$/, "…") : line;
    return [
      Math.sign(place),
      (place ? "" : head) + (place === shown.length - 1 ? cut + close : line),
    ];
  });
}

/** With `recovering`, it ends with the lines that follow the parents back. */
export function listingOf(
  scene: SceneCode,
  name: DialectName,
  brief: Brief,
  recovering: boolean,
): Line[] {
  const routine = scene[name](brief);
  const functions = functionsOf(routine, name, brief);
  const recovers = (source: string) => source.includes("@recover");
  return [
    ...routine.movers.flatMap((mover) => moveLines(name, brief, mover)),
    ...functions.filter((source) => !recovers(source)).flatMap(shownLines),
    ...functions.filter((source) => recovering && recovers(source)).flatMap(shownLines),
  ];
}
