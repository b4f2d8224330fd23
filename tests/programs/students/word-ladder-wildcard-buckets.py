class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        if endWord not in wordList:
            return 0
        buckets = defaultdict(list)
        for w in wordList:
            for i in range(len(w)):
                buckets[w[:i] + "*" + w[i+1:]].append(w)
        used = {beginWord}
        chain = deque([(beginWord, 1)])
        while chain:
            w, k = chain.popleft()
            for i in range(len(w)):
                for other in buckets[w[:i] + "*" + w[i+1:]]:
                    if other == endWord:
                        return k + 1
                    if other not in used:
                        used.add(other)
                        chain.append((other, k + 1))
        return 0
