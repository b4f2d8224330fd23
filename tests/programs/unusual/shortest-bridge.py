class Solution:
    def shortestBridge(self, grid):
        n = len(grid)
        i, j = next((i, j) for i in range(n) for j in range(n) if grid[i][j])
        q = deque([(i, j)]); grid[i][j] = 2; isl = []
        while q:
            x, y = q.popleft(); isl.append((x, y))
            for a, b in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
                if 0 <= a < n and 0 <= b < n and grid[a][b] == 1:
                    grid[a][b] = 2; q.append((a, b))
        step = 0
        while isl:
            nxt = []
            for x, y in isl:
                for a, b in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
                    if 0 <= a < n and 0 <= b < n:
                        if grid[a][b] == 1: return step
                        if grid[a][b] == 0:
                            grid[a][b] = 2; nxt.append((a, b))
            isl = nxt; step += 1
