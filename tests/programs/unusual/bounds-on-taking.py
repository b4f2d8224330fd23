from queue import Queue
maze=["S...","..#.","....",".#.E"]
q=Queue(); q.put((0,0,0)); seen=set()
while not q.empty():
    r,c,d=q.get()
    if r<0 or c<0 or r>3 or c>3 or maze[r][c]=='#' or (r,c) in seen: continue
    seen.add((r,c))
    if maze[r][c]=='E':
        print("Steps:",d); break
    q.put((r+1,c,d+1)); q.put((r-1,c,d+1)); q.put((r,c+1,d+1)); q.put((r,c-1,d+1))
