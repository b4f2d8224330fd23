def spread(front, seen, d):
    if 37 in front: return d
    nxt = {y for x in front for y in (x + 1, x * 2, x - 3) if 0 <= y < 99} - seen
    return spread(nxt, seen | nxt, d + 1)
print(spread({2}, {2}, 0))
