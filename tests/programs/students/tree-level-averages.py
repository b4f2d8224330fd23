from collections import deque

class TreeNode:
    def __init__(self, val, left=None, right=None):
        self.val, self.left, self.right = val, left, right

def averages(root):
    res = []
    nodes = deque([root])
    while nodes:
        size = len(nodes)
        s = 0
        for _ in range(size):
            nd = nodes.popleft()
            s += nd.val
            nodes.extend(ch for ch in (nd.left, nd.right) if ch)
        res.append(s / size)
    return res

T = TreeNode
tree = T(8, T(3, T(1), T(6, T(3), T(7))), T(10, None, T(6, T(14))))
print(averages(tree))
