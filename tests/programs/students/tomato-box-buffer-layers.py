import sys

def main():
    it = iter(sys.stdin.buffer.read().split())
    w = int(next(it)); h = int(next(it))
    box = [[int(next(it)) for _ in range(w)] for _ in range(h)]
    today = [(x, y) for y in range(h) for x in range(w) if box[y][x] == 1]
    days = -1
    while today:
        days += 1
        tomorrow = []
        for x, y in today:
            for u, v in ((x-1, y), (x+1, y), (x, y-1), (x, y+1)):
                if -1 < u < w and -1 < v < h and box[v][u] == 0:
                    box[v][u] = 1
                    tomorrow.append((u, v))
        today = tomorrow
    print(-1 if any(0 in row for row in box) else days)

if __name__ == '__main__':
    main()
