h,w,*s=open(0).read().split()
w=int(w)+2
g="#"*w+"".join("#"+r+"#"for r in s)+"#"*w
p=g.find("S")
D=[-1]*len(g);D[p]=0
Q=[p]
for u in Q:
  for v in u-1,u+1,u-w,u+w:
    if g[v]!="#"and D[v]<0:D[v]=D[u]+1;Q.append(v)
print(D[g.find("G")])
