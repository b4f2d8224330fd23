class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid); q = deque([(0, 0, 1)]); grid[0][0] = 1
        while q:
            r, c, d = q.popleft()
            if r == c == n - 1: return d
            for a in range(r - 1, r + 2):
                for b in range(c - 1, c + 2):
                    if 0 <= a < n and 0 <= b < n and not grid[a][b]:
                        grid[a][b] = 1; q.append((a, b, d + 1))
        return -1
