def wallsAndGates(rooms: List[List[int]]) -> List[List[int]]:
    EMPTY = 2147483647
    height = len(rooms)
    width = len(rooms[0])
    wave = deque()
    for row in range(height):
        for col in range(width):
            if rooms[row][col] == 0:
                wave.append((row, col))
    while wave:
        row, col = wave.popleft()
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if r < 0 or r > height or c < 0 or c >= width:
                continue
            if rooms[r][c] == EMPTY:
                rooms[r][c] = rooms[row][col] + 1
                wave.append((r, c))
    return rooms
