import os, sys, io, atexit
input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
buf = io.StringIO(); sys.stdout = buf
atexit.register(lambda: sys.__stdout__.write(buf.getvalue()))
sys.setrecursionlimit(10 ** 6)
h, w = map(int, input().split())
s = b'#' * (w + 2) + b''.join(b'#' + input().strip() + b'#' for _ in range(h)) + b'#' * (w + 2)
w += 2; d = [-1] * len(s); d[w + 1] = 0; q = [w + 1]
for v in q:
    for u in v + 1, v - 1, v + w, v - w:
        if s[u] == 46 and d[u] < 0:
            d[u] = d[v] + 1; q += u,
print(max(d))
