from collections import deque

small, large, wanted = map(int, input().split())

steps = {(0, 0): 0}
queue = deque([(0, 0)])
while queue:
    a, b = queue.popleft()
    if (a, b) == (0, wanted):
        print(steps[a, b])
        break
    right, left = min(a, large - b), min(b, small - a)
    filled = [(small, b), (a, large)]
    emptied = [(0, b), (a, 0)]
    poured = [(a - right, b + right), (a + left, b - left)]
    for jugs in filled + emptied + poured:
        if jugs not in steps:
            steps[jugs] = steps[a, b] + 1
            queue.append(jugs)
