"""Lends a program what a process of its own would have, and takes it all back afterwards."""

import atexit
import gc
import io
import os
import queue
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from types import ModuleType
from typing import Any, TextIO

from .limits import Budget, Stopped

FOLDER = f"/tmp/knightwave-run-{os.getpid()}"


class Output(io.FileIO):
    def __init__(self, number: int, budget: Budget) -> None:
        super().__init__(number, "w", closefd=False)
        self.budget = budget

    def write(self, data: Any) -> int:
        written = super().write(data)
        if os.fstat(self.fileno()).st_size > self.budget.limits.printed:
            self.budget.stop("printed")
        return written


@contextmanager
def modules_restored() -> Iterator[None]:
    modules = dict(sys.modules)
    scopes = [(vars(it), dict(vars(it))) for it in modules.values() if type(it) is ModuleType]
    scopes.append((sys.modules, modules))
    path, depth, digits = sys.path[:], sys.getrecursionlimit(), sys.get_int_max_str_digits()
    try:
        yield
    finally:
        for scope, saved in scopes:
            scope.update(saved)
            for name in scope.keys() - saved.keys():
                del scope[name]
        sys.path[:] = path
        sys.settrace(None)
        sys.setprofile(None)
        sys.setrecursionlimit(depth)
        sys.set_int_max_str_digits(digits)
        gc.enable()


@contextmanager
def files(text: str, budget: Budget, texts: dict[str, str]) -> Iterator[None]:
    """Real files behind 0, 1 and 2, so that every way to read and write them works."""
    home = os.getcwd()
    os.makedirs(f"{FOLDER}/work", exist_ok=True)
    os.chdir(f"{FOLDER}/work")
    with open(f"{FOLDER}/0", "w", encoding="utf-8", errors="replace") as file:
        file.write(text)
    saved = [os.dup(number) for number in range(3)]
    for number in range(3):
        flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND if number else os.O_RDONLY
        opened = os.open(f"{FOLDER}/{number}", flags)
        os.dup2(opened, number)
        os.close(opened)
    outputs = [io.TextIOWrapper(io.BufferedWriter(Output(it, budget)), "utf-8") for it in (1, 2)]
    given = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, closefd=False)), "utf-8")
    streams: list[TextIO] = [given, *outputs]
    for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
        vars(sys).update({name: stream, f"__{name}__": stream})
    try:
        yield
    finally:
        own = [it for it in vars(sys.modules["__main__"]).values() if isinstance(it, io.IOBase)]
        for writer in [sys.stdout, *outputs, *own]:
            # The program may have closed it, or put something else in its place.
            with suppress(Exception, Stopped):
                writer.flush()
        for stream in streams:
            with suppress(Exception, Stopped):
                stream.close()
        for number, copy in enumerate(saved):
            os.dup2(copy, number)
            os.close(copy)
        for number, name in (1, "printed"), (2, "stderr"):
            with open(f"{FOLDER}/{number}", "rb") as output:
                texts[name] = output.read(budget.limits.printed).decode(errors="replace")
        os.chdir(home)
        shutil.rmtree(FOLDER)


class InlineThread(threading.Thread):
    """Pyodide has no threads, and programs start one only to get a larger stack."""

    def start(self) -> None:
        with suppress(SystemExit):
            self.run()

    def join(self, timeout: float | None = None) -> None:
        pass


@contextmanager
def process(text: str, budget: Budget, texts: dict[str, str]) -> Iterator[ExitStack]:
    """Gives the stack of what the program wants done at its exit."""
    at_exit = ExitStack()

    def register(function: Callable[..., Any], *values: Any, **options: Any) -> Any:
        at_exit.callback(partial(function, *values, **options))
        return function

    def write(number: int, data: bytes) -> int:
        return Output(number, budget).write(data)

    # Contest programs ask it for a larger stack, and Pyodide lacks it.
    resource = ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIM_INFINITY=-1, setrlimit=lambda *_: None)

    with modules_restored(), files(text, budget, texts):
        sys.modules["resource"] = resource
        # The real `_exit` would end Pyodide itself.
        vars(os).update(write=write, _exit=sys.exit)
        vars(threading).update(Thread=InlineThread, stack_size=lambda size=0: 0)
        vars(queue).update(SimpleQueue=queue.Queue)
        vars(atexit).update(register=register)
        sys.argv = ["main.py"]
        yield at_exit
