// The gallery's cards, in order. Their titles and captions are in `words/`.

import type { Attributes } from "../settings/schema.js";
import type { PageWords } from "../words/en/site.js";

export type ExampleName = keyof PageWords["examples"];

export interface Example {
  attributes: Attributes;
  /** What its picture changes. Without a `step`, the picture shows the answer. */
  pictured?: Attributes;
  /** Its card takes two columns and two rows. */
  large?: boolean;
}

export const EXAMPLES: Record<ExampleName, Example> = {
  octagon: {
    attributes: { scene: "path", board: "151x101", from: "75,50", to: "121,51", search: "one-way" },
    pictured: { step: "22" },
  },
  maze: {
    attributes: {
      scene: "path",
      board: "25x17",
      from: "m9",
      to: "a1",
      piece: "0,1",
      search: "one-way",
      walls: "maze:7",
    },
    pictured: { step: "64" },
  },
  "two-ends": {
    attributes: {
      scene: "path",
      board: "43x55",
      from: "21,22",
      to: "21,42",
      piece: "0,1",
      search: "compare",
    },
  },
  fire: {
    attributes: {
      scene: "escape",
      board: "30x20",
      from: "18,8",
      fire: "3,13",
      to: "28,16",
      walls: "scatter:16:5",
    },
    pictured: { step: "8" },
  },
  million: {
    attributes: {
      scene: "rescue",
      board: "1000",
      king: "300,400",
      knight: "820,640",
      deadline: "200",
      walls: "480,250-495,640 640,720-900,735 120,640-330,655",
    },
  },
  "many-starts": {
    attributes: {
      scene: "path",
      board: "30x20",
      axes: "row-col",
      from: "3,4;15,7;5,17;16,24;2,27",
      piece: "0,1",
      walls: "0,11-8,11 12,14-19,14 9,19-9,26 10,2-10,7",
    },
    pictured: { step: "5" },
  },
  "depth-first": {
    attributes: {
      scene: "path",
      board: "7x9",
      from: "b2",
      to: "f2",
      piece: "0,1",
      search: "one-way",
      versus: "depth-first",
    },
  },
  mud: {
    attributes: {
      scene: "path",
      board: "7x9",
      from: "d1",
      to: "d9",
      piece: "0,1",
      search: "one-way",
      versus: "dijkstra",
      mud: "b3-f7",
    },
  },
  "a-star": {
    attributes: {
      scene: "path",
      board: "15x19",
      from: "h7",
      to: "h17",
      piece: "0,1",
      search: "dijkstra",
      versus: "a-star",
      mud: "f12-j13",
    },
  },
  tree: {
    attributes: {
      scene: "path",
      board: "4",
      from: "b2",
      piece: "0,1",
      view: "tree",
      parents: "",
      by: "square",
      panels: "queue code",
      code: "python",
    },
  },
  ladder: {
    attributes: {
      scene: "graph",
      edges: [
        "dusk-desk; dusk-duck; dusk-dunk; dusk-tusk; desk-deck; duck-deck; duck-dunk",
        "dunk-dank; tusk-task; task-tank; tank-dank; dank-dark; dark-bark; dark-darn",
        "bark-barn; barn-darn; barn-yarn; darn-yarn; darn-dawn; yarn-yawn; yawn-dawn",
      ].join("; "),
      from: "dusk",
      to: "dawn",
    },
    large: true,
  },
  fares: {
    attributes: {
      scene: "graph",
      edges: [
        "LIS-LHR=140; LIS-MAD=30; MAD-LHR=90; MAD-FCO=40",
        "LHR-ATH=170; LHR-VIE=80; FCO-VIE=30; VIE-ATH=50",
      ].join("; "),
      from: "LIS",
      to: "ATH",
      search: "one-way",
      versus: "dijkstra",
    },
    // Two graphs would be too small to read on a card.
    pictured: { search: "dijkstra", versus: undefined },
  },
  routes: {
    attributes: {
      scene: "path",
      board: "6x4",
      from: "a1",
      piece: "0,1",
      numbers: "routes",
    },
    pictured: { numbers: "routes" },
  },
  "no-way-back": {
    attributes: {
      scene: "path",
      board: "30x20",
      from: "7,10",
      to: "22,10",
      moves: "1,0;0,1;-1,-1",
      search: "two-way",
    },
  },
  horse: {
    attributes: {
      scene: "path",
      board: "7x5",
      from: "c2",
      to: "e3",
      piece: "horse",
      search: "one-way",
      walls: "d2 c3",
    },
    pictured: { step: "1" },
  },
  parity: {
    attributes: {
      scene: "rescue",
      board: "24x16",
      king: "d8",
      knight: "r9",
      view: "exact",
      by: "layer",
    },
    pictured: { step: "3" },
  },
  far: {
    attributes: { scene: "infinite", from: "-4000000,1000000", to: "6000000,3500000" },
    pictured: { step: "2" },
  },
};

export const EXAMPLE_NAMES = Object.keys(EXAMPLES) as ExampleName[];

export const PICTURE_SIZE = { width: 360, height: 240 };

/** From the site's folder. */
export const pictureFile = (name: ExampleName, theme: "light" | "dark"): string =>
  `gallery/${name}.${theme}.svg`;
