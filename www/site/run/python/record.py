"""Runs one program on one input."""

import ast
import builtins
import gc
import heapq
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any

from . import arguments
from .instrument import Instrument
from .limits import Budget, Limits, Stopped
from .process import process
from .report import Report
from .source import Source
from .watcher import Watcher

FILE = "main.py"


def run(program: str, text: str, tree: ast.Module, source: Source, watcher: Watcher) -> None:
    instrument = Instrument(source)
    watched = ast.fix_missing_locations(instrument.visit(ast.parse(program, FILE)))
    vars(heapq).update(watcher.heap_functions())
    is_bare = bool(arguments.entries(tree))
    if is_bare or arguments.has_solution(tree):
        vars(builtins).update(arguments.imports())
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(watcher.hooks(instrument.sites), __file__=FILE)
    exec(compile(watched, FILE, "exec", dont_inherit=True), vars(main))
    if is_bare:
        print(arguments.call(tree, vars(main), text))


def crash_of(error: BaseException) -> dict[str, Any]:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    message = traceback.format_exception_only(error)[-1].strip()[:300]
    line = lines[-1] if lines else None
    return {"message": message.encode(errors="replace").decode(), "line": line}


@contextmanager
def rare_collections() -> Iterator[None]:
    """A log is many small tuples that all stay, and searching them for cycles is slow."""
    # What the last program left must not be finalised while this one runs.
    gc.collect()
    thresholds = gc.get_threshold()
    gc.set_threshold(1_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@rare_collections()
def record(
    program: str, text: str, seconds: float, events: int, printed: int, ended: Callable[[], None]
) -> dict[str, Any]:
    budget = Budget(Limits(seconds, events, printed))
    watcher = Watcher(budget)
    recording: dict[str, Any] = {}
    source = Source(ast.parse(""))
    with process(text, budget, recording) as at_exit:
        try:
            # Some faults are only found by compiling.
            compile(program, FILE, "exec", dont_inherit=True)
            tree = ast.parse(program, FILE)
            source = Source(tree)
            run(program, text, tree, source, watcher)
        except SystemExit as end:
            if isinstance(end.code, str):
                with suppress(Exception, Stopped):
                    print(end.code, file=sys.stderr)
        except BaseException as error:
            if not budget.reached:
                recording["crash"] = crash_of(error)
        with suppress(BaseException):
            at_exit.close()
    ended()
    try:
        report = Report(watcher, source, f"{program}\n{text}").written()
    except Exception:
        # A program's own objects may fail when read, and its output is still worth showing.
        report = {"searches": [], "markSets": []}
    return {**recording, **report, "limit": budget.reached or None}
