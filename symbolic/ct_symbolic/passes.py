"""The passes in turn: flow, a search for witnesses, and the exact pass for what is still open."""

import math
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ct_symbolic.assertions import Assertions
from ct_symbolic.exact import Exact
from ct_symbolic.flow import Flow, NeedsRangesError
from ct_symbolic.image import StopError
from ct_symbolic.leftovers import State
from ct_symbolic.machine import Machine
from ct_symbolic.model import Budget, Finding, Kind, Limits, Observer, Obstacle, Source
from ct_symbolic.path import Place
from ct_symbolic.ranged_flow import RangedFlow
from ct_symbolic.repeated_flow import RepeatedFlow
from ct_symbolic.search import Search

# In instructions. The first search need only find the leaks that nearly any two secrets show.
_FIRST_SEARCH, _LAST_SEARCH = 500_000, 10_000_000
_LONG_RUN = 20_000  # a shorter one is left to end before anything is searched or settled
# Once a leak is certain no proof can come, and further leaks are looked for only so far.
_INSTRUCTIONS_PAST_A_LEAK, _SECONDS_PAST_A_LEAK = 5_000_000, 30
# The exact pass is slow. Where it is unlikely to change the verdict, since a leak is certain or
# the flow pass ran out of instructions or widened a loop, it gets one part in so many of them.
_SMALL_SHARE = 300
# Once it cannot end in a proof, it also gets one question to the solver for so many of that budget.
_INSTRUCTIONS_A_QUESTION, _FEWEST_QUESTIONS = 250_000, 100
# What the exact pass's instructions and questions cost, in the flow pass's instructions.
_INSTRUCTION_COST, _QUESTION_COST = 20, 5000


@dataclass(frozen=True)
class Run:
    """What the passes made of the entries, from one state and at one placement."""

    machine: Machine[Any]  # the pass that saw the most
    findings: dict[Place, Finding]
    obstacles: tuple[Obstacle, ...]
    work: int  # in instructions of the flow pass
    cleared: frozenset[Place] = frozenset()  # the flow pass's suspects that the exact pass cleared


class _Watch:
    """Acts on the flow pass's suspects while a long run is still under way."""

    def __init__(self, search: Search, observer: Observer | None) -> None:
        self._search, self._observer = search, observer
        self.assertions = Assertions(search)
        self.searched: set[Place] = set()
        self._announced: set[Place] = set()
        self._next_search, self._next_progress = _LONG_RUN, time.monotonic() + 1
        self._leak_since: tuple[int, float] | None = None  # in instructions and in seconds

    def look(self, machine: Machine[Any]) -> None:
        self.announce(machine)
        now = time.monotonic()
        if self._observer and now > self._next_progress:
            self._next_progress = now + 1
            self._observer.progress(
                machine.spent, tuple(map(machine.image.locate, machine.call_stack()))
            )
        if isinstance(machine, Flow) and machine.spent >= self._next_search:
            self.search(machine)
        if self._search.witnesses:
            spent, since = self._leak_since = self._leak_since or (machine.spent, now)
            if (
                machine.spent > spent + _INSTRUCTIONS_PAST_A_LEAK
                or now > since + _SECONDS_PAST_A_LEAK
            ):
                raise StopError(
                    "is as far as the search for further leaks went", Budget.INSTRUCTIONS
                )

    def search(self, flow: Flow) -> None:
        """A branch without a witness may be an assertion, and then the pass starts again."""
        search, new = self._search, flow.suspects.keys() - self.searched - self._search.settled
        if not new:
            return
        self._next_search = 2 * flow.spent
        self.searched |= new
        length = min(2 * flow.spent, _LAST_SEARCH)
        if flow.has_declassified and (flow.spent >= _LONG_RUN or _has_widened(flow)):
            search.explore_past_declassification(new, length, _FIRST_SEARCH)
        search.explore(new, length, _FIRST_SEARCH, flow.read_garbage)
        if flow.decisions.forks:
            search.explore_paths(new, length, _FIRST_SEARCH)
        self.announce(flow)
        checks = [p for p in new - search.settled if p.kind is Kind.BRANCH and not search.settled]
        functions = {flow.suspect_functions[place] for place in checks} - self.assertions.functions
        if functions and flow.spent >= _LONG_RUN:
            self.assertions.functions |= functions
            self._next_search = _LONG_RUN
            raise NeedsRangesError

    def announce(self, machine: Machine[Any]) -> None:
        new = (self._search.witnesses.keys() - self._announced) & machine.suspects.keys()
        self._announced |= new
        stacks = {place: stack for place, stack in machine.suspects.items() if place in new}
        for finding in _findings(machine, stacks, self._search).values() if self._observer else ():
            assert self._observer is not None
            self._observer.found(finding)


