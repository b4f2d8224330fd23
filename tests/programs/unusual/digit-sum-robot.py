def movingCount(m, n, k):
    seen = [[False] * n for _ in range(m)]
    q = deque([(0, 0)]); seen[0][0] = True; total = 0
    while q:
        x, y = q.popleft(); total += 1
        for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            a, b = x + dx, y + dy
            if 0 <= a < m and 0 <= b < n and sum(map(int, str(a) + str(b))) <= k and not seen[a][b]:
                seen[a][b] = True
                q.append((a, b))
    return total
