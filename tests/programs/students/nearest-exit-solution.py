class Solution:
    def nearestExit(self, maze: List[List[str]], entrance: List[int]) -> int:
        R, C = len(maze), len(maze[0])
        er, ec = entrance
        maze[er][ec] = '+'
        dq = deque()
        dq.append([er, ec, 0])
        while dq:
            r, c, s = dq.pop()
            for dr, dc in ((-1, 0), (0, -1), (1, 0), (0, 1)):
                nr, nc = r + dr, c + dc
                if 0 <= nr < R and 0 <= nc < C and maze[nr][nc] == '.':
                    if nr in (0, R - 1) or nc in (0, C - 1):
                        return s + 1
                    maze[nr][nc] = '+'
                    dq.append([nr, nc, s + 1])
        return -1
