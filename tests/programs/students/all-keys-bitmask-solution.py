class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        m, n = len(grid), len(grid[0])
        want = 0
        for i, row in enumerate(grid):
            for j, ch in enumerate(row):
                if ch == '@':
                    si, sj = i, j
                elif ch.islower():
                    want |= 1 << (ord(ch) - 97)
        steps = {(si, sj, 0): 0}
        q = deque(steps)
        while q:
            state = q.popleft()
            i, j, keys = state
            for a, b in pairwise((-1, 0, 1, 0, -1)):
                x, y, k = i + a, j + b, keys
                if not (0 <= x < m and 0 <= y < n):
                    continue
                ch = grid[x][y]
                if ch == '#' or (ch.isupper() and not k >> (ord(ch) - 65) & 1):
                    continue
                if ch.islower():
                    k |= 1 << (ord(ch) - 97)
                if k == want:
                    return steps[state] + 1
                if (x, y, k) not in steps:
                    steps[x, y, k] = steps[state] + 1
                    q.append((x, y, k))
        return -1
