class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        def turns(code):
            for i, ch in enumerate(code):
                yield code[:i] + str((int(ch) + 1) % 10) + code[i+1:]
                yield code[:i] + str((int(ch) - 1) % 10) + code[i+1:]

        seen = set(deadends)
        if '0000' in seen:
            return -1
        codes = deque(['0000'])
        ans = 0
        while codes:
            for _ in range(len(codes)):
                code = codes.popleft()
                seen.add(code)
                if code == target:
                    return ans
                for c in turns(code):
                    if c not in seen:
                        codes.append(c)
            ans += 1
        return -1
