campus = {
    'Gate': ['Library', 'Gym'],
    'Library': ['Gate', 'Lab', 'Cafe'],
    'Gym': ['Gate', 'Cafe', 'Pool'],
    'Lab': ['Library', 'Dorm'],
    'Cafe': ['Library', 'Gym', 'Dorm'],
    'Pool': ['Gym'],
    'Dorm': ['Lab', 'Cafe'],
}

visited = []   # places we know about
queue = []

def bfs(visited, graph, node):
  visited.append(node)
  queue.append(node)
  while queue:
    m = queue[0]
    del queue[0]
    print(m, end=" ")
    for neighbour in graph[m]:
      if neighbour not in visited:
        visited.append(neighbour)
        queue.append(neighbour)

print("Breadth-first order:")
bfs(visited, campus, 'Gate')
