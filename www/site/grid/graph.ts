// A pasted text as a graph, and whether it is one. It needs no browser.

import { isWeighted } from "../../board/graph.js";
import { engine } from "../../engine/slot.js";
import type { Fault, GraphPreview } from "../../generated/engine.js";
import { readSettings, sceneOf } from "../../settings/read.js";
import { type Attributes, writeSettings } from "../../settings/schema.js";
import { carriedOver, edgesOf } from "../../setup/graph.js";
import type { PastedGrid } from "../document/document.js";

export type Kind = NonNullable<PastedGrid["kind"]>;

export interface GraphReading {
  preview?: GraphPreview;
  attributes?: Attributes;
  /** Why it is no graph, or one that a figure cannot draw. */
  error?: Error;
}

/** `edited` is the graph whose text this is. It keeps its ends, its marks and its nodes' places. */
export function graphReadingOf(
  { text, directed }: PastedGrid,
  edited: Attributes = {},
): GraphReading {
  const reading: GraphReading = {};
  try {
    reading.preview = engine().previewGraph(text, !!directed);
    const { edges } = readSettings({ edges: edgesOf(reading.preview) });
    const old = readSettings(edited);
    const settings = {
      ...old,
      ...carriedOver(old, edges),
      scene: sceneOf({ edges: edges?.text }),
      edges,
    };
    // As the textbook does it. Only Dijkstra weighs edges.
    if (isWeighted(edges) && !old.edges) settings.search = "dijkstra";
    return { ...reading, attributes: writeSettings(settings) };
  } catch (error) {
    return { ...reading, error: error as Error };
  }
}

/** The reader gives these only after it has found a graph's shape. */
const FAULTS_OF_A_GRAPH: Fault["code"][] = [
  "negativeWeight",
  "fractionalWeight",
  "ambiguousWeight",
  "weightTooLarge",
  "noWeight",
  "noName",
  "longName",
  "tooManyEdges",
  "tooManyNodes",
];

/** What a text may be. With two, the user is asked. */
export function kindsOf({ preview, error }: GraphReading, isGrid: boolean): Kind[] {
  if (preview?.likeness === "graph") return ["graph"];
  const code = (error?.cause as Fault | undefined)?.code;
  const mayBeGraph = preview
    ? preview.likeness === "either"
    : FAULTS_OF_A_GRAPH.some((each) => each === code);
  if (!mayBeGraph) return ["grid"];
  return isGrid ? ["grid", "graph"] : ["graph"];
}
