class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        bad = [(i, j) for i in range(m) for j in range(n) if grid[i][j] == 2]
        minute = 0
        while True:
            new = []  # 这一分钟新腐烂的橘子
            for i, j in bad:
                for x, y in [(i, j - 1), (i, j + 1), (i - 1, j), (i + 1, j)]:
                    if x < 0 or x >= m or x < 0 or y >= n:
                        continue
                    if grid[x][y] == 1:
                        grid[x][y] = 2
                        new.append((x, y))
            if not new:
                break
            bad = new
            minute += 1
        return -1 if any(1 in r for r in grid) else minute
