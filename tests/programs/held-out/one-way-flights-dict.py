from collections import deque

flights = {}
for _ in range(int(input())):
    a, b = input().split()
    flights.setdefault(a, []).append(b)
home, away = input().split()

legs = {home: 0}
board = deque([home])
while board:
    city = board.popleft()
    if city == away:
        break
    for dest in flights[city]:
        if dest not in legs:
            legs[dest] = legs[city] + 1
            board.append(dest)

print(legs.get(away, "no route"))
