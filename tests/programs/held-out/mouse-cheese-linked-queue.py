# Data Structures lab 6
class Link:
    def __init__(self, item):
        self.item = item
        self.next = None

class Queue:
    def __init__(self):
        self.front = self.rear = None

    def isEmpty(self):
        return self.front is None

    def enqueue(self, item):
        link = Link(item)
        if self.front is None:
            self.front = link
        else:
            self.rear.next = link
        self.rear = link

    def dequeue(self):
        item = self.front.item
        self.front = self.front.next
        return item

def canReach(field):
    Q = Queue()
    Q.enqueue((0, 0))
    tried = [(0, 0)]
    while not Q.isEmpty():
        i, j = Q.dequeue()
        if field[i][j] == 9:
            return True
        for p in [(i, j+1), (i+1, j), (i, j-1), (i-1, j)]:
            if 0 <= p[0] < len(field) and 0 <= p[1] < len(field[0]):
                if field[p[0]][p[1]] != 0 and p not in tried:
                    tried.append(p)
                    Q.enqueue(p)
    return False

for case in range(int(input())):
    rows = int(input())
    field = [list(map(int, input().split())) for _ in range(rows)]
    print("YES" if canReach(field) else "NO")
