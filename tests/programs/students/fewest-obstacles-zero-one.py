class Solution:
    def minimumObstacles(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        dis = [[inf] * n for _ in range(m)]
        dis[0][0] = 0
        q = deque([(0, 0)])
        while q:
            i, j = q.popleft()
            for x, y in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                if 0 <= x < m and 0 <= y < n:
                    w = grid[x][y]
                    if dis[i][j] + w < dis[x][y]:
                        dis[x][y] = dis[i][j] + w
                        if w == 0:
                            q.appendleft((x, y))  # 边权为 0 放队首
                        else:
                            q.append((x, y))
        return dis[-1][-1]
