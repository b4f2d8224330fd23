rows = open(0).read().split()
ok = {(i, j) for i, r in enumerate(rows) for j, v in enumerate(r) if v != 'x'}
find = lambda ch: next((i, r.index(ch)) for i, r in enumerate(rows) if ch in r)
K, T = find('K'), find('T')

around = [(a, b) for a in range(-1, 2) for b in range(-1, 1) if a or b]
ring = {K}
ok.remove(K)
n = 0
while ring and T not in ring:
    ring = {(i + a, j + b) for i, j in ring for a, b in around} & ok
    ok -= ring
    n += 1
print(n if ring else -1)
