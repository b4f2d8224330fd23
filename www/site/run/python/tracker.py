"""Sorts adds and takes into searches. A queue is what is fed while its own entries are handled."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Any

from .limits import Budget
from .search import Search, frozen

# A loop that has begun this often and never fed itself is no longer watched.
PATIENCE = 200


class Tracker:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.searches: list[Search] = []
        self.active: list[Search] = []
        self.by_container: dict[int, Search] = {}
        # A two-way search has two at one site.
        self.latest: dict[int, list[Search]] = {}
        self.begun: Counter[int] = Counter()
        # How many comparisons each site has reported in this search.
        self.compared: dict[int, int] = defaultdict(int)
        self.fed: set[int] = set()
        # For each `while` that is running, the searches that pause when it ends.
        self.loops: list[list[Search]] = [[]]
        # The search that was last at work, while it is between layers or has only just ended.
        self.resting: Search | None = None
        self.ended: Search | None = None
        self.ran: set[int] = set()
        self.before: set[int] = set()
        self.mark_sets: dict[frozenset[int], frozenset[int]] = {}
        # Look-ups and comparisons, as (site, kind, two values, table).
        self.evidence: list[tuple[int, int, Any, Any, Any]] = []

    def is_idle(self, site: int) -> bool:
        return self.begun[site] > PATIENCE and site not in self.fed

    def flush(self) -> None:
        for search in self.active:
            search.ran |= self.ran
        self.before |= self.ran
        self.ran.clear()

    def open(self, site: int, container: Any, items: Collection[Any]) -> Search:
        """The search that these waiting items belong to, which may be a new one."""
        self.flush()
        entries = [frozen(item) for item in items]
        latest = self.latest.setdefault(site, [])
        own = self.by_container.get(id(container))
        for search in [own] if own and own not in latest else reversed(latest):
            known = len(search.adds)
            may_go_on = (search.made or search.has_grown()) and not search.is_over
            if may_go_on and search.go_on_with(entries):
                self.budget.spend(len(search.adds) - known)
                self.fed.add(site)
                break
        else:
            search = Search(site, entries, self.before)
            search.outer = self.active[:]
            self.begun[site] += 1
            if not any(outer.has_grown() for outer in self.active):
                self.compared.clear()
            self.searches.append(search)
            latest.append(search)
            if len(latest) > 2:
                self.pause(latest[0])
                self.release(latest.pop(0))
        self.release(search)
        search.container = container
        self.by_container[id(container)] = search
        if search not in self.active:
            self.active.append(search)
        return search

    def release(self, search: Search) -> None:
        if self.by_container.get(id(search.container)) is search:
            del self.by_container[id(search.container)]

    def pause(self, search: Search) -> None:
        if search in self.active:
            self.flush()
            self.active.remove(search)
            search.evidence_end = len(self.evidence)
            if search.has_grown():
                self.before.clear()
                self.ended = search
                search.afterwards.clear()

    def take(self, search: Search, entry: Any, line: int) -> None:
        self.flush()
        self.end_turn(search)
        search.ran = {4 * line}
        search.take(entry, line, len(self.evidence))
        if search.has_grown():
            self.budget.spend(1)

    def end_turn(self, search: Search) -> None:
        marks = frozenset(search.ran)
        search.marks.append(self.mark_sets.setdefault(marks, marks))

    def add(self, container: Any, item: Any, line: int, end: int) -> None:
        if not self.active:
            return
        entry = frozen(item)
        own = self.by_container.get(id(container))
        if own and own.takes and own in self.active:
            own.add(entry, len(own.takes), line)
            own.add_ends.add(end)
            own.made.clear()
            self.fed.add(own.site)
            self.budget.spend(1)
            return
        for search in self.active:
            # A loop over neighbours passes on what it is given, and makes nothing.
            if search.takes and not search.add_ends and entry != search.in_hand():
                search.made.append((entry, len(search.takes), line))
                if len(search.made) > self.budget.limits.events:
                    self.budget.spend(len(search.made) * bool(search.layers))
                    search.made = []
