class Queue:
    def __init__(self):
        self.items = []
    def enqueue(self, thing):
        self.items.insert(0, thing)
    def dequeue(self):
        return self.items.pop(0)
    def size(self):
        return len(self.items)


garden = ["S.......",
          ".TT.TT..",
          "....T...",
          ".T..T.T.",
          "E.T....."]

def shortest(garden, start):
    myQueue = Queue()
    myQueue.enqueue(start)
    distance = {start: 0}
    while myQueue.size() != 0:
        spot = myQueue.dequeue()
        if garden[spot[0]][spot[1]] == "E":
            return distance[spot]
        for move in [(1, 0), (-1, 0), (0, -1), (0, 1)]:
            new = (spot[0] + move[0], spot[1] + move[1])
            if new[0] in range(5) and new[1] in range(8):
                if garden[new[0]][new[1]] != "T" and new not in distance:
                    distance[new] = distance[spot] + 1
                    myQueue.enqueue(new)

print("The shortest walk is", shortest(garden, (0, 4)), "steps")
