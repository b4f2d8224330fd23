class Solution:
    def hasPath(self, maze, start, destination):
        q = deque([tuple(start)]); seen = {tuple(start)}
        while q:
            r, c = q.popleft()
            if [r, c] == destination: return True
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                a, b = r, c
                while 0 <= a + dr < len(maze) and 0 <= b + dc < len(maze[0]) and maze[a + dr][b + dc] == 0:
                    a += dr; b += dc
                if (a, b) not in seen:
                    seen.add((a, b)); q.append((a, b))
        return False
