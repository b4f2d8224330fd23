class Solution:
    def highestPeak(self, isWater: List[List[int]]) -> List[List[int]]:
        m, n = len(isWater), len(isWater[0])
        res = [[-1] * n] * m
        src = []
        for i, j in product(range(m), range(n)):
            if isWater[i][j]:
                res[i][j] = 0
                src.append(i * n + j)
        ptr = 0
        while ptr < len(src):
            i, j = divmod(src[ptr], n)
            ptr += 1
            for x, y in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)):
                if 0 <= x < m and 0 <= y < n and res[x][y] < 0:
                    res[x][y] = res[i][j] + 1
                    src.append(x * n + y)
        return res
