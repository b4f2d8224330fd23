class Solution:
    def rightSideView(self, root: Optional[TreeNode]) -> List[int]:
        level, out = [root], []
        while level:
            out.append(level[-1].val)
            level = [k for n in level for k in (n.left, n.right) if k]
        return out
