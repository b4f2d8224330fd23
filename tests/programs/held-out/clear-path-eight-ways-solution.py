class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1
        q = deque([(0, 0, 1)])
        grid[0][0] = 1
        while q:
            i, j, length = q.popleft()
            if i == j == n - 1:
                return length
            for x in range(max(0, i - 1), min(n, i + 2)):
                for y in range(max(0, j - 1), min(n, j + 2)):
                    if not grid[x][y]:
                        grid[x][y] = 1
                        q.append((x, y, length + 1))
        return -1
