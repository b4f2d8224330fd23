from collections import deque

LEVEL = [
    "P.W....",
    "..W.WW.",
    "..W..W.",
    "....WW.",
    ".WW....",
    "...W.W.",
    ".W...WC",
]
SIZE = 7

def walkable(x, y):
    if x < 0 or y < 0 or x >= SIZE or y >= SIZE:
        return False
    return LEVEL[x][y] != "W"

def route_to_coin(player):
    options = deque([[player]])
    touched = {player}
    while options:
        route = options.popleft()
        x, y = route[-1]
        if LEVEL[y][x] == "C":
            return route
        for tile in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:
            if walkable(*tile) and tile not in touched:
                touched.add(tile)
                options.append(route + [tile])

for x, y in route_to_coin((0, 0)):
    print("x =", x, "y =", y)
