from collections import deque
maze=open(0).read().split()
rows,cols=len(maze),len(maze[0])
q=deque([(0,0,0)]); seen={(0,0)}
while q:
    r,c,d=q.popleft()
    for x,y in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
        if 0<=x<rows and 0<=y<cols and maze[x][y]!='#' and (x,y) not in seen:
            if maze[x][y]=='*': print(d+1); exit()
            seen.add((x,y)); q.append((x,y,d+1))
