import collections

def find_treasure(grid, start):
    width, height = len(grid[0]), len(grid)
    paths = collections.deque([[tuple(start)]])
    seen = set()
    while paths:
        path = paths.popleft()
        x, y = path[-1]
        if grid[y][x] == "$":
            return path
        for x2, y2 in ((x+1, y), (x-1, y), (x, y+1), (x, y-1)):
            if 0 <= x2 < width and 0 <= y2 < height and grid[y2][x2] != "~" and (x2, y2) not in seen:
                paths.append(path + [(x2, y2)])
                seen.add((x2, y2))
    return []
