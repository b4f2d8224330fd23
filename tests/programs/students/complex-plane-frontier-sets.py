MAP = """\
S...#.....
.##.#.##..
.#..#..#.#
.#.###.#..
...#...##.
##...#...E"""

cells = {x + y * 1j: ch for y, row in enumerate(MAP.splitlines()) for x, ch in enumerate(row)}
floor = {p for p in cells if cells[p] != "#"}
start, = (p for p in cells if cells[p] == "S")
end, = (p for p in cells if cells[p] == "E")

edge, been, t = {start}, {start}, 0
while edge and end not in edge:
    edge = {p + d for p in edge for d in (1, -1, 1j, -1j) if p + d in floor and p + d not in been}
    been |= edge
    t += 1
print("Part 1:", t if edge else None)
