from collections import deque

n, m = map(int, input().split())
matrix = []
for i in range(n):
    matrix.append(input().split())

steps = [[None] * m for i in range(n)]
steps[0][0] = 0
line = deque([(0, 0)])
while line:
    i, j = line.popleft()
    for k, l in ((i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)):
        if k < 0 or l < 0 or k > n - 1 or l > m - 1:
            continue
        if matrix[k][l] == 1:   # wall
            continue
        if steps[k][l] is None:
            steps[k][l] = steps[i][j] + 1
            line.append((k, l))

print(steps[n - 1][m - 1])
