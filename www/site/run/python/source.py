"""What a program's text shows before it runs. Names are compared, and never interpreted."""

import ast
import re
from collections.abc import Iterator

ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)


class Source:
    def __init__(self, tree: ast.Module) -> None:
        self.nodes = list(ast.walk(tree))
        self.stores = list(self._stores())
        # What goes up by one may be the head or the tail of a queue in a list.
        self.counters = {ast.unparse(to) for to, value in self.stores if counts_up(to, value)}
        self.loop_tests = {
            ast.unparse(part)
            for loop in self.nodes
            if isinstance(loop, ast.While)
            for part in ast.walk(loop.test)
            if isinstance(part, ast.Name | ast.Attribute)
        }
        self.written = {table_of(to) for to, _ in self.stores if isinstance(to, ast.Subscript)}
        self.counting = set(self._counting())
        self.relaxing = set(self._relaxing())

    def _stores(self) -> Iterator[tuple[ast.expr, ast.expr]]:
        for node in self.nodes:
            if isinstance(node, ast.AugAssign):
                yield node.target, ast.BinOp(node.target, node.op, node.value)
            elif isinstance(node, ast.AnnAssign) and node.value:
                yield node.target, node.value
            elif isinstance(node, ast.Assign):
                for to in node.targets:
                    if isinstance(to, ast.Tuple) and isinstance(node.value, ast.Tuple):
                        yield from zip(to.elts, node.value.elts, strict=False)
                    else:
                        yield to, node.value

    def _counting(self) -> Iterator[int]:
        """The lines that count moves: one more than another entry, or a loop over one layer."""
        for to, value in self.stores:
            is_entry = isinstance(to, ast.Subscript | ast.Attribute)
            if is_entry and adds_one(value) and not counts_up(to, value):
                yield to.lineno
        for node in self.nodes:
            if isinstance(node, ast.For) and ast.unparse(node.iter).startswith("range("):
                takes = [part for part in ast.walk(node) if isinstance(part, ast.Attribute)]
                if any(take.attr == "pop" for take in takes):
                    yield node.lineno

    def _relaxing(self) -> Iterator[int]:
        """The lines that ask whether a way is better than the best so far."""
        for node in self.nodes:
            if isinstance(node, ast.Compare) and isinstance(node.ops[0], ORDERINGS):
                sides = [node.left, *node.comparators]
                tables = [table_of(side) for side in sides if not isinstance(side, ast.Name)]
                is_fixed = any(isinstance(side, ast.Constant | ast.UnaryOp) for side in sides)
                if not is_fixed and self.written.intersection(tables):
                    yield node.lineno

    def made_on(self, table: str, before: int) -> int:
        """The line that made a table whose rows are one list, or 0."""
        named = [to.lineno for to, _ in self.stores if ast.unparse(to) == table]
        products = [node for node in self.nodes if isinstance(node, ast.BinOp)]
        repeats = [node.lineno for node in products if repeats_row(node)]
        lines = [line for line in named if line in repeats] or repeats or named
        return max((line for line in lines if line <= before), default=min(lines, default=0))

    def moves(self) -> list[tuple[int, int]]:
        """The program's list of moves, if it spells out just one, in pairs or as two lists."""
        found = []
        columns = []
        displays = [node for node in self.nodes if isinstance(node, ast.List | ast.Tuple)]
        for node in sorted(displays, key=lambda node: (node.lineno, node.col_offset)):
            pairs = [steps(part) for part in node.elts]
            if len(pairs) > 2 and all(len(pair) == 2 for pair in pairs):
                found.append([(pair[0], pair[1]) for pair in pairs])
            elif len(column := steps(node)) > 2 and min(column) < 0:
                columns.append(column)
        if len(columns) == 2 and len(columns[0]) == len(columns[1]):
            found.append(list(zip(*columns, strict=True)))
        found = [moves for moves in found if min(map(min, moves)) < 0]
        return found[0] if len(found) == 1 else []


def steps(node: ast.expr) -> list[int]:
    """The numbers of a display, if all are as small as a move's."""
    parts = [ast.unparse(part) for part in getattr(node, "elts", [])[:9]]
    # `r - 1` is a step of -1, and `c` one of 0.
    texts = [re.sub(r"^[^\W\d][\w.\[\]]*| ", "", part) or "0" for part in parts]
    is_small = all(text in ("-2", "-1", "0", "1", "+1", "2", "+2") for text in texts)
    return [int(text) for text in texts] if is_small and len(texts) < 9 else []


def table_of(node: ast.expr) -> str:
    """`dist` for `dist[r][c]` and for `dist.get(key)`."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        node = node.func.value
    while isinstance(node, ast.Subscript):
        node = node.value
    return ast.unparse(node)


def is_constant(node: ast.expr, value: int) -> bool:
    return isinstance(node, ast.Constant) and node.value == value


def adds_one(node: ast.expr) -> bool:
    if not isinstance(node, ast.BinOp):
        return False
    if isinstance(node.op, ast.Mod):
        return adds_one(node.left)
    return isinstance(node.op, ast.Add) and (
        is_constant(node.right, 1) or is_constant(node.left, 1)
    )


def counts_up(to: ast.expr, value: ast.expr) -> bool:
    return adds_one(value) and ast.unparse(value).lstrip("(").startswith(f"{ast.unparse(to)} +")


def repeats_row(node: ast.BinOp) -> bool:
    if not isinstance(node.op, ast.Mult):
        return False
    rows = [row for side in (node.left, node.right) for row in getattr(side, "elts", [])]
    return any(isinstance(row, ast.List | ast.ListComp | ast.BinOp) for row in rows)
