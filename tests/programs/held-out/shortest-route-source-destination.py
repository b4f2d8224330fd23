from collections import deque


def shortest_route(mat, source, destination):
    rows, cols = len(mat), len(mat[0])
    visited = [[False] * cols] * rows
    visited[source[0]][source[1]] = True
    queue = deque([(source, 0)])

    while queue:
        point, dist = queue.popleft()
        if point == destination:
            return dist
        for d_row, d_col in ((-1, 0), (0, -1), (0, 1), (1, 0)):
            row, col = point[0] + d_row, point[1] + d_col
            if 0 <= row < rows and 0 <= col < cols and mat[row][col] == 1 and not visited[row][col]:
                visited[row][col] = True
                queue.append(((row, col), dist + 1))
    return -1


mat = [[1, 1, 1, 1, 0, 1],
       [1, 0, 0, 1, 1, 1],
       [1, 1, 0, 0, 1, 0],
       [0, 1, 1, 1, 1, 1],
       [1, 1, 0, 1, 0, 1]]
result = shortest_route(mat, (0, 0), (4, 5))
if result == -1:
    print("There is no path")
else:
    print("Shortest path is", result)
