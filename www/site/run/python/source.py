"""What a program's text shows before it runs. Names are compared, and never interpreted."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
DISPLAYS = (ast.List, ast.Tuple, ast.Set, ast.Dict)
# Calls that hand on a number as it is.
CARRIERS = {"str", "int", "format", "join", "get", "pop", "popleft", "deque", "dict", "defaultdict"}


class Source:
    def __init__(self, tree: ast.Module) -> None:
        self.nodes = list(ast.walk(tree))
        self.stores = list(self._stores())
        # What goes up by one may be the head or the tail of a queue in a list.
        self.counters = {ast.unparse(to) for to, value in self.stores if counts_up(to, value)}
        self.queues = {
            ast.unparse(part)
            for loop in self.nodes
            if isinstance(loop, ast.While)
            for part in ast.walk(loop.test)
            if isinstance(part, ast.Name | ast.Attribute)
        }
        # `q[0]` is a take if the loop runs on `q`, or if its first entry is then cut off.
        cuts = (re.fullmatch(r"(.*)\[1:]|del (.*)\[0]", ast.unparse(it)) for it in self._cuts())
        self.queues |= {cut[1] or cut[2] for cut in cuts if cut}
        # As in `here = parent[here]`.
        backs = [
            value
            for to, value in self.stores
            if isinstance(value, ast.Subscript | ast.Attribute) and leads_back(to, value)
        ]
        self.follows_parents = bool(backs) and not any(map(self._carries_flow, backs))
        # The lines that write to a table which is so followed.
        tables = set(map(table_of, backs))
        self.linking = {to.lineno for to, _ in self.stores if table_of(to) in tables}
        self.counting = set(self._counting())
        self.relaxing = set(self._relaxing())
        self.printed = list(self._printed())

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

    def _carries_flow(self, back: ast.expr) -> bool:
        """Whether a loop takes something off a table along the route, for which any route does."""
        loops = [list(ast.walk(it)) for it in self.nodes if isinstance(it, ast.While)]
        parts = min((parts for parts in loops if back in parts), key=len, default=[])
        changes = [it for it in parts if isinstance(it, ast.AugAssign)]
        return any(type(it.op) is ast.Sub and type(it.target) is ast.Subscript for it in changes)

    def _cuts(self) -> Iterator[ast.AST]:
        yield from (node for node in self.nodes if isinstance(node, ast.Delete))
        for to, value in self.stores:
            if isinstance(value, ast.Subscript) and ast.unparse(value.value) == ast.unparse(to):
                yield value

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
        """The lines that keep the best of several ways to a state, or add them all up."""
        entries = [(to, value) for to, value in self.stores if isinstance(to, ast.Subscript)]
        kept = {(table_of(to), ast.unparse(value)) for to, value in entries}
        for node in self.nodes:
            if isinstance(node, ast.Compare) and isinstance(node.ops[0], ORDERINGS):
                left, right = node.left, node.comparators[0]
                # A way that is merely as good as the best is a repeat like any other.
                for best, new, tie in (left, right, ast.GtE), (right, left, ast.LtE):
                    is_new = not isinstance(new, ast.Constant | ast.UnaryOp)
                    is_kept = (table_of(best), ast.unparse(new)) in kept
                    if is_new and is_kept and not isinstance(node.ops[0], tie):
                        yield node.lineno
        for to, value in entries:
            reads = [part for part in ast.walk(value) if isinstance(part, ast.Subscript)]
            texts = [ast.unparse(read) for read in reads if table_of(read) == table_of(to)]
            if ast.unparse(to) in texts and not adds_one(value) and len(set(texts)) > 2:
                yield to.lineno

    def _printed(self) -> Iterator[ast.AST]:
        """The expressions that its output comes from, followed by name."""
        values: dict[str, list[ast.AST]] = defaultdict(list)
        for to, value in self.stores:
            values[table_of(to)].append(value)
        functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        for function in functions:
            returns = [it for it in ast.walk(function) if isinstance(it, ast.Return)]
            values[f"{function.name}()"] += [it.value for it in returns if it.value]
        calls = [node for node in self.nodes if isinstance(node, ast.Call)]
        todo: list[ast.AST] = [
            part for it in calls if callee(it) in ("print", "write") for part in it.args
        ]
        # What a bare function returns is printed for it.
        for name in {it.name for it in functions} - set(map(callee, calls)):
            todo += values.pop(f"{name}()")
        followed = {it.name for it in functions} | CARRIERS
        while todo:
            node = todo.pop()
            if isinstance(node, ast.Call) and callee(node) in followed:
                todo += values.pop(f"{callee(node)}()", node.args)
                todo += [node.func.value] if isinstance(node.func, ast.Attribute) else []
            elif isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
                todo += values.pop(table_of(node), [])
            elif isinstance(node, ast.IfExp):
                todo += node.body, node.orelse
            elif isinstance(node, ast.ListComp):
                todo.append(node.elt)
            elif isinstance(node, ast.BinOp) and isinstance(node.left, ast.List):
                todo.append(node.left)
            elif isinstance(node, ast.BinOp) and is_text(node):
                todo += node.left, node.right
            elif isinstance(node, ast.Constant) and is_text(node):
                # The number may be part of a message.
                if re.search(r"\d", str(node.value)):
                    yield node
            elif isinstance(node, ast.BinOp | ast.Call):
                yield node
                todo += (node.left, node.right) if isinstance(node, ast.BinOp) else ()
            else:
                todo += ast.iter_child_nodes(node)

    def reckons(self, has_count: bool) -> bool:
        """Whether what it prints may be worked out from more than a count of moves."""
        return self.has_sums or not (has_count or self.printed)

    @cached_property
    def has_sums(self) -> bool:
        # What goes up only under a test counts something else, unless an add comes with it.
        tests = [it for it in self.nodes if isinstance(it, ast.If)]
        tallies = {
            id(part)
            for test in tests
            if not any(getattr(it, "attr", "") in ("append", "put") for it in ast.walk(test))
            for part in ast.walk(test)
        }
        chosen = [it for to, it in self.stores if id(to) in tallies and counts_up(to, it)]
        return not all(is_count(node) and node not in chosen for node in self.printed)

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
        displays = [node for node in self.nodes if isinstance(node, DISPLAYS)]
        for node in sorted(displays, key=lambda node: (node.lineno, node.col_offset)):
            pairs = [steps(part) for part in parts_of(node)]
            if len(pairs) > 2 and all(len(pair) == 2 for pair in pairs):
                found.append([(pair[0], pair[1]) for pair in pairs])
            elif len(column := steps(node)) > 2 and min(column) < 0:
                columns.append(column)
        if len(columns) == 2 and len(columns[0]) == len(columns[1]):
            found.append(list(zip(*columns, strict=True)))
        found = [moves for moves in found if min(map(min, moves)) < 0]
        return found[0] if len(found) == 1 else []


def parts_of(node: ast.expr) -> list[ast.expr]:
    return node.values if isinstance(node, ast.Dict) else getattr(node, "elts", [])


def steps(node: ast.expr) -> list[int]:
    """The numbers of a display, if all are as small as a move's."""
    parts = [ast.unparse(part) for part in parts_of(node)[:9]]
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


