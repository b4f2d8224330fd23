class Solution:
    def allPathsSourceTarget(self, graph):
        q = deque([[0]]); res = []
        while q:
            p = q.popleft()
            if p[-1] == len(graph) - 1: res.append(p)
            for v in graph[p[-1]]: q.append(p + [v])
        return res
