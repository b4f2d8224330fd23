import queue

n, m = [int(t) for t in input().split()]
lab = []
for i in range(n):
    lab.append(list(input()))
    if 'A' in lab[i]:
        begin = (i, lab[i].index('A'))

moves = {'D': (1, 0), 'U': (-1, 0), 'R': (0, 1), 'L': (0, -1)}
waiting = queue.Queue()
waiting.put((begin, ""))
lab[begin[0]][begin[1]] = '#'
found = None
while not waiting.empty() and found is None:
    (r, c), route = waiting.get()
    for letter, (dr, dc) in moves.items():
        rr = r + dr
        cc = c + dc
        if rr < 0 or cc < 0 or rr == n or cc == m:
            continue
        if lab[rr][cc] == 'B':
            found = route + letter
            break
        if lab[rr][cc] == '.':
            lab[rr][cc] = '#'
            waiting.put(((rr, cc), route + letter))

if found is None:
    print("NO")
else:
    print("YES")
    print(len(found))
    print(found)
