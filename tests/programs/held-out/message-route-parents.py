import sys

def main():
    rd = sys.stdin.buffer.readline
    n, m = map(int, rd().split())
    adj = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, rd().split())
        adj[a].append(b)
        adj[b].append(a)
    par = [0] * (n + 1)
    par[1] = 1
    order = [0] * n
    order[0] = 1
    lo, hi = 0, 1
    while lo < hi:
        u = order[lo]; lo += 1
        for v in adj[u]:
            if not par[v]:
                par[v] = u
                order[hi] = v; hi += 1
    if not par[n]:
        print("IMPOSSIBLE")
        return
    route = [n]
    while route[-1] != 1:
        route.append(par[route[-1]])
    print(len(route))
    print(*route[::-1])

main()
