"""Chooses the real searches among those that were watched, and writes them out for the crate."""

from array import array
from collections import deque
from collections.abc import Iterable
from itertools import chain
from typing import Any

from .evidence import Evidence, pairs_looked_up, squeezed
from .instrument import RAN
from .search import ANYWHERE, RANKED, Search
from .source import Source
from .states import States, name_of
from .watcher import MAX_EVIDENCE, Watcher

MAX_SEARCHES = 1000


def packed(rows: Iterable[Iterable[int]]) -> bytes:
    return array("i", chain.from_iterable(rows)).tobytes()


def chosen(watcher: Watcher) -> list[Search]:
    searches = [search for search in watcher.searches if search.takes]

    def is_real(search: Search) -> bool:
        if (
            search.add_ends
            or search.is_one_queue
            or not any(outer.has_grown() for outer in search.outer)
        ):
            return search.has_grown()
        # Inside another search, one list of neighbours may follow from the last by chance.
        return search.layers > watcher.begun[search.site] + 1

    sites = {search.site for search in searches if is_real(search)}
    if not sites:
        # A queue that was never fed is still worth showing, if there is no other.
        return [it for it in searches if it.pop_sites and len(it.takes) == it.starts == 1][:1]
    return [search for search in searches if search.site in sites]


def zipped(searches: list[Search]) -> list[Search]:
    """Joins queues that go in step, such as one for rows and one for columns."""
    joined: list[Search] = []
    for search in searches:
        first = joined[-1] if joined else None
        if first and first in search.outer and shape(first) == shape(search):
            pairs = zip(first.adds, search.adds, strict=True)
            first.afterwards += search.afterwards
            first.adds = [((own[0], other[0]), own[1], own[2]) for own, other in pairs]
        else:
            joined.append(search)
    return joined


def regroup(search: Search) -> None:
    """Makes one entry of the numbers that a program adds and takes one after the other."""
    size = len(search.pop_sites)
    is_split = all(type(entry) is int and turn % size == 0 for entry, turn, _ in search.adds)
    if (
        is_split
        and search.starts % size == len(search.adds) % size == len(search.takes) % size == 0
    ):
        groups = zip(*[iter(search.adds)] * size, strict=True)
        search.adds = [(tuple(add[0] for add in it), it[0][1] // size, it[0][2]) for it in groups]
        search.takes = [(at // size, line, start) for at, line, start in search.takes[::size]]
        search.marks = search.marks[::size]
        search.starts //= size


def shape(search: Search) -> tuple[int, list[int]]:
    return search.starts, [turn for _, turn, _ in search.adds]


def lines_in(turns: list[frozenset[int]]) -> set[int]:
    return {mark // 4 for marks in set(turns) for mark in marks if mark % 4 == RAN}


def holder_of(search: Search) -> str:
    if search.take_end == RANKED:
        return "heap"
    if len(search.add_ends) > 1:
        return "bothEnds"
    is_layered = search.layers and not search.add_ends and not search.is_one_queue
    return "layers" if is_layered else "queue"


class Report:
    def __init__(self, watcher: Watcher, source: Source, text: str) -> None:
        self.watcher, self.source, self.text = watcher, source, squeezed(text)
        self.given: set[int] = set()
        self.moves = source.moves()
        self.mark_sets: dict[frozenset[int], int] = {}
        for search in watcher.active[:]:
            watcher.pause(search)
        self.searches = chosen(watcher)
        for search in self.searches:
            if len(search.pop_sites) > 1 and all(
                at == turn for turn, (at, _, _) in enumerate(search.takes)
            ):
                regroup(search)
        self.known_turns = {search: search.finish() for search in self.searches}
        self.searches = zipped(self.searches)
        # The last may be the one that crashed.
        del self.searches[MAX_SEARCHES - 1 : -1]

    def log(self, search: Search) -> dict[str, Any]:
        watcher = self.watcher
        watcher.end_turn(search)
        marks = [self.mark_sets.setdefault(each, len(self.mark_sets)) for each in search.marks]
        earlier, last = lines_in(search.marks[1:-1]), lines_in(search.marks[-1:])
        lines = earlier | last
        # In a search of one turn every line is new, so only a way out tells.
        leaves = any(earlier or line < 0 for line in last - earlier)
        holder = holder_of(search)
        weighs = holder in ("heap", "bothEnds")
        states = States(search, pairs_looked_up(search, watcher.evidence))
        evidence = Evidence(search, states, watcher.evidence, watcher.sites)
        grid = evidence.grid(self.text, self.given) if states.squares else None
        counts = states.counts or bool(lines & self.source.counting)
        sighted = evidence.sighted() if leaves else None
        target = evidence.target() if sighted is None else sighted
        links = self.source.follows_parents and bool(lines & self.source.linking)
        if target is None and (links or (counts and states.squares)):
            target = evidence.read_afterwards()
        # A list may be a stack on purpose, to find a cycle or a tree. A deque is meant as a queue.
        is_queue = links and not leaves and isinstance(search.container, deque)
        gives_route = is_queue or (target is not None and self.source.follows_parents)
        adds = zip(states.of_entry, search.adds, strict=True)
        is_pair = states.sheets == [""] and type(next(iter(states.numbers))) is tuple
        names = (f"({a}, {b})" for a, b, _ in states.squares)
        if not is_pair:
            names = (name_of(key)[:60].replace("\n", " ") for key in states.numbers)
        return {
            "names": "\n".join(names).encode(errors="replace").decode(),
            "squares": packed(states.squares),
            "sheets": states.sheets,
            "adds": packed((state, turn, line) for state, (_, turn, line) in adds),
            "takes": packed(take[:2] for take in search.takes),
            "marks": packed([marks]),
            "looks": evidence.looks().tobytes(),
            "watched": min(
                self.known_turns[search], sum(end < MAX_EVIDENCE for _, end in evidence.spans)
            ),
            "leaves": leaves,
            "holder": holder,
            "miscounts": states.miscounts,
            "counts": (counts or gives_route) and (states.is_ranked_by_state or not weighs),
            "unordered": search.take_end == ANYWHERE and isinstance(search.container, set),
            "relaxes": bool(lines & self.source.relaxing),
            "paths": states.has_paths,
            "grid": grid,
            "tests": evidence.symbol_tests() if states.squares else [],
            "moves": packed(self.moves),
            "sighted": sighted is not None,
            # A number that stays 0 in every entry is a count that is never raised.
            "reckons": self.source.reckons(counts or states.miscounts or states.sheets == ["0"]),
            "waits": target is not None and evidence.waits,
            "target": None if target is None else name_of(target),
        }

    def written(self) -> dict[str, Any]:
        logs = [self.log(search) for search in self.searches]
        sets = [packed([sorted(mark for mark in it if mark >= 0)]) for it in self.mark_sets]
        report = {"searches": logs, "markSets": sets}
        if not self.watcher.shared:
            return report
        site, begun = self.watcher.shared
        line, table = self.watcher.sites[site]
        earlier = set(self.watcher.searches[:begun])
        search = max(sum(search in earlier for search in self.searches) - 1, 0)
        return {**report, "sharedRows": packed([[search, self.source.made_on(table, line)]])}
