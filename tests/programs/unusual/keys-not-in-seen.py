from collections import deque
class Solution:
    def shortestPathAllKeys(self, grid):
        m,n=len(grid),len(grid[0]); full=0
        for i in range(m):
            for j in range(n):
                if grid[i][j]=='@': s=(i,j)
                if grid[i][j].islower(): full|=1<<(ord(grid[i][j])-97)
        q=deque([(s[0],s[1],0,0)]); seen={(s[0],s[1],0)}
        while q:
            r,c,k,d=q.popleft()
            if k==full: return d
            for dr,dc in ((0,1),(1,0),(0,-1),(-1,0)):
                x,y=r+dr,c+dc
                if not(0<=x<m and 0<=y<n) or grid[x][y]=='#': continue
                ch=grid[x][y]; nk=k
                if ch.isupper() and not k>>(ord(ch)-65)&1: continue
                if ch.islower(): nk|=1<<(ord(ch)-97)
                if (x,y) not in seen:
                    seen.add((x,y))
                    q.append((x,y,nk,d+1))
        return -1
