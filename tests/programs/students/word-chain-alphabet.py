class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        unused = set(wordList)
        unused.discard(beginWord)
        q = deque([beginWord])
        length = 0
        while q:
            for _ in range(len(q)):
                word = q.popleft()
                length += 1
                if word == endWord:
                    return length
                for i in range(len(word)):
                    for ch in 'abcdefghijklmnopqrstuvwxyz':
                        nw = word[:i] + ch + word[i + 1:]
                        if nw in unused:
                            unused.remove(nw)
                            q.append(nw)
        return 0
