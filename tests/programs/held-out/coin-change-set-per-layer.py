def fewest_coins(coins, amount):
    layer = {amount}
    had = set()
    count = 0
    while layer:
        if 0 in layer:
            return count
        had.update(layer)
        layer = {left - c for left in layer for c in coins if c <= left} - had
        count += 1
    return -1
