def main():
    n, m = map(int, input().split())
    to = [[] for _ in range(n)]
    for _ in range(m):
        u, v = map(lambda s: int(s) - 1, input().split())
        to[u].append(v)
        to[v].append(u)
    hop = [-1] * n
    hop[0] = 0
    pending = [0]
    while pending:
        u = pending.pop()
        for v in to[u]:
            if hop[v] != -1:
                continue
            hop[v] = hop[u] + 1
            pending.append(v)
    print(*hop, sep="\n")


if __name__ == "__main__":
    main()
