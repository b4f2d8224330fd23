words = {"hot", "dot", "dog", "lot", "log", "cog", "hog", "cot", "hat", "cat", "cag", "bag", "bog", "big"}
level, seen, n = ["hit"], set(), 1
while level and "big" not in level:
    nxt = []
    for w in level:
        seen.add(w)
        for v in sorted(words):
            if v not in seen and sum(a != b for a, b in zip(w, v)) == 1: nxt.append(v)
    level = nxt; n += 1
print(n)
