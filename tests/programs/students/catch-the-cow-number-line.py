from collections import deque
n,k=map(int,input().split())
LIM=2*max(n,k)+2
t=[0]*LIM
t[n]=1
d=deque([n])
while d:
    x=d.popleft()
    if x==k:
        print(t[x]-1)
        break
    for y in (x-1,x+1,x*2):
        if 0<=y<LIM and not t[y]:
            t[y]=t[x]+1
            d.append(y)
