cap=[[0,1,1,0,0],[0,0,0,0,1],[0,0,0,1,0],[0,0,0,0,1],[0,0,0,0,0]]
flow=0
while True:
    par=[-1]*5; par[0]=0; st=[0]
    while st:
        u=st.pop()
        for v in range(5):
            if cap[u][v] and par[v]<0: par[v]=u; st.append(v)
    if par[4]<0: break
    v=4
    while v:
        cap[par[v]][v]-=1; cap[v][par[v]]+=1
        v=par[v]
    flow+=1
print(flow)
