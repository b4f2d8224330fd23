n, m = map(int, input().split())
mp = [' ' * (m + 1)]
for _ in range(n):
    mp.append(' ' + input())   # 下标从1开始
x1, y1, x2, y2 = map(int, input().split())
qx = [0] * 200
qy = [0] * 200
bs = [[-1] * (m + 2) for _ in range(n + 2)]   # 步数
head = tail = 0
qx[tail] = x1
qy[tail] = y1
tail += 1
bs[x1][y1] = 0
while head < tail:
    for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
        x = qx[head] + a
        y = qy[head] + b
        if x >= 1 and x <= n and y >= 1 and y < m and mp[x][y] == '.' and bs[x][y] < 0:
            bs[x][y] = bs[qx[head]][qy[head]] + 1
            qx[tail] = x
            qy[tail] = y
            tail += 1
    head += 1
print(bs[x2][y2])
