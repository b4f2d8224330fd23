class Solution:
    def numBusesToDestination(self, routes, source, target):
        at = defaultdict(set)
        for i, r in enumerate(routes):
            for s in r: at[s].add(i)
        q = deque([(source, 0)]); used = set()
        while q:
            s, k = q.popleft()
            if s == target: return k
            for i in sorted(at[s]):
                if i not in used:
                    used.add(i)
                    for t in routes[i]: q.append((t, k + 1))
        return -1
