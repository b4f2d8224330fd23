n = int(input())
k = int(input())
net = [[0] * (n + 1) for _ in range(n + 1)]
for _ in range(k):
    a, b = map(int, input().split())
    net[a][b] = net[b][a] = 1

sick = [1]
front = 0
while front < len(sick):
    pc = sick[front]
    fresh = [o for o in range(1, n + 1) if net[pc][o] and o not in sick]
    if fresh:
        sick.extend(fresh)
        front += 1
print(len(sick) - 1)
