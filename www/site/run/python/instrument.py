"""Puts calls of the watcher's hooks into a program's tree. Each gives back what it wraps."""

import ast
from typing import Any, NamedTuple

from .source import ORDERINGS, Source, is_constant

# No program can spell such a name, so none can clash with it.
PREFIX = "watcher."

# A mark is four times a line, plus what happened there.
RAN, BROKE, FAILED, HELD = range(4)
# Above that, a comparison has its column.
COLUMN_SHIFT = 20
# Negative marks stay in the recorder. A way out of a loop is marked as the negative of its line.

ADDS = {"append", "appendleft", "add", "insert", "put", "put_nowait"}
EXTENDS = {"extend", "extendleft", "update"}
TAKES = {"pop", "popleft", "get", "get_nowait", "remove"}


class Site(NamedTuple):
    """A place in the program that a hook reports from."""

    line: int
    text: str = ""


def is_plain(node: ast.AST) -> bool:
    """Whether it may be evaluated a little early without anyone noticing."""
    effects = ast.Call | ast.NamedExpr | ast.Slice | ast.Starred | ast.Yield | ast.Await
    return not any(isinstance(part, effects) for part in ast.walk(node))


def is_equality(node: ast.expr) -> bool:
    return isinstance(node, ast.Compare) and [type(op) for op in node.ops] == [ast.Eq]


def is_exit(node: ast.stmt) -> bool:
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        return ast.unparse(node.value.func) in ("exit", "quit", "sys.exit", "os._exit")
    return isinstance(node, ast.Raise)


