"""Which part of an entry is the state: what is left without its distance, route and parent."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from .search import RANKED, Held, Search, copied

SAMPLE = 2000
MAX_SHEETS = 256
# No coordinate is this far from 0.
FAR = 1 << 20
Column = list[Any]


def field(item: object, name: str) -> Any:
    """Unlike `getattr`, it runs no `__getattr__` of the program's."""
    try:
        return object.__getattribute__(item, name)
    except AttributeError:
        return None


def fields_of(item: object) -> list[Any]:
    names = field(item, "__dict__") or getattr(type(item), "__slots__", ())
    return [field(item, name) for name in names]


def flat(value: Any) -> tuple[Any, ...]:
    """The numbers in a square, however it is spelt."""
    if type(value) is tuple:
        return value
    if isinstance(value, complex):
        return int(value.real), int(value.imag)
    if isinstance(value, str) and (pair := re.fullmatch(r"(-?\d{1,4})[ ,_:]+(-?\d{1,4})", value)):
        return int(pair[1]), int(pair[2])
    if isinstance(value, tuple | list):
        return tuple(value)
    return tuple(fields_of(value.item if isinstance(value, Held) else value)) or (value,)


def name_of(value: Any) -> str:
    if isinstance(value, Held):
        atoms = [part for part in fields_of(value.item) if isinstance(part, int | str)]
        return name_of(atoms[0]) if atoms else type(value.item).__name__
    if isinstance(value, tuple):
        return f"({', '.join(map(name_of, value[:30]))})"
    if isinstance(value, frozenset):
        return f"{{{', '.join(sorted(map(name_of, value)))}}}"
    # Python refuses to write out a huge number.
    return "…" if isinstance(value, int) and value.bit_length() > 999 else str(value)


