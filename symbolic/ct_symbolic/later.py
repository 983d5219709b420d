"""Later calls: the code from each state that the calls before it can leave."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ct_symbolic import passes
from ct_symbolic.image import Image
from ct_symbolic.leftovers import Leftovers, State
from ct_symbolic.memory import Byte, Content
from ct_symbolic.model import Budget, Condition, Limits, Obstacle, Source
from ct_symbolic.passes import Run
from ct_symbolic.path import Place
from ct_symbolic.search import Guesses, Search

# Calls are followed one by one up to these. A position in a block of 256 comes round within them.
_MOST_CALLS, _MOST_WORK = 300, 600_000
_SHORT_CUTS = (1, 8, 65, 129)  # after so many, the flow pass alone tries to cover all the rest
# After so many, they are tried as the turns of one loop, for the work of so many more.
_BEFORE_RANGES, _TURNS_WITH_RANGES = 9, 40
_LONGEST_WITH_RANGES = 100_000  # the work of one call
# Unknown state takes in values that no call leaves, so little is spent on it.
_FEW_PATHS, _FEW_INSTRUCTIONS = 128, 20_000
# How long a sequence the replay may try, where the engine does not know which call leaks.
_MOST_REPLAYED_CALLS, _MOST_REPLAYED_INSTRUCTIONS = (1 << 20) + 2, 200_000_000

Cell = tuple[int, int]  # an address and a size


@dataclass
class LaterCalls:
    runs: list[Run] = field(default_factory=list)
    moving: set[int] = field(default_factory=set)  # the bytes of state that calls change
    obstacles: list[Obstacle] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)  # none: every call is covered


def follow(first: Run, limits: Limits) -> LaterCalls:
    """The last entry again and again, and then all the entries again and again."""
    later, image, left = LaterCalls(), first.machine.image, first.machine.leftovers
    program, read = image.program, left.state_read()
    if left.changed_by_call() & (read | left.set_up):
        alone = image.of(replace(program, entries=program.entries[-1:]))
        _Sequence(first, alone, limits, later, repeats_setup=False).follow()
    if len(program.entries) > 1 and not all(map(left.in_buffer, left.changed() & read)):
        afresh = image.of(replace(program, kept=()))
        _Sequence(first, afresh, limits, later, repeats_setup=True).follow()
    return later


@dataclass
class _Stretch:
    """Runs, each from the state that the one before it left."""

    state: State  # for the next run
    runs: list[Run] = field(default_factory=list)
    states: list[State] = field(default_factory=list)  # from which each run started
    closed: bool = False  # the next state is covered by one of those

    @property
    def obstacles(self) -> tuple[Obstacle, ...]:
        return self.runs[-1].obstacles if self.runs else ()

    @property
    def exhausted(self) -> bool:
        return len(self.runs) >= _MOST_CALLS or sum(run.work for run in self.runs) > _MOST_WORK


class _Sequence:
    def __init__(
        self, first: Run, image: Image, limits: Limits, later: LaterCalls, *, repeats_setup: bool
    ) -> None:
        self.first, self.image, self.limits, self.later = first, image, limits, later
        self.repeats_setup = repeats_setup
        self.known: set[Place] = {place for run in (first, *later.runs) for place in run.findings}
        self.read: set[int] = set()
        self.cells: set[Cell] = set()  # those that change

    def follow(self) -> None:
        """The cheapest way that covers every call is tried first."""
        if not self.first.machine.leftovers.paths_map_alike:
            self.conclude(_Stretch(self.first.machine.state), 1, (_MAPS,))
            return
        exactly = _Stretch(self.after(self.first.machine.leftovers))
        # An unknown that the first call leaves may be a position, whose range the state has lost.
        left = map(exactly.state.memory.get, self.later.moving)
        if Content.PUBLIC in left and self.proved_with_ranges(exactly):
            return
        while not (exactly.closed or exactly.obstacles or exactly.exhausted):
            done = len(exactly.runs)
            if done in _SHORT_CUTS and self.proved_with_unknown_state(exactly):
                self.later.runs += exactly.runs
                return
            if done == _BEFORE_RANGES and self.proved_with_ranges(exactly):
                return
            self.call(exactly, self.counted, set())
        if not exactly.closed and self.proved_with_ranges(exactly):
            return
        calls = 1 + len(exactly.runs) - bool(exactly.obstacles)
        if exactly.closed or exactly.obstacles:
            self.conclude(exactly, calls, exactly.obstacles)
            return
        self.later.runs += exactly.runs
        beyond = self.widen(exactly, self.uncounted)
        self.conclude(beyond, calls, beyond.obstacles)

    @cached_property
    def with_ranges(self) -> Run | None:
        """Every call from the first, by the flow pass, if that can follow them all."""
        first = self.first.machine
        if self.first.work > _LONGEST_WITH_RANGES:
            return None
        entries = first.program.entries
        image = self.image.of(replace(self.image.program, entries=entries))
        image.careful_blocks = set(image.careful_blocks)
        run = passes.flow_only(
            first.state,
            Search(image, self.limits, first.deadline),
            self.limits,
            most_work=_MOST_WORK + _TURNS_WITH_RANGES * self.first.work,
            again=0 if self.repeats_setup else len(entries) - 1,
        )
        return None if run.obstacles else run

    def proved_with_ranges(self, start: _Stretch) -> bool:
        run = self.with_ranges
        if run is None or run.findings.keys() - self.known:
            return False
        self.after(run.machine.leftovers)
        for each in start.runs:
            real = {place: it for place, it in each.findings.items() if place in run.findings}
            self.later.runs.append(replace(each, findings=real))
        self.later.runs.append(replace(run, findings={}))
        return True

    def suspected(self, run: Run) -> Run:
        """What may leak in the calls that were not proved, with sequences to replay."""
        cleared = {place for each in (self.first, *self.later.runs) for place in each.cleared}
        new = run.findings.keys() - self.known - cleared
        findings = passes.searched(run, self.guesses(self.longest_replay()), new)
        return self.as_later(replace(run, findings=findings))

    def proved_with_unknown_state(self, start: _Stretch) -> bool:
        def flow(state: State, _: int) -> Run:
            run = passes.flow_only(state, self.guesses(1), self.limits)
            is_open = run.findings.keys() - self.known
            return replace(run, obstacles=(Obstacle("may leak", ()),)) if is_open else run

        stretch = self.widen(start, flow)
        self.later.runs += [replace(run, findings={}) for run in stretch.runs if stretch.closed]
        return stretch.closed

    def widen(self, start: _Stretch, decide: Callable[[State, int], Run]) -> _Stretch:
        """Counters become unknown, and what comes round again, as a position does, stays known."""
        kept = self.cyclic([*start.states, start.state])
        stretch = _Stretch(self.unknown(start.state, self.cells - kept))
        while not (stretch.closed or stretch.obstacles or (stretch.exhausted and stretch.runs[2:])):
            self.call(stretch, decide, kept, widening=True)
        return stretch

    def call(
        self,
        stretch: _Stretch,
        decide: Callable[[State, int], Run],
        kept: set[Cell],
        *,
        widening: bool = False,
    ) -> None:
        run = decide(stretch.state, len(stretch.runs) + 2)
        left = run.machine.leftovers
        stretch.runs.append(run if left.paths_map_alike else replace(run, obstacles=(_MAPS,)))
        stretch.states.append(stretch.state)
        if stretch.obstacles:
            return
        stretch.state = self.after(left)
        if widening:
            stretch.state = self.unknown(stretch.state, self.cells - kept)
        # What has just changed comes first, as it most likely tells two states apart.
        before, after = stretch.states[-1].memory, stretch.state.memory
        state = sorted(self.read & self.later.moving, key=lambda a: before.get(a) == after.get(a))
        stretch.closed = any(
            _covers(old.memory, stretch.state.memory, state) for old in reversed(stretch.states)
        )

    def after(self, left: Leftovers) -> State:
        self.read |= left.state_read()
        self.cells |= left.changed_cells if self.repeats_setup else left.call_cells
        self.later.moving.update(*(range(start, start + size) for start, size in self.cells))
        state = left.after()
        if not self.repeats_setup:
            return state
        return replace(
            state, memory={a: b for a, b in state.memory.items() if not left.in_buffer(a)}
        )

    def unknown(self, state: State, cells: set[Cell]) -> State:
        addresses = {address for start, size in cells for address in range(start, start + size)}
        numbers = (a for a in addresses & self.read if isinstance(state.memory.get(a), int))
        return state.given(dict.fromkeys(numbers, Content.PUBLIC))

    def cyclic(self, states: Sequence[State]) -> set[Cell]:
        """The cells that have returned to a value, or that have come to rest."""

        def returns(start: int, size: int) -> bool:
            values = [[s.memory.get(a) for a in range(start, start + size)] for s in states]
            changes = [new for old, new in zip([None, *values], values, strict=False) if old != new]
            return values[-1] in changes[:-1] or len(changes) == 1

        return {cell for cell in self.cells if returns(*cell)}

    def counted(self, state: State, call: int) -> Run:
        """With the inputs that are guessed, the leak may take more calls than it could."""
        return self.decide(state, call + _MOST_CALLS, self.limits)

    @property
    def length(self) -> int:
        return max(count for _, count in self.first.machine.returned)

    def longest_replay(self) -> int:
        """In calls."""
        affordable = _MOST_REPLAYED_INSTRUCTIONS // self.length
        return min(_MOST_REPLAYED_CALLS, max(affordable, _MOST_CALLS))

    def uncounted(self, state: State, _: int) -> Run:
        small = replace(
            self.limits,
            paths=min(self.limits.paths, _FEW_PATHS),
            instructions=min(self.limits.instructions, _FEW_INSTRUCTIONS + 2 * self.length),
        )
        return self.decide(state, self.longest_replay(), small)

    def decide(self, state: State, calls: int, limits: Limits) -> Run:
        return self.as_later(passes.decide(state, self.guesses(calls), limits))

    def as_later(self, run: Run) -> Run:
        """With only the findings that no earlier run has."""
        new = {
            place: replace(finding, source=Source.LATER_CALL)
            for place, finding in run.findings.items()
            if place not in self.known
        }
        self.known.update(new)
        return replace(run, findings=new)

    def guesses(self, calls: int) -> Guesses:
        deadline = self.first.machine.deadline
        return Guesses(self.image, self.limits, deadline, self.known, calls, self.repeats_setup)

    def conclude(self, stretch: _Stretch, calls: int, obstacles: Sequence[Obstacle]) -> None:
        """What the engine cannot follow at all leaves the verdict open. State that it cannot pin
        down, and a call that cannot be made twice, only limit the proof."""
        self.later.runs += [replace(run, obstacles=()) for run in stretch.runs]
        self.later.obstacles += [
            replace(obstacle, reason=f"{obstacle.reason}, in a later call")
            for obstacle in obstacles
            if obstacle.unmodelled or obstacle.budget is Budget.SECONDS
        ]
        if not stretch.closed:
            if stretch.runs and self.with_ranges:
                self.later.runs.append(self.suspected(self.with_ranges))
            first = "the first call" if calls == 1 else f"the first {calls:,} calls"
            each = ", each with its set-up" if self.repeats_setup else ""
            text = f"only {first} could be proved{each}, as the code keeps state between calls"
            self.later.conditions.append(Condition(text))


_MAPS = Obstacle("maps memory on some paths only", ())


def _covers(old: Mapping[int, Byte], new: Mapping[int, Byte], addresses: Sequence[int]) -> bool:
    def covers(was: Byte | None, now: Byte | None) -> bool:
        return was == now or was is Content.SECRET or (was is Content.PUBLIC and type(now) is int)

    return all(covers(old.get(address), new.get(address)) for address in addresses)
