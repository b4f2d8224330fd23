adj = {1: [2, 3], 2: [1, 4, 5], 3: [1, 6], 4: [2], 5: [2, 7], 6: [3], 7: [5]}
depth = {1: 0}; st = [1]
while st:
    v = st.pop()
    for w in adj[v]:
        if w not in depth:
            depth[w] = depth[v] + 1; st.append(w)
print(max(depth.values()))
