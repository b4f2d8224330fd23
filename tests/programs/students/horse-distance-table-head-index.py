n,m,x,y=map(int,input().split())
ans=[[-1]*(m+1) for i in range(n+1)]
fx=[(1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1)] #马的八个方向
dl=[[x,y,0]]
ans[x][y]=0
tou=0
while tou<len(dl):
    a,b,bu=dl[tou]
    tou+=1
    for p,q in fx:
        if 1<=a+p<=n and 1<=b+q<=m and ans[a+p][b+q]==-1:
            ans[a+p][b+q]=bu+1
            dl.append([a+p,b+q,bu+1])
#输出
for i in range(1,n+1):
    print(''.join('%-5d'%v for v in ans[i][1:]))
