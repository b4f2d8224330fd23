// The graph. Its figure has the path's words, with nodes for squares.

/** Its tab on the main page. */
export const page = {
  tab: "Graph",
  intro:
    "Which route takes the fewest edges? Search one layer at a time, and the first arrival is shortest. Drag a node, or either end.",
  flood:
    "How many edges away is each node? With no target, the search runs until nothing is left to reach. Drag a node, or the start.",
  others: {
    "depth-first":
      "Depth-first search follows one branch as far as it goes. It finds a route, but rarely a short one. Drag a node, or either end.",
    dijkstra:
      "When some edges cost more, take the cheapest node first and not the oldest. Drag a node, or either end.",
  },
  versus:
    "Two searches run on one clock, a node at a time. Compare their routes, and how many nodes each takes.",
  tree: "The graph hangs by its start, with a row for each move. Solid edges make the tree, and in breadth-first search no edge skips a row on the way down.",
  byNode: "By node",
  unfold: "Graph and search",
  askNode: "Ask: the next node",
  alternate: "Alternate single nodes",
  from: "From",
  to: "To",
  nowhere: "Everywhere",
  several: "Several",
  edit: "Edit the text",
  tidy: "Lay out again",
};
