// One routine, as a whole program and as the code panel's lines.

import type { Line, LineRole } from "../story/teaching.js";
import { cpp } from "./cpp.js";
import { enclosed } from "./ground.js";
import { namingOf } from "./naming.js";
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
/** A tag at a line's end, such as ` @take` or, with a side, ` @grow:1`. */
const LAST_TAG = / @(\w+)(?::([01]))?$/;
/** The lines between `@[` and `@]`, and the indent of those markers. */
const PANEL_REGION = /^( *)@\[\n(.*?)\n *@\]/gms;
const MARKERS_AND_TAGS = /^ *@[[\]]\n|( @\w+(:[01])?)+$/gm;
const COMMENT = /(^| {2})(#|\/\/) .*|""".*/;

const PANEL_COLUMNS = 41;
const MOST_MOVE_LINES = 2;

export const isDialect = (name: unknown): name is DialectName =>
  Object.hasOwn(BY_NAME, String(name));

/** The helpers that a routine calls, and its own source last. */
function functionsOf(routine: Routine, name: DialectName, brief: Brief): string[] {
  const helpers = BY_NAME[name].helpers(brief, namingOf(brief.layout));
  const called = helpers.filter(([call]) => routine.source.includes(call));
  return [...called.map(([, source]) => source), routine.source];
}

const pairsOf = (name: DialectName, brief: Brief, { piece }: Mover): string[] =>
  offsetsOf(brief, piece).map(BY_NAME[name].pair);

export function programOf(scene: SceneCode, name: DialectName, brief: Brief): string {
  const routine = scene[name](brief);
  const dialect = BY_NAME[name];
  const lists = routine.movers.map((mover) => {
    const { type, open, close } = dialect.moveList;
    return enclosed(
      `${type}${mover.name.toUpperCase()} = ${open}`,
      pairsOf(name, brief, mover),
      close,
    );
  });
  const functions = functionsOf(routine, name, brief).map((source) =>
    `${source}\n`.replace(MARKERS_AND_TAGS, "").trimEnd(),
  );
  return dialect.assemble(brief, routine, lists, functions);
}

/** A line of source as the panel shows it: without its comment, and with its tags as its role. */
function panelLine(written: string, indent: string): Line {
  const tags: (string | undefined)[][] = [];
  let code = written;
  for (let tag = LAST_TAG.exec(code); tag; tag = LAST_TAG.exec(code)) {
    tags.push(tag.slice(1));
    code = code.slice(0, tag.index);
  }
  const depth = (code.search(/\S/) - indent.length) / 4;
  const [does, side] = tags.find(([word]) => word !== "faulty") ?? [];
  const faulty = tags.some(([word]) => word === "faulty");
  const role = { does, side: side && Number(side), faulty } as LineRole;
  return [depth, code.replace(COMMENT, "").trim(), role];
}

/** The marked lines. Closing braces share a line. */
function shownLines(source: string): Line[] {
  const lines: Line[] = [];
  for (const [, indent = "", region = ""] of source.matchAll(PANEL_REGION)) {
    for (const written of region.split("\n")) {
      const line = panelLine(written, indent);
      const [depth, text] = line;
      const previous = lines.at(-1)?.[1];
      if (text === "}" && previous?.startsWith("}"))
        lines[lines.length - 1] = [depth, `${previous} }`];
      else if (text) lines.push(line);
    }
  }
  return lines;
}

/** A list of moves, cut short if it is long. */
function moveLines(name: DialectName, brief: Brief, mover: Mover): Line[] {
  const { open, close } = BY_NAME[name].moveList;
  const head = `${mover.name.toUpperCase()} = ${open}`;
  const pairs = pairsOf(name, brief, mover).map((pair) => pair.replace(" ", ""));
  const lines = wrapped(pairs, PANEL_COLUMNS - head.length, PANEL_COLUMNS);
  let shown = lines.slice(0, MOST_MOVE_LINES).join("\n");
  if (lines.length > MOST_MOVE_LINES) shown = shown.replace(/\S+$/, "…");
  return (head + shown + close).split("\n").map((line, index) => [index === 0 ? 0 : 1, line]);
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