def callee(node: ast.Call) -> str:
    return getattr(node.func, "attr", None) or getattr(node.func, "id", "")


def is_text(node: ast.AST) -> bool:
    if isinstance(node, ast.BinOp):
        return is_text(node.left) or is_text(node.right)
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def is_count(node: ast.AST) -> bool:
    """A length, a table's total, infinity, or something that is moved by a step or two."""
    if isinstance(node, ast.BinOp):
        if isinstance(node.op, ast.Pow | ast.LShift):
            return isinstance(node.left, ast.Constant) and isinstance(node.right, ast.Constant)
        if isinstance(node.op, ast.Sub):
            return is_constant(node.right, 1) or is_constant(node.right, 2)
        return isinstance(node.op, ast.Add) and adds_one(node)
    plain = r"len\(\w+\)|sum\(map\(sum, \w+\)\)|float\('inf'\)"
    return re.fullmatch(plain, ast.unparse(node)) is not None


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


def leads_back(to: ast.expr, value: ast.Subscript | ast.Attribute) -> bool:
    key = value.slice if isinstance(value, ast.Subscript) else value.value
    names = {part.id for part in ast.walk(key) if isinstance(part, ast.Name)}
    return any(ast.unparse(part) in names for part in getattr(to, "elts", [to]))


def repeats_row(node: ast.BinOp) -> bool:
    if not isinstance(node.op, ast.Mult):
        return False
    rows = [row for side in (node.left, node.right) for row in getattr(side, "elts", [])]
    return any(isinstance(row, ast.List | ast.ListComp | ast.BinOp) for row in rows)
