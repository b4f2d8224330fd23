class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        total = 0
        for a in range(len(grid)):
            for b in range(len(grid[0])):
                if grid[a][b] == "1":
                    self.sink(grid, a, b)
                    total += 1
        return total

    def sink(self, grid, a, b):
        todo = [(a, b)]
        grid[a][b] = "0"
        while len(todo) != 0:
            a, b = todo.pop(0)
            if a > 0 and grid[a-1][b] == "1":
                grid[a-1][b] = "0"
                todo.append((a-1, b))
            if a < len(grid)-1 and grid[a+1][b] == "1":
                grid[a+1][b] = "0"
                todo.append((a+1, b))
            if b > 0 and grid[a][b-1] == "1":
                grid[a][b-1] = "0"
                todo.append((a, b-1))
            if b < len(grid[0])-1 and grid[a][b+1] == "1":
                grid[a][b+1] = "0"
                todo.append((a, b+1))
