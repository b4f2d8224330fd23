"""Ends a run from within, so that what was recorded can still be shown."""

import time
from typing import NamedTuple, NoReturn


class Limits(NamedTuple):
    seconds: float
    events: int
    printed: int


class Stopped(BaseException):
    pass


class Budget:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.deadline = time.monotonic() + limits.seconds
        self.clock = time.monotonic
        self.events = 0
        self.reached = ""

    def stop(self, limit: str) -> NoReturn:
        self.reached = self.reached or limit
        raise Stopped

    def spend(self, events: int) -> None:
        self.events += events
        if self.events >= self.limits.events:
            self.stop("events")

    def check(self) -> None:
        if self.reached or self.clock() > self.deadline:
            self.stop("time")
