// The gallery's examples.

export const examples = {
  octagon: {
    title: "The knight's octagon",
    caption:
      "A {1 knight} jumps in eight directions, so far from its start the wave has eight straight sides.",
  },
  maze: {
    title: "A maze, every fork at once",
    caption: "At each fork the wave takes every branch, so it never has to guess.",
  },
  "two-ends": {
    title: "Two ends beat one",
    caption:
      "Two small waves meet halfway, and visit about half the squares that one large wave needs.",
  },
  fire: {
    title: "Outrun the fire",
    caption:
      "Two searches race. The {0 runner} may step only where the {1 fire} has not been. Drag the fire closer, until there is no way out.",
  },
  million: {
    title: "A million squares",
    caption: "Drag a piece: the whole search runs again as you move.",
  },
  "many-starts": {
    title: "Many starts, one search",
    caption:
      "Five starts share layer 0. One flood gives each square its distance to the nearest of them.",
  },
  "depth-first": {
    title: "BFS goes straight, DFS wanders",
    caption:
      "Both reach the flag. Only the search that finishes each layer first can promise a short route.",
  },
  mud: {
    title: "BFS wades, Dijkstra goes around",
    caption: "BFS counts moves, so it goes straight through the mud. Dijkstra counts cost.",
  },
  "a-star": {
    title: "Dijkstra spreads, A* aims",
    caption:
      "Both find a cheapest route. An estimate of the moves still to go spares A* most of the board.",
  },
  tree: {
    title: "A board, lifted into a tree",
    caption:
      "Each square hangs from the one that first reached it, and each layer is a row. The other moves are faint.",
  },
  ladder: {
    title: "From dusk to dawn, a letter at a time",
    caption:
      "Words that differ in one letter are neighbours. The search needs no board to find the shortest ladder among them.",
  },
  fares: {
    title: "Fewest flights, or lowest fare",
    caption:
      "From Lisbon to Athens, at made-up fares. BFS takes two flights. Dijkstra takes four, and pays less than half as much.",
  },
  routes: {
    title: "Counting shortest routes",
    caption:
      "A square has as many shortest routes as the squares before it have together. Here that is Pascal's triangle.",
  },
  "no-way-back": {
    title: "Moves with no way back",
    caption:
      "None of these three moves can be taken back, so the search from the target follows them in reverse.",
  },
  horse: {
    title: "A wall trips the horse",
    caption:
      "A knight would be there in one jump. The xiangqi horse cannot jump past a wall that stands beside it.",
  },
  parity: {
    title: "A knight's wave is chequered",
    caption:
      "This shows only where each can be after exactly this many moves. Every square of the {1 knight} has the same colour, and one move later the other.",
  },
  far: {
    title: "Ten million apart",
    caption:
      "Two straight runs of jumps cover nearly the whole way, and the search at the end is as small as ever.",
  },
};
