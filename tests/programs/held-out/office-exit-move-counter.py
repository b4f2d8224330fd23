from collections import deque

h, w = map(int, input().split())
office = [input() for _ in range(h)]
for y in range(h):
    for x in range(w):
        if office[y][x] == 'S':
            start = (x, y)

to_check = deque([start])
checked = {start}
moves = 0
while to_check:
    x, y = to_check.popleft()
    if office[y][x] == 'E':
        print(moves)
        break
    moves += 1
    for spot in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
        if spot in checked:
            continue
        if 0 <= spot[0] < w and 0 <= spot[1] < h and office[spot[1]][spot[0]] != '#':
            checked.add(spot)
            to_check.append(spot)
else:
    print(-1)