class States:
    """Splits entries into columns, and drops those that only say how a state was reached."""

    def __init__(self, search: Search, looked: set[tuple[int, int, int]]) -> None:
        """`looked` has the turn and the two numbers of each early look-up by a pair."""
        parents = [search.takes[turn - 1][0] if turn else -1 for _, turn, _ in search.adds]
        self.reads_tables = bool(search.grids)
        self.links = [(at, up) for at, up in enumerate(parents[: 50 * SAMPLE]) if up >= 0]
        self.links = self.links[:SAMPLE]
        self.counts = self.miscounts = self.has_paths = False
        columns = self.split([entry for entry, _, _ in search.adds], 3)
        axes = self.axes(columns, [turn for _, turn, _ in search.adds[:SAMPLE]], looked)
        rest = self.without(columns, axes)
        kept = self.without(columns, [it for it in rest if self.is_history(it, columns)])
        if search.take_end == RANKED or len(search.add_ends) > 1:
            kept = self.without_costs(kept, search.take_end == RANKED)
        elif not self.counts and len(kept) == 3 and self.counts_unevenly(kept[2], kept[:2]):
            kept, self.miscounts = kept[:2], True
        kept = kept or [self.last_step(columns[0])]
        self.is_ranked_by_state = search.take_end == RANKED and kept[0] is columns[0]
        keys = kept[0] if len(kept) == 1 else list(zip(*kept, strict=True))
        numbers: dict[Any, int] = {}
        self.of_entry = [numbers.setdefault(key, len(numbers)) for key in keys]
        self.numbers = numbers
        # For each state, its two coordinates and its sheet.
        self.squares: list[tuple[int, int, int]] = []
        self.sheets: list[str] = []
        self.pair_at = 0
        self.looked_pairs = [
            at for at, pair in enumerate(pairwise(kept)) if not self.without(list(pair), axes)
        ]

    def axes(
        self, columns: list[Column], turns: list[int], looked: set[tuple[int, int, int]]
    ) -> list[Column]:
        """The two columns, among more, by which it looks an entry up as it adds it."""
        added = [(at, turn) for at, turn in enumerate(turns) if turn]
        pairs = list(pairwise(columns)) if len(columns) > 2 else []
        hits = [
            sum((turn, one[at], other[at]) in looked for at, turn in added) for one, other in pairs
        ]
        best = max(hits, default=0)
        return list(pairs[hits.index(best)]) if 2 * best > len(added) else []

    @staticmethod
    def without(columns: list[Column], dropped: list[Column]) -> list[Column]:
        return [column for column in columns if not any(column is other for other in dropped)]

    def split(self, column: Column, levels: int) -> list[Column]:
        if all(type(value) is Held for value in column) and not self.is_linked(column):
            if self.points_back(column, [column]):
                return []
            column = [copied(fields_of(value.item), 3) or (value,) for value in column]
        if not levels or set(map(type, column)) != {tuple} or len(set(map(len, column))) > 1:
            return [column]
        parts = [list(part) for part in zip(*column, strict=True)]
        if not 0 < len(parts) <= 8:
            return [column]
        parts = [part for part in parts if not self.points_back(part, [column, *parts])] or parts
        return [leaf for part in parts for leaf in self.split(part, levels - 1)]

    def is_linked(self, column: Column) -> bool:
        """Whether these objects are a graph's own nodes, which hold their neighbours."""
        for at, up in self.links[:20]:
            for part in fields_of(column[up].item):
                held = part if isinstance(part, list | tuple | set | dict) else [part]
                if any(node is column[at].item for node in held):
                    return True
        return False

    def points_back(self, column: Column, others: list[Column]) -> bool:
        """Whether it holds each entry's parent: as a field of that entry, or as the object."""
        if len(self.links) < 3:
            return False
        if all(type(column[at]) is Held for at, _ in self.links) and any(
            value is None for value in column
        ):
            return True
        # On a short route, one coordinate may follow the other by chance.
        if self.reads_tables and len(self.links) < 10 and isinstance(column[-1], int):
            return False
        return any(
            other is not column and all(column[at] == other[up] for at, up in self.links)
            for other in others
        )

    def is_history(self, column: Column, columns: list[Column]) -> bool:
        pairs = [(column[at], column[up]) for at, up in self.links]
        if not pairs:
            return False
        if all(isinstance(value, str | tuple | frozenset) for pair in pairs for value in pair):
            is_path = all(len(own) > len(parent) for own, parent in pairs)
            is_path &= len(columns) > 1 or isinstance(column[0], tuple)
            self.has_paths |= is_path
            self.counts |= is_path
            return is_path
        if len(columns) == 1 or not all(type(value) is int for pair in pairs for value in pair):
            return False
        # In a corridor a coordinate counts up too, but then it is one of just two numbers.
        is_count = {own - parent for own, parent in pairs} in ({1}, {-1})
        is_count &= not self.counts_already(column, columns)
        self.counts |= is_count
        return is_count

    def counts_already(self, column: Column, columns: list[Column]) -> bool:
        """Whether the rest cannot be the state, or a later column is the likelier distance."""
        rest = self.without(columns, [column])
        if len(rest) == 1 and all(type(value) is int for value in rest[0][:SAMPLE]):
            reach = max(abs(rest[0][at] - rest[0][up]) for at, up in self.links)
            return reach == 0 or (reach <= 2 and self.reads_tables)
        place = next(place for place, other in enumerate(columns) if other is column)
        return len(columns) == 3 and any(
            all(type(other[at]) is int and other[at] - 1 == other[up] for at, up in self.links)
            for other in columns[place + 1 :]
        )

    def counts_unevenly(self, column: Column, rest: list[Column]) -> bool:
        """As `d += 1` in the loop over the moves does: each add is one more than the last."""
        if set(map(type, column)) != {int} or len(set(zip(*rest, strict=True))) < len(column):
            return False
        rises = {column[at] - column[up] for at, up in self.links}
        return len(rises) > 1 and rises == set(range(1, len(rises) + 1))

    def without_costs(self, columns: list[Column], cost_first: bool) -> list[Column]:
        costs = [column for column in columns if self.never_falls(column)]
        rest = self.without(columns, costs)
        if rest and (
            type(rest[0][0]) is not int
            or (cost_first and not self.reads_tables and len(columns) == 2 and not self.counts)
        ):
            return rest
        # A coordinate may never fall either, so two numbers stay.
        spare = max(len(columns) - 2, 0)
        return self.without(columns, (costs if cost_first else costs[::-1])[:spare])

    def never_falls(self, column: Column) -> bool:
        is_number = all(type(value) in (int, float) for value in column)
        return is_number and all(column[at] >= column[up] for at, up in self.links)

    def last_step(self, paths: Column) -> Column:
        if not all(type(path) is tuple and path for path in paths):
            return paths
        grows_in_front = any(paths[at][:-1] != paths[up] for at, up in self.links)
        return [path[0 if grows_in_front else -1] for path in paths]

    def place(self, spelt: Sequence[tuple[Any, ...]]) -> None:
        """Takes two neighbouring numbers of each state for a square, if they move like one."""
        if len(set(map(len, spelt))) > 1:
            return
        columns = list(zip(*spelt, strict=True))
        is_axis = [set(map(type, axis)) == {int} and max(map(abs, axis)) < FAR for axis in columns]
        moves = [(self.of_entry[at], self.of_entry[up]) for at, up in self.links]

        def likeness(first: int) -> tuple[bool, int, int]:
            rows, files = columns[first : first + 2]
            steps = [(rows[to] - rows[at], files[to] - files[at]) for to, at in moves]
            near = sum(0 < a * a + b * b <= 5 for a, b in steps)
            only_grows = any(all(step[axis] > 0 for step in steps) for axis in (0, 1))
            return not only_grows, near, min(len(set(rows)), len(set(files)))

        firsts = [first for first, pair in enumerate(pairwise(is_axis)) if all(pair)]
        if not firsts or len(columns) > 5:
            return
        looked = [first for first in firsts if first in self.looked_pairs]
        first = self.pair_at = max(looked or firsts, key=likeness)
        sheets: dict[tuple[Any, ...], int] = {}
        for state in spelt:
            sheet = sheets.setdefault(state[:first] + state[first + 2 :], len(sheets))
            self.squares.append((state[first], state[first + 1], sheet))
        self.sheets = [", ".join(map(name_of, rest)) for rest in sheets]
        is_label = all(isinstance(part, str | None) for rest in sheets for part in rest)
        if is_label and len(sheets) > 2 and len({it[:2] for it in self.squares}) == len(spelt):
            # No square comes up twice, so the rest only names the move that led there.
            self.squares, self.sheets = [(a, b, 0) for a, b, _ in self.squares], [""]
        elif len(sheets) > MAX_SHEETS:
            self.squares, self.sheets = [], []
