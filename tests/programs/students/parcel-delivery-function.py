def deliver(lot):
    # 1 = road, 0 = ditch, 9 = customer
    R = len(lot)
    C = len(lot[0])
    trips = [(0, 0, 0)]
    driven = set([(0, 0)])
    while trips:
        r, c, km = trips.pop(0)
        if lot[r][c] == 9:
            return km
        for nr, nc in [(r+1, c), (r-1, c), (r, c+1), (r, c-1)]:
            if 0 <= nr < R and 0 <= nc < C and lot[nr][nc] != 0 and (nr, nc) not in driven:
                driven.add((nr, nc))
                trips.append((nr, nc, km+1))
        return -1
