"""Which path goes next, so that paths meet again and each loop is followed to a fixed point.

The paths that have forked in one call of a function form a region. There the path that is furthest
behind goes first, and the innermost region comes before all others.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from itertools import product

from ct_symbolic.image import StopError
from ct_symbolic.loops.joins import Head, Joiner
from ct_symbolic.loops.shape import Loop, Shape
from ct_symbolic.model import Budget
from ct_symbolic.path import Path
from ct_symbolic.ranges.forms import Symbol
from ct_symbolic.traced import Number

# A loop that will end within so many turns is unrolled, which keeps its counter a known number.
_FEW_TURNS, _TURNS_TO_WATCH = 16, 3
_MOST_WAITING = 256
_LAST = (1 << 62, 0)


@dataclass
class Turns:
    """A loop that some path has left while another went on."""

    heads: dict[Hashable, Head] = field(default_factory=dict)
    # For each test with a known outcome: how far its operands were apart, last turn and this.
    distances: dict[Hashable, tuple[int, int]] = field(default_factory=dict)

    count: int = 0

    def ends_soon(self) -> bool:
        return any(
            0 <= now <= (was - now) * _FEW_TURNS and now < was
            for was, now in self.distances.values()
        )


@dataclass
class _Waiting:
    path: Path[Number]
    turned: Loop | None = None


@dataclass
class _Region:
    depth: int
    shape: Shape
    waiting: dict[Hashable, _Waiting] = field(default_factory=dict)
    open_loops: dict[Loop, Turns] = field(default_factory=dict)
    first: tuple[int, int] = _LAST  # the least rank among those waiting

    def rank(self, each: _Waiting) -> tuple[int, int]:
        """One that starts a new turn waits for the rest of its loop, an inner loop's first."""
        if each.path.depth < self.depth:
            return _LAST
        if each.path.depth > self.depth:  # it forked at an indirect call
            return -1, 0
        if each.turned:
            return each.turned.ranks[-1], 1 + len(each.turned.ranks)
        return self.shape.ranks[each.path.pc], 0


