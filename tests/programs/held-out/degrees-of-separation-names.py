from collections import deque

friends = {
    "ana": ["ben", "cho"],
    "ben": ["ana", "dev", "eli"],
    "cho": ["ana", "eli"],
    "dev": ["ben", "fay"],
    "eli": ["ben", "cho", "gus"],
    "fay": ["dev", "hal"],
    "gus": ["eli", "hal"],
    "hal": ["fay", "gus"],
}


def degrees(me, you, known=set()):
    people = deque([(me, 0)])
    known.add(me)
    while people:
        person, hops = people.popleft()
        if person == you:
            return hops
        for pal in friends[person]:
            if pal not in known:
                known.add(pal)
                people.append((pal, hops + 1))
    return None


for a, b in [("ana", "eli"), ("hal", "cho")]:
    print(a, "->", b, ":", degrees(a, b))