class Instrument(ast.NodeTransformer):
    def __init__(self, source: Source) -> None:
        self.source = source
        self.sites: list[Site] = []
        self.loops: list[ast.stmt] = []
        self.paired: set[ast.expr] = set()
        # A `break` that keeps no result leaves only the loop over the moves.
        self.bare: set[ast.stmt] = set()
        self.tests = 0

    def call(self, name: str, at: ast.expr | ast.stmt, *values: ast.expr | int) -> ast.expr:
        arguments = [ast.Constant(value) if isinstance(value, int) else value for value in values]
        return ast.copy_location(ast.Call(ast.Name(PREFIX + name, ast.Load()), arguments, []), at)

    def hook(self, name: str, at: ast.expr, *values: ast.expr, text: str = "") -> ast.expr:
        self.sites.append(Site(at.lineno, text))
        return self.call(name, at, len(self.sites) - 1, *values)

    def statement(self, name: str, at: ast.stmt, *values: int) -> ast.stmt:
        return ast.copy_location(ast.Expr(self.call(name, at, *values)), at)

    def visit(self, node: ast.AST) -> Any:
        # Annotations and patterns are read as they are written.
        if isinstance(node, ast.arg | ast.pattern):
            return node
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if not isinstance(node, ast.stmt) or is_text or isinstance(node, ast.ImportFrom):
            return super().visit(node)
        marks = [RAN, BROKE] if isinstance(node, ast.Break) and self.loop_adds() else [RAN]
        marks = [4 * node.lineno + mark for mark in marks]
        is_jump = isinstance(node, ast.Break | ast.Return) and node not in self.bare
        if is_exit(node) or (self.loops and is_jump):
            marks.append(-marks[0])
        return [*(self.statement("mark", node, mark) for mark in marks), super().visit(node)]

    def loop_adds(self) -> bool:
        parts = [part for loop in self.loops[-1:] for part in ast.walk(loop)]
        return any(isinstance(it, ast.Yield) or getattr(it, "attr", "") in ADDS for it in parts)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        node.value = node.value and self.visit(node.value)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        returns, node.returns = node.returns, None
        self.generic_visit(node)
        node.returns = returns
        node.body.insert(ast.get_docstring(node) is not None, self.statement("tick", node))
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        # A program that catches everything must not catch its own end.
        self.generic_visit(node)
        node.body.insert(0, self.statement("tick", node.body[0]))
        return node

    def loop(self, node: ast.For | ast.While) -> None:
        self.loops.append(node)
        self.generic_visit(node)
        self.loops.pop()
        node.body.insert(0, self.statement("tick", node, 4 * node.lineno))

    def visit_While(self, node: ast.While) -> ast.stmt:
        self.loop(node)
        if node.orelse:
            node.orelse[:0] = [self.statement("leave", node), self.statement("enter", node)]
        body = [self.statement("enter", node), node]
        return ast.copy_location(ast.Try(body, [], [], [self.statement("leave", node)]), node)

    def visit_For(self, node: ast.For) -> ast.stmt:
        self.loop(node)
        node.iter = self.walked(node.iter)
        return node

    def walked(self, items: ast.expr) -> ast.expr:
        if isinstance(items, ast.Tuple | ast.List | ast.Constant):
            return items
        if isinstance(items, ast.Call) and ast.unparse(items.func) == "range":
            return items
        return self.hook("each", items, items)

    def comprehension(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp) -> ast.expr:
        self.generic_visit(node)
        first = node.generators[0]
        first.iter = self.walked(first.iter)
        if not isinstance(node.elt, ast.Constant | ast.Starred):
            node.elt = self.hook("made", node.elt, node.elt)
        return node

    def visit_ListComp(self, node: ast.ListComp) -> ast.expr:
        return self.comprehension(node)

    def visit_SetComp(self, node: ast.SetComp) -> ast.expr:
        return self.comprehension(node)

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> ast.expr:
        return self.comprehension(node)

    def visit_If(self, node: ast.If) -> ast.stmt:
        if isinstance(node.body[0], ast.Break) and isinstance(self.loops[-1], ast.For):
            self.bare.add(node.body[0])
        test, node.test = node.test, ast.Constant(None)
        self.generic_visit(node)
        self.tests += 1
        node.test = self.visit(test)
        self.tests -= 1
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        # To drop the newest entry unread is to back out of it, and no take.
        is_drop = isinstance(node.value, ast.Call) and ast.unparse(node).endswith(".pop()")
        return node if is_drop else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        to, value = node.targets[0], node.value
        grows = isinstance(value, ast.BinOp) and ast.unparse(value.left) == ast.unparse(to)
        is_slot = isinstance(to, ast.Subscript) and not isinstance(to.value, ast.Subscript)
        if isinstance(to, ast.Subscript) and is_slot and is_plain(to) and len(node.targets) == 1:
            name = "store" if ast.unparse(to.slice) in self.source.counters else "assign"
            stored = self.hook(name, to, self.visit(value), to.value, to.slice)
            return ast.copy_location(ast.Expr(stored), node)
        self.generic_visit(node)
        if grows and isinstance(value, ast.BinOp) and isinstance(value.right, ast.List | ast.Set):
            value.right = self.hook("extended", value, ast.Constant(None), value.right)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        self.generic_visit(node)
        may_grow = isinstance(node.op, ast.Add | ast.BitOr) and isinstance(node.target, ast.Name)
        if may_grow and not isinstance(node.value, ast.Constant):
            holder = ast.Name(ast.unparse(node.target), ast.Load())
            node.value = self.hook("extended", node.value, holder, node.value)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        if node.attr in ADDS and isinstance(node.value, ast.Subscript):
            self.write(node.value)
        else:
            self.generic_visit(node)
        if isinstance(node.ctx, ast.Load) and node.attr in ADDS | EXTENDS | TAKES:
            return self.hook("method", node, node)
        return node

    def write(self, row: ast.Subscript) -> None:
        """Watches a table, one of whose rows is about to be changed."""
        text = ast.unparse(row.value)
        if isinstance(row.value, ast.Subscript):
            self.write(row.value)
        else:
            row.value = self.visit(row.value)
        row.value = self.hook("written", row, row.value, text=text)
        row.slice = self.visit(row.slice)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        row, index = node.value, node.slice
        if not isinstance(node.ctx, ast.Load):
            if isinstance(row, ast.Subscript):
                self.write(row)
            return node
        if self.is_head(node):
            return self.hook("head", node, row, index)
        if not isinstance(row, ast.Subscript):
            is_key = (self.tests or isinstance(index, ast.Tuple)) and is_plain(index)
            if is_key and not isinstance(index, ast.Constant):
                return self.hook("entry", node, self.visit(row), self.visit(index))
        elif is_plain(node) and not isinstance(row.value, ast.Subscript) and not self.is_head(row):
            return self.hook("cell", node, row.value, self.visit(row.slice), self.visit(index))
        return self.generic_visit(node)

    def is_head(self, node: ast.Subscript) -> bool:
        if not isinstance(node.value, ast.Name | ast.Attribute):
            return False
        if is_constant(node.slice, 0):
            return ast.unparse(node.value) in self.source.queues
        return ast.unparse(node.slice).removesuffix(" - 1") in self.source.counters

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        # `r == a and c == b` asks for one square.
        if isinstance(node.op, ast.And) and all(map(is_equality, node.values[:2])):
            self.paired.add(node.values[0])
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        op = node.ops[0]
        is_cell = isinstance(node.left, ast.Subscript) and isinstance(
            node.left.value, ast.Subscript
        )
        role = "read" if is_cell else "and" * (node in self.paired)
        is_range = ast.unparse(node.comparators[0]).startswith("range(")
        self.generic_visit(node)
        sides = node.left, node.comparators[0]
        if isinstance(op, ORDERINGS) or is_range:
            column = min(node.col_offset, 1023) << COLUMN_SHIFT
            return self.call("guard", node, column + 4 * node.lineno, node)
        if len(node.ops) > 1 or isinstance(op, ast.Is | ast.IsNot):
            return node
        name = {ast.Eq: "equal", ast.NotEq: "unequal", ast.In: "within"}.get(type(op), "without")
        return self.hook(name, node, *sides, text=role)