class Schedule:
    def __init__(self, joiner: Joiner, shape_of: Callable[[int], Shape], most_turns: int) -> None:
        self._joiner, self._shape_of, self._most_turns = joiner, shape_of, most_turns
        self._regions: list[_Region] = []
        self._between_entries: list[Path[Number]] = []  # that could not be joined
        self.joins = 0
        self.has_widened = False

    @property
    def depth(self) -> int:
        """Of the calls, at the innermost region."""
        return self._regions[-1].depth if self._regions else -2

    def fork(self, path: Path[Number]) -> None:
        """Called before its paths are added."""
        if path.depth > self.depth:
            self._regions.append(_Region(path.depth, self._shape_of(path.function)))

    def may_go_on(self, path: Path[Number]) -> bool:
        """Whether the step that it has just made needs nothing of the schedule."""
        region, start = self._regions[-1], path.came_from
        if path.depth < region.depth or not region.shape.has_edge(start, path.pc):
            return False
        loops = region.shape.loops_around(start)
        if loops != region.shape.loops_around(path.pc):
            return False
        rank = region.shape.ranks[path.pc]
        if rank > region.shape.ranks[start]:
            return (rank, 0) < region.first
        return (
            bool(loops)
            and loops[0] not in region.open_loops
            and loops[0].ranks[-1] < region.first[0]
        )

    def add(self, path: Path[Number]) -> None:
        region, turned = self._regions[-1], None
        if path.depth == region.depth:
            turned = self._step(region, path.came_from, path.pc)
        key = (path.pc, turned, path.depth, path.program_break, path.fresh_memory)
        first = region.waiting.setdefault(key, _Waiting(path, turned)).path
        if first is not path:
            self._merge(first, path)
        elif len(region.waiting) > _MOST_WAITING:
            region.waiting.clear()
            raise StopError("forks too often", Budget.PATHS)

    def next(self, stopped: Callable[[Path[Number], StopError], None]) -> Path[Number] | None:
        while self._regions:
            region = self._regions[-1]
            if not region.waiting or min(map(region.rank, region.waiting.values())) == _LAST:
                if returned := self._close(region):
                    return returned
                continue
            key = min(region.waiting, key=lambda key: region.rank(region.waiting[key]))
            chosen = region.waiting.pop(key)
            rank = region.rank(chosen)[0]
            region.first = min(map(region.rank, region.waiting.values()), default=_LAST)
            inside = chosen.turned.ranks if chosen.turned else range(rank, rank + 1)
            for loop in list(region.open_loops if rank >= 0 else ()):
                if inside[0] not in loop.ranks or inside[-1] not in loop.ranks:
                    del region.open_loops[loop]
            if chosen.turned not in region.open_loops:
                if not region.waiting and not region.open_loops:
                    self._regions.pop()
                return chosen.path
            try:
                if path := self.turn(region.open_loops[chosen.turned], key, chosen.path):
                    return path
            except StopError as stop:
                stopped(chosen.path, stop)
        return self._between_entries.pop() if self._between_entries else None

    def open_loops_tested_by(self, path: Path[Number], block: int) -> bool:
        """Their end depends on an unknown, even if it cannot come yet. Says if there are any."""
        shape = self._shape_of(path.function)
        loops = [loop for loop in shape.loops_around(block) if shape.may_leave(block, loop)]
        if loops:
            self.fork(path)
            for loop in loops:
                self._regions[-1].open_loops.setdefault(loop, Turns())
        return bool(loops)

    def tests_an_open_loop(self, path: Path[Number]) -> bool:
        return any(self._open_loops_left_by(path.depth, path.pc))

    def note_distances(
        self, depth: int, block: int, distances: Iterable[tuple[Hashable, int]]
    ) -> None:
        for turns, (test, distance) in product(self._open_loops_left_by(depth, block), distances):
            turns.distances[test] = turns.distances.get(test, (0, -1))[1], distance

    def _open_loops_left_by(self, depth: int, block: int) -> list[Turns]:
        if depth != self.depth:
            return []
        region = self._regions[-1]
        return [
            region.open_loops[loop]
            for loop in region.shape.loops_around(block)
            if loop in region.open_loops and region.shape.may_leave(block, loop)
        ]

    def _step(self, region: _Region, start: int, target: int) -> Loop | None:
        """Notes the loops that it leaves, and gives the one of which it starts a new turn."""
        shape = region.shape
        if not shape.has_edge(start, target):
            shape.add_edge(start, target)
            region.open_loops.clear()
            for each in region.waiting.values():
                each.turned = None
        around = shape.loops_around(target)
        for loop in shape.loops_around(start):
            if loop not in around:
                region.open_loops.setdefault(loop, Turns())
        if shape.ranks[target] > shape.ranks[start]:
            return None
        return next((loop for loop in shape.loops_around(start) if loop in around), None)

    def _close(self, region: _Region) -> Path[Number] | None:
        """All its paths have returned. Those that could not be joined go on in the caller."""
        self._regions.pop()
        paths = [each.path for each in region.waiting.values()]
        if paths and paths[0].depth < 0:
            self._between_entries += paths[1:]
            return paths[0]
        if len(paths) > 1:
            self.fork(paths[0])
        if paths and paths[0].depth > self.depth:
            return paths[0]
        for path in paths:
            self.add(path)
        return None

    def _merge(self, kept: Path[Number], other: Path[Number]) -> None:
        self._joiner.join(kept, other)
        self.joins += 1
        kept.instructions = max(kept.instructions, other.instructions)
        kept.trace += other.trace
        kept.joined = min(kept.joined + other.joined, 1 << 256)

    def turn(self, turns: Turns, key: Hashable, path: Path[Number]) -> Path[Number] | None:
        """The path with which to make another turn, unless earlier turns cover it."""
        head = turns.heads.get(key)
        if head is not None and self._joiner.covers(head, path):
            return None
        turns.count += 1
        if head is None or (
            not head.joins and (turns.count < _TURNS_TO_WATCH or turns.ends_soon())
        ):
            turns.heads[key] = Head(path.copy(), Symbol(0, 0).number)
            return path
        if head.joins > self._most_turns:
            raise StopError("is in a loop that reaches no fixed point", Budget.PATHS)
        self._joiner.join(head.path, path, head)
        self.has_widened = True
        self.joins += 1
        head.path.instructions, head.path.trace = path.instructions, path.trace
        head.path.joined = path.joined
        return head.path.copy()
