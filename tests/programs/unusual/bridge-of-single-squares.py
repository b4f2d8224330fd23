class Solution:
    def shortestBridge(self, grid):
        n=len(grid); q=deque()
        def dfs(r,c):
            if 0<=r<n and 0<=c<n and grid[r][c]==1:
                grid[r][c]=2; q.append((r,c,0))
                dfs(r+1,c);dfs(r-1,c);dfs(r,c+1);dfs(r,c-1)
        dfs(*next((i,j) for i in range(n) for j in range(n) if grid[i][j]))
        while q:
            r,c,d=q.popleft()
            for x,y in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
                if 0<=x<n and 0<=y<n:
                    if grid[x][y]==1: return d
                    if grid[x][y]==0: grid[x][y]=2; q.append((x,y,d+1))
