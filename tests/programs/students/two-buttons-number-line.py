n, m = map(int, input().split())
used = [False] * 201
a = [(n, 0)]
p = 0
while a[p][0] != m:
    x, c = a[p]
    p += 1
    for y in x * 2, x - 1:
        if 0 < y <= 200 and not used[y]:
            used[y] == True
            a.append((y, c + 1))
print(a[p][1])