def flow_only(
    state: State,
    search: Search,
    limits: Limits,
    watch: _Watch | None = None,
    most_work: float = math.inf,
    again: int | None = None,
) -> Run:
    """With `again`, the entries from that one on are called any number of times."""
    image, deadline, work = search.image, search.deadline, 0
    assertions = watch.assertions if watch else Assertions(search)
    while True:
        flow = Flow(image, limits, deadline, state)
        if again is not None:
            flow = RepeatedFlow(image, limits, deadline, state, assertions, again)
        elif image.careful_blocks:
            flow = RangedFlow(image, limits, deadline, state, assertions)
        with suppress(NeedsRangesError):
            flow.on_look = partial(_stop_past, most_work - work, flow)
            if watch:
                flow.on_look = partial(watch.look, flow)
            flow.run()
            if watch:
                watch.search(flow)
            findings = _findings(flow, flow.suspects, search)
            return Run(flow, findings, tuple(flow.obstacles), work + flow.work)
        work += flow.work


def _stop_past(work: float, flow: Flow) -> None:
    if flow.work > work:
        raise StopError("is as far as the budget of instructions went", Budget.INSTRUCTIONS)


def searched(run: Run, search: Search, places: set[Place]) -> dict[Place, Finding]:
    """Some findings of the flow pass, with the witnesses that a search can give them."""
    flow = run.machine
    search.explore(places, flow.spent, _FIRST_SEARCH, flow.read_garbage)
    search.explore_past_declassification(places, flow.spent, _FIRST_SEARCH)
    return _findings(flow, {p: stack for p, stack in flow.suspects.items() if p in places}, search)


def decide(state: State, search: Search, limits: Limits, observer: Observer | None = None) -> Run:
    watch = _Watch(search, observer)
    first = flow_only(state, search, limits, watch)
    flow = first.machine
    length = min(flow.spent, _LAST_SEARCH)
    if not (flow.obstacles or limits.sifts_state) and flow.suspects.keys() <= search.settled:
        return first

    exhausted = any(o.budget in (Budget.INSTRUCTIONS, Budget.SECONDS) for o in flow.obstacles)
    questions = max(limits.instructions // _INSTRUCTIONS_A_QUESTION, _FEWEST_QUESTIONS)
    if search.settled or exhausted or _has_widened(flow):
        share = max(limits.instructions // _SMALL_SHARE, min(limits.instructions, 100_000))
        limits = replace(limits, instructions=share)
    exact = Exact(search.image, limits, search.deadline, state, search, questions)
    exact.on_look = partial(watch.look, exact)
    exact.run()
    # Either pass that followed every path has seen every place that can leak.
    best: Machine[Any] = flow if exact.obstacles and not flow.obstacles else exact
    confirmed = {p: stack for p, stack in flow.suspects.items() if p in search.settled}
    suspects = confirmed | best.suspects
    search.explore(suspects, max(length, exact.spent), _LAST_SEARCH, best.read_garbage)
    if best.has_declassified:
        search.explore_past_declassification(suspects, 2 * length, _LAST_SEARCH // 4)
    is_whole = best is flow and suspects.keys() <= search.settled
    work = first.work + _INSTRUCTION_COST * exact.spent + _QUESTION_COST * exact.solver.questions
    obstacles = () if is_whole else tuple(exact.obstacles)
    cleared = frozenset(flow.suspects.keys() - suspects.keys())
    return Run(best, _findings(best, suspects, search), obstacles, work, cleared)


def _has_widened(flow: Machine[Any]) -> bool:
    return isinstance(flow, RangedFlow) and flow.has_widened


def _findings(
    machine: Machine[Any], suspects: dict[Place, tuple[int, ...]], search: Search
) -> dict[Place, Finding]:
    image = machine.image
    return {
        place: Finding(
            place.kind,
            tuple(map(image.locate, stack)),
            image.text(place.address),
            search.witnesses.get(place),
            () if place in search.witnesses else tuple(reversed(search.guesses.get(place, ()))),
            Source.RANDOMNESS if place in machine.only_random else Source.INPUT,
        )
        for place, stack in suspects.items()
    }
