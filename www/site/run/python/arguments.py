"""Calls a bare function or a `class Solution` as LeetCode would."""

import ast
import builtins
import importlib
import math
import re
from typing import Any

MODULES = "string re bisect copy math operator functools itertools heapq collections typing"
# What comes along when a whole example is copied, in English or Chinese.
LABELS = re.compile(
    r"\A\s*(Input|\u8f93\u5165)[:\uff1a]|^\s*(Output|\u8f93\u51fa)[:\uff1a].*", re.M | re.S
)


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


def imports() -> dict[str, Any]:
    """The names that LeetCode imports for you."""
    names: dict[str, Any] = {"TreeNode": TreeNode, "sys": importlib.import_module("sys")}
    for name in MODULES.split():
        module = importlib.import_module(name)
        public = getattr(module, "__all__", None) or dir(module)
        names |= {key: vars(module)[key] for key in public if key in vars(module)}
        names[name] = module
    names |= {"inf": math.inf, "deque": names["collections"].deque}
    return {name: value for name, value in names.items() if not hasattr(builtins, name)}


def has_solution(tree: ast.Module) -> bool:
    return any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in tree.body)


def entries(tree: ast.Module) -> list[ast.FunctionDef]:
    """The functions that nothing calls, if the program only defines things."""
    kinds = ast.FunctionDef | ast.ClassDef
    defined = [node for node in tree.body if isinstance(node, kinds)]
    acts = {"print", "input", "open", "stdin", "stdout", *(node.name for node in defined)}
    if any(acts & names_in(node) for node in tree.body if not isinstance(node, kinds)):
        return []
    bodies = [it.body for it in defined if isinstance(it, ast.ClassDef) and it.name == "Solution"]
    functions = [it for it in (bodies or [tree.body])[-1] if isinstance(it, ast.FunctionDef)]
    return [
        function
        for function in functions
        if not function.name.startswith("_")
        and not any(function.name in names_in(it) for it in functions if it is not function)
    ]


def names_in(node: ast.AST) -> set[str]:
    return {getattr(part, "id", None) or getattr(part, "attr", "") for part in ast.walk(node)}


def parse(text: str) -> list[tuple[str | None, Any]]:
    """Values on lines of their own or between commas, each with its name if it has one."""
    values: list[tuple[str | None, Any]] = []
    pending, depth = "", 0
    for line in LABELS.sub("", text).splitlines():
        pending += line + "\n"
        bare = re.sub(r""""[^"]*"|'[^']*'""", "0", line).strip()
        depth += sum(map(bare.count, "[({")) - sum(map(bare.count, "])}"))
        if depth > 0 or bare.endswith("="):
            continue
        call = ast.parse(f"f({pending})", "<input>", "eval").body
        if isinstance(call, ast.Call):
            values += [(None, literal(value)) for value in call.args]
            values += [(named.arg, literal(named.value)) for named in call.keywords]
        pending = ""
    if pending.strip():
        raise ValueError("the input ends in the middle of an argument")
    return values


class JsonWords(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.expr:
        words = {"null": None, "true": True, "false": False}
        return ast.Constant(words[node.id]) if node.id in words else node


def literal(node: ast.expr) -> Any:
    return ast.literal_eval(JsonWords().visit(node))


def tree_of(values: list[Any], node_class: Any) -> Any:
    nodes = [None if value is None else node_class(value) for value in values]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        node.left, node.right = next(children, None), next(children, None)
    return nodes[0] if nodes else None


def call(tree: ast.Module, scope: dict[str, Any], text: str) -> Any:
    try:
        values = parse(text)
    except (SyntaxError, ValueError):
        raise ValueError("the input must be arguments, such as grid = [[0, 1], [1, 0]]") from None
    names = {name for name, _ in values}
    in_class = has_solution(tree)

    def fit(function: ast.FunctionDef) -> tuple[int, bool]:
        own = [argument.arg for argument in function.args.args[in_class:]]
        return len(names.intersection(own)), len(own) == len(values)

    function = max(entries(tree), key=fit)
    parameters = function.args.args[in_class:]
    if not len(parameters) - len(function.args.defaults) <= len(values) <= len(parameters):
        wanted = ", ".join(parameter.arg for parameter in parameters)
        raise ValueError(f"the input must give the arguments of {function.name}({wanted})")
    # A function may call its parameters something other than the statement does.
    by_name = names <= {parameter.arg for parameter in parameters}
    keys = [name for name, _ in values] if by_name else [it.arg for it in parameters]
    trees = {it.arg for it in parameters if "TreeNode" in ast.unparse(it)}
    given = [value for _, value in values]
    for place, key in enumerate(keys[: len(given)]):
        if key in trees and isinstance(given[place], list):
            given[place] = tree_of(given[place], scope.get("TreeNode", TreeNode))
    entry = getattr(scope["Solution"](), function.name) if in_class else scope[function.name]
    return entry(**dict(zip(map(str, keys), given, strict=True))) if by_name else entry(*given)
