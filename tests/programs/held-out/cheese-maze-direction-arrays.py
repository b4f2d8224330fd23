import queue

dx = [0, 0, 1, 1]
dy = [1, -1, 0, 0]

def bfs(x, y):
    q = queue.Queue()
    q.put((0, x, y))
    flag[x][y] = 1
    while not q.empty():
        s, x, y = q.get()
        if a[x][y] == 'E':
            return s
        for i in range(4):
            tx = x + dx[i]; ty = y + dy[i]
            if 0 <= tx < r and 0 <= ty < c and a[tx][ty] != '#' and flag[tx][ty] == 0:
                flag[tx][ty] = 1
                q.put((s + 1, tx, ty))
    return "oop!"

r, c = map(int, input().split())
a = [input() for i in range(r)]
flag = [[0] * c for i in range(r)]
for i in range(r):
    if 'S' in a[i]:
        print(bfs(i, a[i].index('S')))
