def paint(image, sr, sc, color):
    old = image[sr][sc]
    if old == color:
        return image
    rq = [sr]
    cq = [sc]
    image[sr][sc] = color
    dr = [-1, +1, 0, 0]
    dc = [0, 0, +1, -1]
    while len(rq) > 0:
        r = rq.pop(0)
        c = cq.pop(0)
        for i in range(0, 4):
            rr = r + dr[i]
            cc = c + dc[i]
            if rr < 0 or cc < 0: continue
            if rr >= len(image) or cc >= len(image[0]): continue
            if image[rr][cc] != old: continue
            image[rr][cc] = color
            rq.append(rr)
            cq.append(cc)
    return image
