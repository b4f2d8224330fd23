class Node:
    def __init__(self, state, parent, action):
        self.state, self.parent, self.action = state, parent, action
class Frontier:
    def __init__(self): self.frontier = []
    def add(self, node): self.frontier.append(node)
    def has(self, s): return any(n.state == s for n in self.frontier)
    def empty(self): return len(self.frontier) == 0
    def remove(self):
        node = self.frontier[0]
        self.frontier = self.frontier[1:]
        return node
text = ["##   #", "## # #", "#B # #", "# ## #", "    A#"]
walls = [[ch == '#' for ch in row] for row in text]
f = Frontier(); f.add(Node((4, 4), None, None)); explored = set()
while True:
    if f.empty(): raise Exception("no solution")
    node = f.remove()
    if node.state == (2, 1): break
    explored.add(node.state)
    r, c = node.state
    for act, (a, b) in [("up", (r-1, c)), ("down", (r+1, c)), ("left", (r, c-1)), ("right", (r, c+1))]:
        if 0 <= a < 5 and 0 <= b < 6 and not walls[a][b] and not f.has((a, b)) and (a, b) not in explored:
            f.add(Node((a, b), node, act))
acts = []
while node.parent: acts.append(node.action); node = node.parent
print(acts[::-1])
