class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        dead = set(deadends)
        if "0000" in dead:
            return -1
        if target == "0000":
            return 0
        # 双向BFS，每次扩展较小的一边
        s1, s2 = {"0000"}, {target}
        vis = {"0000", target}
        step = 0
        while s1 and s2:
            if len(s1) > len(s2):
                s1, s2 = s2, s1
            step += 1
            tmp = set()
            for cur in s1:
                for i in range(4):
                    for d in (1, 9):
                        nx = cur[:i] + str((int(cur[i]) + d) % 10) + cur[i + 1:]
                        if nx in s2:
                            return step
                        if nx not in dead and nx not in vis:
                            vis.add(nx)
                            tmp.add(nx)
            s1 = tmp
        return -1
