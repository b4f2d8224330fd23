from collections import deque
A, B, want = map(int, input().split())
cnt = {(0, 0): 0}
st = deque([(0, 0)])
ans = -1
while st:
    a, b = st.popleft()
    if a == want or b == want:
        ans = cnt[a, b]
        break
    nxt = [(A, b), (a, B), (0, b), (a, 0)]
    # A into B
    x = max(0, a - (B - b))
    y = min(B, b + x)
    nxt.append((x, y))
    # B into A
    nxt.append((min(A, a + b), max(0, b - (A - a))))
    for s in nxt:
        if s not in cnt:
            cnt[s] = cnt[a, b] + 1
            st.append(s)
print(ans)
