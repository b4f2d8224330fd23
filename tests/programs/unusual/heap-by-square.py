import heapq
g = [".....", ".###.", ".#...", ".#.##", "....."]
h = [(4, 0, 0)]; seen = {(4, 0)}
while h:
    r, c, d = heapq.heappop(h)
    if (r, c) == (4, 4): print(d); break
    for a, b in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
        if 0 <= a < 5 and 0 <= b < 5 and g[a][b] == '.' and (a, b) not in seen:
            seen.add((a, b)); heapq.heappush(h, (a, b, d + 1))
