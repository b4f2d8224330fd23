g = {'A': ['B', 'C'], 'B': ['F'], 'C': ['D'], 'D': ['E'], 'E': ['F'], 'F': []}
def route(s, t):
    todo = [[s]]; seen = {s}
    while todo:
        p = todo.pop()
        if p[-1] == t: return p
        for n in g[p[-1]]:
            if n not in seen:
                seen.add(n); todo.append(p + [n])
print(route('A', 'F'))
