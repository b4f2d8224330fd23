// Check my code: a student's table with its board, and the case that the judge shows.

import { SCENE_PAGES } from "../../scenes/pages.js";
import { sceneOf } from "../../settings/read.js";
import { type Attributes, pick } from "../../settings/schema.js";
import {
  type Document,
  type Snapshot,
  snapshotOf,
  type Visit,
  withHistory,
  withSnapshot,
} from "./document.js";
import { amended, historyOf, recorded } from "./history.js";
import { carriedTo } from "./opening.js";

/** Its scene is the one whose tables can be checked. */
export const TEST_GRID = Object.values(SCENE_PAGES).find((page) => page.testGrid)
  ?.testGrid as Attributes;
export const SCENE = sceneOf(TEST_GRID);
const PAST_THE_END = 10 ** 9;

/** Of any problem, the part that a table can be checked on. Until there is a table it waits at step 0. */
const floodOf = (attributes: Attributes): Snapshot =>
  snapshotOf({ ...carriedTo(SCENE, attributes), search: "one-way", step: "0" });

/** It opens on the test grid. */
export function openChecker(document: Document, checker = document.checker): Document {
  const next = { ...document, checking: true, checker };
  if (document.histories.table.now.made.scene) return next;
  return withHistory(next, "table", historyOf(floodOf({ ...TEST_GRID, piece: "0,1" })));
}

/** Another board for the same table. */
export function checkOn(document: Document, attributes: Attributes): Document {
  const history = document.histories.table;
  const next = { ...floodOf(attributes), own: true, printed: history.now.printed };
  return withHistory(document, "table", recorded(history, next));
}

export function withPrinted(document: Document, printed: string, typing: boolean): Document {
  const history = document.histories.table;
  const next = { ...history.now, printed, own: true, opened: undefined };
  return withHistory(document, "table", recorded(history, next, typing ? "printed" : undefined));
}

/** A new table opens on its verdict, which is the last step. */
export function withTable(document: Document, table: string | undefined): Document {
  const { camera, work, ...view } = document.histories.table.now.view;
  const step = table ? String(PAST_THE_END) : "0";
  return withSnapshot(document, { view: pick({ ...view, table, step }) }, "table");
}

export function openTableLink(document: Document, attributes: Attributes): Document {
  const history = document.histories.table;
  const { table = "" } = attributes;
  // The text that gave this very table is the student's own spelling of it.
  const printed =
    history.now.view.table === table ? history.now.printed : table.replaceAll(";", "\n");
  const next = { ...snapshotOf({ scene: SCENE, ...attributes }), own: true, printed };
  const opened = history.now.made.scene ? recorded(history, next) : amended(history, next);
  return withHistory({ ...document, checking: true, checker: "table" }, "table", opened);
}

/** Shows one of the judge's cases, or none. */
export const watchCase = (
  document: Document,
  visit?: Visit,
  attributes: Attributes = {},
): Document => withHistory(document, "case", historyOf({ ...snapshotOf(attributes), visit }));
