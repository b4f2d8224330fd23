"""What a search's look-ups and comparisons show: its map, its target, and what it looked at."""

import re
from array import array
from collections import Counter, defaultdict
from itertools import groupby, pairwise
from typing import Any

from .instrument import Site
from .search import ATOMS, Search, frozen
from .states import FAR, States, flat, name_of
from .states import SAMPLE as SAMPLED_ADDS
from .watcher import CELL, EQUAL, KEY, SAMPLE, matched

MAX_SYMBOLS = 1000
Report = tuple[int, int, Any, Any, Any]
Square = tuple[int, int]


def squeezed(text: str) -> str:
    return re.sub(r"""[\s,"'\[\]()]""", "", text)


def symbols_of(row: Any) -> list[str]:
    if isinstance(row, bytes | bytearray) and min(row, default=0) >= ord("\n"):
        row = row.decode("latin-1")
    cells = [str(cell) if type(cell) in ATOMS else "?" for cell in row]
    return [cell for cell in cells if cell != "\n"]


def gap(one: Square, other: tuple[int, ...]) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def pairs_looked_up(search: Search, reports: list[Report]) -> set[tuple[int, int, int]]:
    """The turn and the two numbers of each, in the turns that made the first adds."""
    turns = search.adds[:SAMPLED_ADDS][-1][1]
    starts = [start for _, _, start in search.takes[: turns + 1]]
    # In a table of three dimensions, the first two need not be the square.
    corners = {key: rows[0][0] for key, rows in search.grids.items() if rows and rows[0]}
    deep = {key for key, it in corners.items() if type(it) in (list, str) and len(it) > 1}
    looked = set()
    for turn, (start, end) in enumerate(pairwise([*starts, search.evidence_end][: turns + 1]), 1):
        for _, kind, a, b, table in reports[start:end]:
            if kind == KEY and type(a) is tuple and len(a) == 2:
                a, b = a
            if kind != EQUAL and type(a) is int is type(b) and id(table) not in deep:
                looked.add((turn, a, b))
    return looked


