n, m = map(int, input().split())
yard = [list(input()) for _ in range(n)]

def drain(i, j):
    wet = [(i, j)]
    yard[i][j] = '.'
    for a, b in wet:
        for da in (-1, 0, 1):
            for db in (-1, 0, 1):
                try:
                    if yard[a + da][b + db] == 'W':
                        yard[a + da][b + db] = '.'
                        wet.append((a + da, b + db))
                except IndexError:
                    pass

k = 0
for i in range(n):
    for j in range(m):
        if yard[i][j] == 'W':
            drain(i, j)
            k += 1
print(k)
