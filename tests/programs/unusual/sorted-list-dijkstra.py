E = {'a': {'b': 7, 'c': 1}, 'b': {'e': 1}, 'c': {'d': 1}, 'd': {'b': 1}, 'e': {}}
todo, done = [(0, 'a')], {}
while todo:
    todo.sort(reverse=True)
    d, v = todo.pop()
    if v in done: continue
    done[v] = d
    for w, k in E[v].items(): todo.append((d + k, w))
print(done['e'])
