"""The hooks that an instrumented program calls. Each does what it stands for, and takes note."""

import heapq
import queue
import sys
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from itertools import islice
from traceback import walk_stack
from types import BuiltinMethodType, GeneratorType
from typing import Any

from .instrument import ADDS, EXTENDS, FAILED, HELD, PREFIX, Site
from .search import ANYWHERE, BACK, FRONT, RANKED, Search, frozen
from .tracker import Tracker

# The kinds of evidence: `table[a][b]`, a key that was looked up, and `a == b`.
CELL, KEY, EQUAL = range(3)
MAX_EVIDENCE = 400_000
# How many of a site's reports in a search decide what that site is for.
SAMPLE = 400
# The squares of all copies of tables together.
MAX_COPIED = 2_000_000
# How many searches of one site look round for a map that they may never read.
MAX_SCANS = 5

HOOKS = """tick enter leave each made method extended head store assign written cell entry
    guard equal unequal within without"""
LAYERS = {list, set, frozenset, deque, dict}
ROWS = {list, tuple, str, bytes, bytearray}
VIEWS: set[type] = {type({}.keys()), type({}.items())}


def matched(site: int) -> int:
    """The mark of a comparison whose sides were equal."""
    return -4 * site - 1


class Watcher(Tracker):
    sites: list[Site]
    ticks = 0
    has_room = True
    copied = 0
    # The site that wrote to shared rows, and how many searches had begun by then.
    shared: tuple[int, int] | None = None

    def hooks(self, sites: list[Site]) -> dict[str, Any]:
        self.sites = sites
        self.tails: dict[int, tuple[Any, int]] = {}
        self.walking: set[int] = set()
        hooks = {PREFIX + name: getattr(self, name) for name in HOOKS.split()}
        return {**hooks, PREFIX + "mark": self.ran.add}

    def tick(self, mark: int = 0) -> None:
        self.ran.add(mark)
        self.ticks += 1
        if not self.ticks & 63 or self.budget.reached:
            self.budget.check()
            self.has_room = len(self.evidence) < MAX_EVIDENCE

    def enter(self) -> None:
        self.loops.append([])

    def leave(self) -> None:
        for search in self.loops.pop():
            self.pause(search)
            search.is_over = search.was_walked
            if search is self.resting:
                search.evidence_end = len(self.evidence)
                self.resting = None

    def each(self, site: int, items: Any) -> Any:
        if type(items) not in LAYERS and type(items) not in VIEWS:
            return items
        if not items or self.is_idle(site) or site in self.walking:
            return items
        return items if self.by_container.get(id(items)) in self.active else self.walk(site, items)

    def walk(self, site: int, items: Any) -> Iterator[Any]:
        has_values = type(items) is type({}.items())
        search = self.open(site, items, items.mapping if has_values else items)
        if not search.was_walked:
            search.was_walked = True
            self.loops[-1].append(search)
        self.walking.add(site)
        try:
            for item in items:
                entry = frozen(item[0] if has_values else item)
                if entry in search.waiting:
                    self.take(search, entry, self.sites[site].line)
                yield item
        finally:
            self.walking.discard(site)
            self.pause(search)
            self.release(search)
            if search.layers and len(self.loops) > 1:
                self.resting = search

    def made(self, site: int, item: Any) -> Any:
        self.tick()
        self.add(None, item, self.sites[site].line, BACK)
        return item

    def method(self, site: int, method: Any) -> Any:
        if type(method) is BuiltinMethodType:
            holder = method.__self__
        elif isinstance(getattr(method, "__self__", None), queue.Queue):
            return partial(self.synchronised, site, method)
        else:
            return method
        name = method.__name__
        if isinstance(holder, dict):
            return partial(self.get, site, method) if name == "get" else method
        if not isinstance(holder, list | deque | set):
            return method
        if name in ADDS or name in EXTENDS:
            hook = self.append if name in ADDS else self.extend
            return partial(hook, site, method) if self.active else self.later(hook, site, method)
        return partial(self.pop, site, method)

    def later(self, hook: Callable[..., Any], site: int, method: Any) -> Any:
        """A method that may be kept under another name, and called once a search is on."""
        return lambda *values: hook(site, method, *values) if self.active else method(*values)

    def append(self, site: int, method: Any, *values: Any) -> None:
        method(*values)
        end = FRONT if method.__name__ == "appendleft" or values[:-1] == (0,) else BACK
        self.add(method.__self__, values[-1], self.sites[site].line, end)

    def extend(self, site: int, method: Any, *values: Any) -> None:
        end = FRONT if method.__name__ == "extendleft" else BACK
        method(*[self.extended(site, method.__self__, items, end) for items in values])

    def extended(self, site: int, holder: Any, items: Any, end: int = BACK) -> Any:
        if not self.active or not (holder is None or isinstance(holder, list | deque | set)):
            return items
        line = self.sites[site].line
        if type(items) in (GeneratorType, map, filter, zip, reversed):
            return self.passing(holder, items, line, end)
        if isinstance(items, Collection):
            for item in items:
                self.add(holder, item, line, end)
        return items

    def passing(self, holder: Any, items: Iterable[Any], line: int, end: int) -> Iterator[Any]:
        for item in items:
            self.add(holder, item, line, end)
            yield item

    def pop(self, site: int, method: Any, *values: Any) -> Any:
        holder, name = method.__self__, method.__name__
        item = method(*values)
        if name == "remove":
            # Crossing a state off a set is a mark.
            if not isinstance(holder, set):
                self.popped(site, holder, values[0], ANYWHERE)
        elif isinstance(holder, set):
            self.popped(site, holder, item, ANYWHERE)
        else:
            self.popped(site, holder, item, FRONT if name == "popleft" or values == (0,) else BACK)
        return item

    def popped(self, site: int, holder: Any, item: Any, end: int) -> None:
        entry = frozen(item)
        search = self.by_container.get(id(holder))
        if search and search.has_peeked and search.in_hand() == entry:
            search.has_peeked = False
            return
        # A subclass's own methods must not run.
        plain: Any = type(holder)
        if plain not in LAYERS:
            plain = next(kind for kind in plain.__mro__ if kind in LAYERS)
        is_known = search and len(search.adds) - len(search.takes) == plain.__len__(holder) + 1
        if not (search and is_known and search in self.active and entry in search.waiting):
            rest = plain.__iter__(holder)
            items = [*rest, item] if end == BACK else [item, *rest]
            search = self.open_in_loop(site, holder, items)
        search.take_end = end
        search.pop_sites.add(site)
        self.take(search, entry, self.sites[site].line)

    def open_in_loop(self, site: int, holder: Any, items: Collection[Any]) -> Search:
        search = self.open(site, holder, items)
        self.loops[-1].append(search)
        if not search.takes and self.begun[site] <= MAX_SCANS:
            search.held = self.tables_at_hand()
        return search

    def tables_at_hand(self) -> list[Any]:
        frames = [frame for frame, _ in walk_stack(sys._getframe())]
        scopes = [frame.f_locals for frame in frames if frame.f_globals["__name__"] == "__main__"]
        values = {id(value): value for scope in scopes[:3] for value in scope.values()}
        return [rows for value in values.values() if (rows := self.rows_of(value))]

    def synchronised(self, site: int, method: Any, *values: Any, **options: Any) -> Any:
        """A method of a `queue.Queue`."""
        owner, is_add = method.__self__, method.__name__ in ADDS
        would_wait = owner.full() if is_add else owner.empty()
        if would_wait and len(values) == is_add and not options and "_" not in method.__name__:
            # No other thread will ever come.
            self.budget.stop("time")
        item = method(*values, **options)
        if not is_add:
            end = BACK if isinstance(owner, queue.LifoQueue) else FRONT
            is_heap = isinstance(owner, queue.PriorityQueue)
            self.popped(site, owner.queue, item, RANKED if is_heap else end)
        elif values:
            self.add(owner.queue, values[0], self.sites[site].line, BACK)
        return item

    def heap_functions(self) -> dict[str, Callable[..., Any]]:
        """Stand-ins for those of `heapq`, which a program may import under any name."""
        push, pop = heapq.heappush, heapq.heappop
        sites: dict[int, int] = {}

        def heappush(heap: list[Any], item: Any) -> None:
            push(heap, item)
            self.add(heap, item, sys._getframe(1).f_lineno, BACK)

        def heappop(heap: list[Any]) -> Any:
            item = pop(heap)
            line = sys._getframe(1).f_lineno
            if line not in sites:
                sites[line] = len(self.sites)
                self.sites.append(Site(line))
            self.popped(sites[line], heap, item, RANKED)
            return item

        return {"heappush": heappush, "heappop": heappop}

    def head(self, site: int, holder: Any, index: Any) -> Any:
        """A read that may be a take from a list which only grows, or a peek before a pop."""
        item = holder[index]
        if type(holder) not in (list, deque) or type(index) is not int or self.is_idle(site):
            return item
        search = self.by_container.get(id(holder))
        entry = frozen(item)
        if search and search in self.active:
            is_repeat = index == search.head and search.in_hand() == entry
            if is_repeat and (search.has_peeked or index):
                return item
        if not (search and search in self.active and entry in search.waiting):
            end = self.end_of(holder, index)
            if not 0 <= index < end:
                return item
            search = self.open_in_loop(site, holder, list(islice(holder, index, end)))
        search.head, search.has_peeked = index, index == 0
        self.take(search, entry, self.sites[site].line)
        return item

    def end_of(self, holder: Any, head: int) -> int:
        """Where the entries end, in a list that may have been made at its full length."""
        owner, end = self.tails.get(id(holder), (None, len(holder)))
        if owner is None and end - head > 2 and holder[-1] is holder[-2]:
            return next(at for at in range(head + 1, end) if holder[at] is holder[-1])
        return end

    def store(self, site: int, item: Any, holder: Any, index: Any) -> None:
        """A write at an index that counts up, and so may be a queue's tail."""
        holder[index] = item
        if type(holder) is list and type(index) is int:
            self.tails[id(holder)] = holder, index + 1
            self.add(holder, item, self.sites[site].line, BACK)

    def assign(self, site: int, value: Any, holder: Any, key: Any) -> None:
        holder[key] = value
        if type(holder) is dict:
            self.add(None, key, self.sites[site].line, BACK)

    def written(self, site: int, table: Any) -> Any:
        is_table = type(table) is list and len(table) > 1 and type(table[0]) is list
        if is_table and table[0] is table[1] is table[-1] and not self.shared:
            self.shared = site, len(self.searches)
        return table

    def note(self, site: int, kind: int, first: Any, second: Any, table: Any = None) -> None:
        if self.active or self.resting:
            if self.has_room:
                self.evidence.append((site, kind, first, second, table))
        elif self.ended and kind != EQUAL and len(self.ended.afterwards) < 5:
            self.ended.afterwards.append((site, kind, first, second, table))

    def cell(self, site: int, table: Any, row: Any, column: Any) -> Any:
        if not self.active:
            self.note(site, CELL, row, column, table)
        elif self.has_room:
            if id(table) not in self.active[-1].grids:
                self.copy(table)
            self.evidence.append((site, CELL, row, column, table))
        return table[row][column]

    def copy(self, table: Any) -> None:
        """Keeps a table as a search first saw it, since many mark their squares in it."""
        outer = [it.grids for it in self.active if it.has_grown() or it.pop_sites]
        known = [grids[id(table)] for grids in outer if id(table) in grids]
        rows = known[-1] if known else self.rows_of(table)
        for search in self.active:
            search.grids.setdefault(id(table), rows)

    def rows_of(self, table: Any) -> list[Any]:
        is_table = type(table) in (list, tuple) and self.copied < MAX_COPIED
        if not is_table or not ROWS.issuperset(map(type, table)):
            return []
        self.copied += len(table) * max(map(len, table), default=0)
        return [row[:] for row in table] if self.copied < MAX_COPIED else []

    def entry(self, site: int, holder: Any, key: Any) -> Any:
        self.note(site, KEY, key, None)
        return holder[key]

    def get(self, site: int, method: Any, *values: Any) -> Any:
        value = method(*values)
        self.note(site, KEY, values[0], None)
        return value

    def guard(self, mark: int, result: Any) -> Any:
        self.ran.add(mark + (HELD if result is True else FAILED))
        return result

    def compare(self, site: int, first: Any, second: Any) -> None:
        self.compared[site] += bool(self.active)
        self.note(site, EQUAL, first, second)

    def equal(self, site: int, first: Any, second: Any) -> Any:
        if self.compared[site] < SAMPLE:
            self.compare(site, first, second)
        if (result := first == second) is True:
            self.ran.add(matched(site))
        return result

    def unequal(self, site: int, first: Any, second: Any) -> Any:
        if self.compared[site] < SAMPLE:
            self.compare(site, first, second)
        if (result := first != second) is False:
            self.ran.add(matched(site))
        return result

    def within(self, site: int, key: Any, holder: Any) -> bool:
        self.note(site, KEY, key, holder if type(holder) in (str, tuple) else None)
        return key in holder

    def without(self, site: int, key: Any, holder: Any) -> bool:
        return not self.within(site, key, holder)
