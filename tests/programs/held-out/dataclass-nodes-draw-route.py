from collections import deque
from dataclasses import dataclass
from typing import Optional


@dataclass
class Node:
    row: int
    col: int
    parent: Optional["Node"] = None


class Maze:
    def __init__(self, lines):
        self.cells = [list(line) for line in lines]
        self.height = len(self.cells)
        self.width = len(self.cells[0])

    def locate(self, symbol):
        for r, line in enumerate(self.cells):
            if symbol in line:
                return r, line.index(symbol)

    def neighbours(self, node):
        for r, c in [(node.row - 1, node.col), (node.row, node.col + 1),
                     (node.row + 1, node.col), (node.row, node.col - 1)]:
            if 0 <= r < self.height and 0 <= c < self.width and self.cells[r][c] != "+":
                yield Node(r, c, node)

    def solve(self):
        first = Node(*self.locate("A"))
        self.frontier = deque([first])
        self.explored = {(first.row, first.col)}
        while self.frontier:
            node = self.frontier.popleft()
            if self.cells[node.row][node.col] == "B":
                return node
            for child in self.neighbours(node):
                if (child.row, child.col) not in self.explored:
                    self.explored.add((child.row, child.col))
                    self.frontier.append(child)
        return None


if __name__ == "__main__":
    maze = Maze(["+++++++++++",
                 "+A  +     +",
                 "+ + + +++ +",
                 "+ +   +   +",
                 "+ +++++ +++",
                 "+    +   B+",
                 "+++++++++++"])
    last = maze.solve()
    if last is None:
        print("No solution")
    else:
        last = last.parent
        while last.parent:
            maze.cells[last.row][last.col] = "*"
            last = last.parent
        for line in maze.cells:
            print("".join(line))
