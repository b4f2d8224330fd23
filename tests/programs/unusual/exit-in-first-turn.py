class Solution:
    def nearestExit(self, maze, entrance):
        m,n=len(maze),len(maze[0]); q=deque([(*entrance,0)]); maze[entrance[0]][entrance[1]]='+'
        while q:
            r,c,d=q.popleft()
            for x,y in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
                if 0<=x<m and 0<=y<n and maze[x][y]=='.':
                    if x in (0,m-1) or y in (0,n-1): return d+1
                    maze[x][y]='+'; q.append((x,y,d+1))
        return -1
