class Solution:
    NEXT = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]

    def slidingPuzzle(self, board: List[List[int]]) -> int:
        s = "".join(str(v) for row in board for v in row)
        level, met, moves = [s], {s}, 0
        while level:
            if "123450" in level:
                return moves
            following = []
            for s in level:
                z = s.index("0")
                for k in self.NEXT[z]:
                    t = list(s)
                    t[z], t[k] = t[k], t[z]
                    t = "".join(t)
                    if t not in met:
                        met.add(t)
                        following.append(t)
            level = following
            moves += 1
        return -1
