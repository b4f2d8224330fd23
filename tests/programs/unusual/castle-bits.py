from collections import deque
g = [[11, 6, 11, 6], [7, 9, 6, 13], [1, 10, 12, 15], [13, 11, 10, 14]]
seen = [[0] * 4 for _ in g]; sizes = []
for i in range(4):
    for j in range(4):
        if not seen[i][j]:
            seen[i][j] = 1; room = [(i, j)]
            for r, c in room:
                for k, (a, b) in enumerate([(0, -1), (-1, 0), (0, 1), (1, 0)]):
                    if not g[r][c] >> k & 1 and 0 <= r + a < 4 and 0 <= c + b < 4 and not seen[r + a][c + b]:
                        seen[r + a][c + b] = 1; room.append((r + a, c + b))
            sizes.append(len(room))
print(sizes)
