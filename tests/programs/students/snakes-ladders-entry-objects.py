from queue import Queue

class Turn:
    def __init__(self, square, rolls):
        self.square = square
        self.rolls = rolls

def min_rolls(last, jumps):
    landed = [False] * (last + 1)
    landed[1] = True
    turns = Queue()
    turns.put(Turn(1, 0))
    while turns.qsize() > 0:
        t = turns.get()
        if t.square == last:
            return t.rolls
        for die in range(1, 7):
            to = t.square + die
            if to > last:
                break
            to = jumps.get(to, to)
            if not landed[to]:
                landed[to] = True
                turns.put(Turn(to, t.rolls + 1))
    return -1

last, k = map(int, input().split())
jumps = dict(tuple(map(int, input().split())) for _ in range(k))
print("Minimum dice throws:", min_rolls(last, jumps))
