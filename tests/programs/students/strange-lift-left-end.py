# 奇怪的电梯
from collections import deque
n, a, b = map(int, input().split())
k = [0] + [int(i) for i in input().split()]
book = [False] * (n + 1)
book[a] = True
dui = deque()
dui.appendleft({'floor': a, 'cnt': 0})
res = -1
while len(dui):
    now = dui.pop()   # 左进右出
    if now['floor'] == b:
        res = now['cnt']
        break
    for sign in (1, -1):
        f = now['floor'] + sign * k[now['floor']]
        if 1 <= f <= n and not book[f]:
            book[f] = True
            dui.appendleft({'floor': f, 'cnt': now['cnt'] + 1})
print(res)