class Evidence:
    def __init__(self, search: Search, states: States, reports: list[Report], sites: list[Site]):
        self.search, self.states, self.reports, self.sites = search, states, reports, sites
        self.taken = [states.of_entry[place] for place, _, _ in search.takes]
        starts = [start for _, _, start in search.takes]
        self.spans = list(zip(starts, [*starts[1:], search.evidence_end], strict=True))
        # For each site, its first reports: the state in hand, and the report's index.
        self.samples: dict[int, list[tuple[int, int]]] = defaultdict(list)
        full = set()
        for state, span in zip(self.taken, self.spans, strict=True):
            for index in range(*span):
                if (site := reports[index][0]) not in full:
                    self.samples[site].append((state, index))
                    if len(self.samples[site]) == SAMPLE:
                        full.add(site)
        keys = list(states.numbers)
        self.width = self.row_length(keys)
        states.place([self.spelt(key) for key in keys])
        # For each site that looks at squares, whether it gives their coordinates the other way.
        self.swaps: dict[int, bool] = {}
        self.map = 0
        # Whether the target counts only once it has been added.
        self.waits = False
        self.undecided: set[int] = set()
        for site in self.samples if states.squares else ():
            self.orient(site)

    def row_length(self, keys: list[Any]) -> int:
        """The width by which states are flat indices into a table, or 0."""
        if not all(type(key) is int for key in keys):
            return 0
        for sample in self.samples.values():
            rows = self.search.grids.get(id(self.reports[sample[0][1]][4]))
            if not rows or not rows[0] or len(self.states.links) < 3:
                continue
            squares = [divmod(key, len(rows[0])) for key in keys]
            steps = {
                gap(squares[self.states.of_entry[at]], squares[self.states.of_entry[up]])
                for at, up in self.states.links
            }
            if max(steps) <= 3 and max(keys) >= len(rows):
                return len(rows[0])
        return 0

    def spelt(self, key: Any) -> tuple[Any, ...]:
        return divmod(key, self.width) if self.width and type(key) is int else flat(key)

    def square(self, first: Any, second: Any = None) -> Square | None:
        if second is None:
            parts = first if type(first) is tuple else self.spelt(first)
            if len(parts) < 2:
                return None
            at = self.states.pair_at if len(parts) > self.states.pair_at + 2 else len(parts) - 2
            first, second = parts[at : at + 2]
        is_square = type(first) is int and type(second) is int
        return (first, second) if is_square and abs(first) + abs(second) < FAR else None

    def looked_at(self, report: Report) -> Square | None:
        _, kind, first, second, _ = report
        return None if kind == EQUAL else self.square(first, second if kind == CELL else None)

    def orient(self, site: int) -> None:
        straight = swapped = 0
        for state, index in self.samples[site]:
            if square := self.looked_at(self.reports[index]):
                straight += gap(square, self.states.squares[state]) <= 3
                swapped += gap((square[1], square[0]), self.states.squares[state]) <= 3
        if 2 * max(straight, swapped) > len(self.samples[site]):
            # Near the diagonal both are close, and only the closer one is right.
            lean = 0
            for state, index in self.samples[site]:
                if square := self.looked_at(self.reports[index]):
                    here = self.states.squares[state]
                    lean += gap(square, here) - gap((square[1], square[0]), here)
            self.swaps[site] = lean > 0
            if lean == 0:
                self.undecided.add(site)

    def looks(self) -> "array[int]":
        """A row for each look-up, as the crate's `Log` describes it."""
        looks: list[int] = []
        numbers, swaps = self.states.numbers, self.swaps
        lines = [site.line for site in self.sites]
        for turn, (start, end) in enumerate(self.spans, 1):
            for site, kind, a, b, _ in self.reports[start:end]:
                if site in swaps:
                    if kind == KEY:
                        a, b = self.square(a) or (None, None)
                    if type(a) is int is type(b) and -FAR < a < FAR and -FAR < b < FAR:
                        a, b = (b, a) if swaps[site] else (a, b)
                        looks += turn, a, b, kind == CELL, lines[site]
                elif kind != EQUAL and not self.states.squares:
                    state = numbers.get(frozen((a, b) if kind == CELL else a))
                    if state is not None:
                        looks += turn, state, 0, 0, lines[site]
        return array("i", looks)

    def grid(self, text: str, given: set[int]) -> dict[str, Any] | None:
        """The likeliest map. `given` gathers the tables that the program or its input spells."""
        readers: dict[int, list[int]] = defaultdict(list)
        for site in self.swaps:
            readers[id(self.reports[self.samples[site][0][1]][4])].append(site)
        grids = {}
        for table, sites in readers.items():
            if rows := self.search.grids.get(table):
                grids[table] = self.described(rows, sites)
                if table in given or self.is_spelt(rows, text):
                    given.add(table)
        if not given.intersection(grids):
            # A search that forgets its walls never reads the map.
            read = list(grids.values())
            extent = [max(square[axis] for square in self.states.squares) + 1 for axis in (0, 1)]
            for rows in self.search.held:
                grid = self.described(rows, [])
                like = [it for it in read if it["size"] == grid["size"]]
                fits = like or grid["size"] == extent or {"#", "."} <= set(grid["symbols"])
                if fits and self.is_spelt(rows, text):
                    return {**grid, "given": True, "swapped": like[0]["swapped"] if like else None}
        if not grids:
            return None
        self.map = max(grids, key=lambda table: (table in given, grids[table]["variety"]))
        return {**grids[self.map], "given": self.map in given}

    def is_spelt(self, table: list[Any], text: str) -> bool:
        """The starts may be marked already, so their rows may differ."""
        starts = self.states.of_entry[: self.search.starts]
        marked = {at for start in starts for at in self.states.squares[start][:2]}
        rows = [squeezed("".join(symbols_of(row))) for row in table]
        found = {at for at, row in enumerate(rows) if row in text}
        is_varied = any(len(set(symbols_of(table[at]))) > 1 for at in found)
        is_padded = not rows[0] or len(table[0]) != len(table[len(table) // 2])
        return (
            is_varied
            and not is_padded
            and len(found | (marked & set(range(len(rows))))) == len(rows)
        )

    def described(self, table: list[Any], sites: list[int]) -> dict[str, Any]:
        rows = [symbols_of(row) for row in table]
        while rows and not rows[-1]:
            rows.pop()
        columns = max(map(len, rows), default=0)
        cells = [cell for row in rows for cell in row + [""] * (columns - len(row))]
        numbers: dict[str, int] = {}
        places = [min(numbers.setdefault(cell, len(numbers)), MAX_SYMBOLS - 1) for cell in cells]
        # Where readers disagree, the rarer is followed, so that the disagreement shows.
        sites = sorted(set(sites) - self.undecided, key=lambda site: len(self.samples[site]))
        return {
            "size": [len(rows), columns],
            "columns": columns,
            "symbols": list(numbers)[:MAX_SYMBOLS],
            "cells": array("i", places).tobytes(),
            "variety": len(cells) - max(Counter(places).values(), default=0),
            "swapped": self.swaps[sites[0]] if sites else None,
            "crossed": len({self.swaps[site] for site in sites}) > 1,
        }

    def read_afterwards(self) -> Any:
        """The one state or square whose distance or parent is read once the search has ended."""
        if not self.states.squares:
            keys = {
                frozen(key) if kind == KEY else None
                for _, kind, key, _, _ in self.search.afterwards
            }
            return keys.pop() if len(keys) == 1 and keys <= self.states.numbers.keys() else None
        squares = set()
        for report in self.search.afterwards:
            square, table = self.looked_at(report), report[4]
            if square and type(table) is list and table and hasattr(table[0], "__len__"):
                square = square[0] % len(table), square[1] % max(len(table[0]), 1)
                readers = [
                    it for it in self.swaps if self.reports[self.samples[it][0][1]][4] is table
                ]
                if any(self.swaps[site] for site in readers or self.swaps):
                    square = square[1], square[0]
            squares.add(square)
        self.waits = True
        return squares.pop() if len(squares) == 1 else None

    def fixed(self, site: int) -> tuple[Any, list[Any]] | None:
        """The side of a comparison that never changes, and the values of the other."""
        reports = [self.reports[index] for _, index in self.samples.get(site, [])]
        for own, other in (3, 2), (2, 3):
            if reports and len({frozen(report[own]) for report in reports}) == 1:
                return reports[0][own], [report[other] for report in reports]
        return None

    def is_symbol(self, read: Report, test: int) -> bool:
        """Whether a test was of what it had just read from the map, which may be a `dict`."""
        if read[1] == KEY:
            return read[0] in self.swaps and self.sites[read[0]].line == self.sites[test].line
        return id(read[4]) == self.map

    def symbol_tests(self) -> list[dict[str, Any]]:
        """Each symbol that a square's was compared with."""
        tests = []
        for site, sample in self.samples.items():
            _, kind, _, holder, _ = self.reports[sample[0][1]]
            reads = [(state, self.reports[index - 1]) for state, index in sample]
            reads = [(state, read) for state, read in reads if self.is_symbol(read, site)]
            turns = len(list(groupby(state for state, _ in sample)))
            test = {"inHand": False, "repeated": 2 * len(sample) > 3 * turns, "mistyped": False}
            if kind == KEY and holder is not None and len(holder) < 9:
                tests += [{**test, "symbol": name_of(frozen(symbol))} for symbol in holder]
            elif kind == EQUAL and (fixed := self.fixed(site)) and type(fixed[0]) in (int, str):
                is_read = self.sites[site].text == "read" and len(reads) == len(sample)
                if type(fixed[0]) is int and not is_read:
                    continue
                squares = [(self.looked_at(read), self.states.squares[at]) for at, read in reads]
                own = [seen and sorted(seen) == sorted(here[:2]) for seen, here in squares]
                kinds = {type(value) for value in [fixed[0], *fixed[1]]}
                test |= {"inHand": bool(own) and all(own), "mistyped": kinds == {int, str}}
                test["mistyped"] &= all(type(value) is not type(fixed[0]) for value in fixed[1])
                tests.append({"symbol": str(fixed[0]), **test})
        return tests

    def target(self) -> Any:
        """The one state or square that the search keeps asking for, or None."""
        found = set()
        for site, sample in self.samples.items():
            _, kind, key, _, _ = self.reports[sample[0][1]]
            if kind == EQUAL and (fixed := self.fixed(site)):
                found.add(self.compared(site, *fixed))
            elif kind == KEY and len({state for state, _ in sample}) > 2:
                keys = {frozen(self.reports[index][2]) for _, index in sample}
                if len(keys) == 1 and (self.square(key) or frozen(key) in self.states.numbers):
                    found.add(self.square(key) if self.states.squares else frozen(key))
        found.discard(None)
        return found.pop() if len(found) == 1 else None

    def sighted(self) -> Any:
        """A state that it asked for before each add, met in its last turn, and never added."""
        search, numbers = self.search, self.states.numbers
        keys, met = list(numbers), search.marks[-1].difference(*set(search.marks[1:-1]))
        for site, sample in self.samples.items():
            if matched(site) not in met or self.states.pair_at:
                continue
            reports = [self.reports[index] for _, index in sample]
            sides = [{frozen(report[side]) for report in reports} for side in (2, 3)]
            # The sample may end within a turn.
            turns = sum(end <= sample[-1][1] for _, end in self.spans)
            adds = zip(self.states.of_entry, search.adds, strict=True)
            added = {keys[state] for state, (_, turn, _) in adds if 0 < turn <= turns}
            for (wanted, *others), values in sides[::-1], sides:
                is_state = type(wanted) is type(keys[0]) and (added or type(wanted) is str)
                is_name = not self.states.squares or type(wanted) is tuple
                if is_state and is_name and not others and added <= values - {wanted}:
                    return None if wanted in numbers else wanted
        return None

    def compared(self, site: int, wanted: Any, values: list[Any]) -> Any:
        in_hand = [state for state, _ in self.samples[site]]
        if not self.states.squares:
            known = sum(frozen(value) in self.states.numbers for value in values)
            is_state = 2 * known > len(values) and len(set(map(frozen, values))) > 2
            own = {self.states.numbers.get(frozen(value)) for value in values}
            return frozen(wanted) if is_state and 2 * len(own) >= len(set(in_hand)) else None
        here = [self.states.squares[state] for state in in_hand]
        if self.sites[site].text == "and":
            later = [other for other in self.samples if other > site]
            others = [it for it in later if self.sites[it].line == self.sites[site].line]
            equal = [it for it in others if self.reports[self.samples[it][0][1]][1] == EQUAL]
            second = self.fixed(min(equal)) if equal else None
            if not second or not all(type(value) is int for value in values):
                return None
            pairs = list(zip(values, here, strict=True))
            gaps = [[abs(value - square[axis]) for value, square in pairs] for axis in (0, 1)]
            axis = sum(gaps[1]) < sum(gaps[0])
            square = self.square(second[0], wanted) if axis else self.square(wanted, second[0])
            self.waits |= bool(square) and max(gaps[axis]) == 0
            return square if max(gaps[axis]) <= 2 else None
        squares = [self.square(value) for value in values]
        is_near = all(it and gap(it, at) <= 3 for it, at in zip(squares, here, strict=True))
        self.waits |= squares == [at[:2] for at in here]
        return self.square(wanted) if is_near else None
