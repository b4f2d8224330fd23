// A pasted text as a graph, and whether it is one. It needs no browser.

import { isWeighted } from "../../board/graph.js";
import { engine } from "../../engine/slot.js";
import type { Fault, GraphPreview } from "../../generated/engine.js";
import { readSettings, sceneOf } from "../../settings/read.js";
import { type Attributes, writeSettings } from "../../settings/schema.js";
import { carriedOver, edgesOf } from "../../setup/graph.js";
import { isLong } from "../aside/aside.js";
import type { PastedGrid } from "../document/document.js";

export type Kind = NonNullable<PastedGrid["kind"]>;

export interface GraphReading {
  preview?: GraphPreview;
  attributes?: Attributes;
  /** The nodes that it no longer has, of those that had a piece or a mark. */
  gone?: string[];
  /** Why it is no graph, or one that a figure cannot draw. */
  error?: Error;
}

/** `edited` is the graph whose text this is. It keeps its ends, its marks and its nodes' places. */
export function graphReadingOf(
  { text, directed }: PastedGrid,
  edited: Attributes = {},
  read = (): GraphPreview => engine().previewGraph(text, !!directed),
): GraphReading {
  const reading: GraphReading = {};
  try {
    reading.preview = read();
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
    const used = [old.from, old.to, ...(old.marks ?? []).map(({ squares }) => squares)].flatMap(
      (squares) => squares ?? [],
    );
    const names = new Set(used.map(([node]) => old.edges?.names[node] ?? ""));
    const gone = [...names].filter((name) => !edges?.names.includes(name));
    return { ...reading, attributes: writeSettings(settings), gone };
  } catch (error) {
    return { ...reading, error: error as Error };
  }
}

/** Whether a text is how this graph was pasted, and can be edited. A size line would cut new edges off. */
export function isTextOf(edges: string | undefined, pasted: PastedGrid): boolean {
  // No text area shows such a one, and reading it would hold the page.
  if (isLong(pasted.text)) return false;
  const { attributes, preview } = graphReadingOf(pasted);
  const hasSize = preview?.notes.some(({ values }) => values.code === "counts");
  return !!attributes && attributes.edges === edges && !hasSize;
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
