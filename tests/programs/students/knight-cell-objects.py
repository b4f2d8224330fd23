class Cell:
    def __init__(self, x, y, dist):
        self.x = x
        self.y = y
        self.dist = dist

def inside(x, y, N):
    return 1 <= x <= N and 1 <= y <= N

def knightSteps(src, dst, N):
    mx = [1, 2, 2, 1, -1, -2, -2, -1]
    my = [2, 1, -1, -2, -2, -1, 1, 2]
    been = [[0 for i in range(N + 1)] for j in range(N + 1)]
    been[src[0]][src[1]] = 1
    cells = [Cell(src[0], src[1], 0)]
    while cells:
        t = cells.pop(0)
        if [t.x, t.y] == dst:
            return t.dist
        for k in range(8):
            x = t.x + mx[k]
            y = t.y + my[k]
            if inside(x, y, N) and been[x][y] == 0:
                been[t.x][t.y] = 1
                cells.append(Cell(x, y, t.dist + 1))

if __name__ == '__main__':
    print(knightSteps([1, 1], [8, 8], 8))
