from collections import deque
R,C=map(int,input().split())
g=[list(input()) for _ in range(R)]
q=deque()
for i in range(R):
    for j in range(C):
        if g[i][j]=='F': q.appendleft((i,j,'F',0))
        if g[i][j]=='J': q.append((i,j,'J',0))
def go():
    while q:
        r,c,w,t=q.popleft()
        for x,y in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
            if not(0<=x<R and 0<=y<C):
                if w=='J': return t+1
                continue
            if g[x][y]=='.':
                g[x][y]=w; q.append((x,y,w,t+1))
    return 'IMPOSSIBLE'
print(go())
