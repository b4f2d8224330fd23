"""One container, or one chain of layers, that may turn out to be a search's queue."""

from collections import deque
from collections.abc import Hashable, Iterable
from typing import Any

ATOMS = {int, str, float, bool, bytes, complex, type(None)}

# Where in its container an entry goes in or comes out.
FRONT, BACK, RANKED, ANYWHERE = range(4)


def frozen(item: Any) -> Any:
    """A hashable copy of an entry's plain parts, since the program may change them later."""
    kind = type(item)
    if kind in ATOMS or (kind is tuple and ATOMS.issuperset(map(type, item))):
        return item
    return copied(item, 4)


def copied(item: Any, levels: int) -> Hashable:
    if type(item) in ATOMS:
        return item  # type: ignore[no-any-return]
    if levels and isinstance(item, tuple | list | deque | dict):
        parts = item.values() if isinstance(item, dict) else item
        return tuple(part if type(part) in ATOMS else copied(part, levels - 1) for part in parts)
    if isinstance(item, set | frozenset):
        return frozenset(copied(part, 1) for part in item)
    return Held(item)


class Held:
    """An object of the program's, compared by identity so that none of its methods runs."""

    def __init__(self, item: object) -> None:
        self.item = item

    def __hash__(self) -> int:
        return id(self.item)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Held) and other.item is self.item


class Search:
    def __init__(self, site: int, starts: Iterable[Any], before: set[int]) -> None:
        self.site = site
        self.container: Any = None
        # For each add: the entry, the turn and the line.
        self.adds: list[tuple[Any, int, int]] = []
        # For each take: its place among the adds, its line, and how much evidence came before.
        self.takes: list[tuple[int, int, int]] = []
        self.waiting: dict[Any, deque[int]] = {}
        # The marks of each turn that has ended, and of this one.
        self.marks: list[frozenset[int]] = []
        self.ran = set(before)
        # What went into other containers since this layer began. The next layer may be among it.
        self.made: list[tuple[Any, int, int]] = []
        self.feeders: set[int] = set()
        self.filtered: set[int] = set()
        self.add_ends: set[int] = set()
        self.take_end = FRONT
        self.layers = 0
        self.head: int | None = None
        self.has_peeked = self.is_one_queue = False
        self.evidence_end = 0
        self.grids: dict[int, list[Any]] = {}
        # The tables that the program had at hand as it began, and the searches that were running.
        self.held: list[Any] = []
        self.outer: list[Search] = []
        self.pop_sites: set[int] = set()
        self.was_walked = self.is_over = False
        # The first look-ups after it ended.
        self.afterwards: list[tuple[int, int, Any, Any, Any]] = []
        for start in starts:
            self.add(start, 0, 0)
        self.starts = len(self.adds)

    def has_grown(self) -> bool:
        return len(self.adds) > self.starts

    def add(self, entry: Any, turn: int, line: int) -> None:
        places = self.waiting.get(entry)
        if places is None:
            places = self.waiting[entry] = deque()
        places.append(len(self.adds))
        self.adds.append((entry, turn, line))

    def take(self, entry: Any, line: int, evidence: int) -> None:
        places = self.waiting[entry]
        place = places.pop() if self.add_ends == {self.take_end} else places.popleft()
        if not places:
            del self.waiting[entry]
        self.takes.append((place, line, evidence))

    def in_hand(self) -> Any:
        return self.adds[self.takes[-1][0]][0]

    def go_on_with(self, entries: list[Any]) -> bool:
        """Takes these as its own if each still waits or was made in its turns."""
        wanted: dict[Any, int] = {}
        for entry in entries:
            wanted[entry] = wanted.get(entry, -len(self.waiting.get(entry, ()))) + 1
        if not wanted.keys() >= self.waiting.keys():
            return False
        offered = {entry for entry, _, _ in self.made}
        if any(count > 0 and entry not in offered for entry, count in wanted.items()):
            return False
        self.layers += not self.waiting
        self.is_one_queue |= bool(self.waiting)
        # Of the lines that made them, such as a mark and an add, the add made the most.
        made_by: dict[int, list[tuple[Any, int, int]]] = {}
        for made in self.made:
            made_by.setdefault(made[2], []).append(made)
        chosen = []
        for site, all_made in sorted(made_by.items(), key=lambda pair: -len(pair[1])):
            for made in all_made:
                if wanted.get(made[0], 0) > 0:
                    wanted[made[0]] -= 1
                    chosen.append(made)
                    self.feeders.add(site)
                elif made[0] not in wanted:
                    self.filtered.add(site)
        for entry, turn, line in sorted(chosen, key=lambda made: made[1]):
            self.add(entry, max(turn, self.adds[-1][1]), line)
        self.made = []
        return True

    def finish(self) -> int:
        """Adds the layer that was being made. Gives the turns whose adds are all known."""
        last = [made for made in self.made if made[2] in self.feeders]
        if last and self.feeders & self.filtered:
            return last[0][1] - 1
        is_set = not isinstance(self.container, list | deque)
        for entry, turn, line in last:
            if not (is_set and entry in self.waiting):
                self.add(entry, max(turn, self.adds[-1][1]), line)
        return len(self.takes)
