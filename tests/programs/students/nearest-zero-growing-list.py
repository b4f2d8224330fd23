class Solution(object):
    def updateMatrix(self, mat):
        """
        :type mat: List[List[int]]
        :rtype: List[List[int]]
        """
        h, w = len(mat), len(mat[0])
        out = [[None if v else 0 for v in row] for row in mat]
        bfs = [(i, j) for i in range(h) for j in range(w) if mat[i][j] == 0]
        for i, j in bfs:
            for I, J in (i+1, j), (i-1, j), (i, j+1), (i, j-1):
                if h > I >= 0 <= J < w and out[I][J] is None:
                    out[I][J] = out[i][j] + 1
                    bfs += [(I, J)]
        return out
