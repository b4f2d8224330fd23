class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        def area(i, j):
            land = deque([(i, j)])
            size = 0
            while land:
                i, j = land.popleft()
                grid[i][j] = 0
                size += 1
                for p, q in (i-1, j), (i, j-1), (i+1, j), (i, j+1):
                    if 0 <= p < len(grid) and 0 <= q < len(grid[0]) and grid[p][q]:
                        land.append((p, q))
            return size

        best = 0
        for i in range(len(grid)):
            for j in range(len(grid[0])):
                if grid[i][j]:
                    best = max(best, area(i, j))
        return best
