from collections import deque

def main():
    n, m = map(int, input().split())
    vault = [input() for _ in range(n)]
    r0 = [i for i in range(n) if 'S' in vault[i]][0]
    c0 = vault[r0].index('S')
    states = deque([(r0, c0, False, 0)])
    been = set()
    while states:
        r, c, key, t = states.popleft()
        if vault[r][c] == 'E':
            return t
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if not (0 <= a < n and 0 <= b < m) or vault[a][b] == '#':
                continue
            if vault[a][b] == 'D' and not key:
                continue
            has = key or vault[a][b] == 'K'
            tag = (a, b)
            if tag not in been:
                been.add(tag)
                states.append((a, b, has, t + 1))
    return -1

print(main())
