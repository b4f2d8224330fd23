CAP_A, CAP_B, TARGET = 5, 3, 4

def successors(a, b):
    ab = min(a, CAP_B - b)
    ba = min(b, CAP_A - a)
    return [("fill A", (CAP_A, b)), ("fill B", (a, CAP_B)),
            ("empty A", (0, b)), ("empty B", (a, 0)),
            ("pour A->B", (a - ab, b + ab)), ("pour B->A", (a + ba, b - ba))]

OPEN = [(0, 0)]
how = {(0, 0): None}
while OPEN:
    cur = OPEN.pop(0)
    if TARGET in cur:
        plan = []
        while how[cur]:
            prev, act = how[cur]
            plan.insert(0, f"{act:10} {cur}")
            cur = prev
        print("\n".join(plan))
        break
    for act, st in successors(*cur):
        if st not in how:
            how[st] = (cur, act)
            OPEN.append(st)
else:
    print("impossible")
