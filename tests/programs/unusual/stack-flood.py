n = int(input()); g = [list(map(int, input())) for _ in range(n)]
sizes = []
for i in range(n):
    for j in range(n):
        if g[i][j]:
            g[i][j] = 0; st = [(i, j)]; k = 0
            while st:
                x, y = st.pop(); k += 1
                for a, b in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
                    if 0 <= a < n and 0 <= b < n and g[a][b]:
                        g[a][b] = 0; st.append((a, b))
            sizes.append(k)
print(len(sizes), *sorted(sizes))
