N, M, *E = map(int, open(0).read().split())
G = [set() for _ in range(N + 1)]
for a, b in zip(E[::2], E[1::2]):
    G[a].add(b)
    G[b].add(a)

def score(s):
    far = {s: 0}
    L = [s]
    i = 0
    while i < len(L):
        for w in sorted(G[L[i]]):
            if w not in far:
                far[w] = far[L[i]] + 1
                L.append(w)
        i += 1
    return sum(far.values())

print(min(range(1, N + 1), key=score))
