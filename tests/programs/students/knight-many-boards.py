from collections import deque
import sys

step = [(-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (1, -2)]
nums = list(map(int, sys.stdin.buffer.read().split()))
for tc in range(nums[0]):
    l, sr, sc, er, ec = nums[1 + tc * 5: 6 + tc * 5]
    chess = [[0] * l for _ in range(l)]
    chess[sr][sc] = 1
    dq = deque([(sr, sc)])
    while dq:
        r, c = dq.popleft()
        if (r, c) == (er, ec):
            break
        for a, b in step:
            if 0 <= r + a < l and 0 <= c + b < l and not chess[r + a][c + b]:
                chess[r + a][c + b] = chess[r][c] + 1
                dq.append((r + a, c + b))
    print(chess[er][ec] - 1)
