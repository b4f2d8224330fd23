from collections import deque
maze = ["S..#..", ".#.#..", ".#....", "...##E"]
q = deque([(0, 0, 0)]); seen = set()
while q:
    r, c, d = q.popleft()
    if not (0 <= r < 4 and 0 <= c < 6) or maze[r][c] == '#' or (r, c) in seen:
        continue
    seen.add((r, c))
    if maze[r][c] == 'E':
        print(d); break
    q.extend([(r+1, c, d+1), (r-1, c, d+1), (r, c+1, d+1), (r, c-1, d+1)])
