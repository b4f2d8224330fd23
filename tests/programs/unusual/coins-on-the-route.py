from collections import deque
g=["Sc.c..",".####c","c.c.cT"]
q=deque([(0,0)]); parent={(0,0):None}
while q:
    at=q.popleft(); r,c=at
    if g[r][c]=='T': break
    for x,y in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
        if 0<=x<3 and 0<=y<6 and g[x][y]!='#' and (x,y) not in parent:
            parent[x,y]=at; q.append((x,y))
coins=0
while at:
    if g[at[0]][at[1]]=='c': coins+=1
    at=parent[at]
print(coins)
