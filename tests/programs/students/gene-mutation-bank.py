class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: List[str]) -> int:
        tried = {startGene}
        genes = deque([(0, startGene)])
        while genes:
            k, g = genes.popleft()
            if g == endGene:
                return k
            for cand in bank:
                if sum(a != b for a, b in zip(g, cand)) != 1:
                    continue
                if cand in tried:
                    break
                tried.add(cand)
                genes.append((k + 1, cand))
        return -1
