"""From runs of measurements to a verdict with a size.

One run searches all pairs of classes. A pair that looks different is measured again in a fresh run,
and only that run can make it a leak or give its size.
"""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import Literal, TypeAlias

import numpy as np

from ct_dudect.comparison import Comparison, Histogram, feed
from ct_dudect.plan import PLANTED, Pair
from ct_dudect.statistics import (
    MOST_CALLS,
    QUIET_CALLS,
    TEST_NAMES,
    Estimate,
    mean_difference,
    typical_difference,
)
from ct_dudect.stream import Batch, Clock, Run

# Each call starts a fresh run: of all classes, or one that need hold only the given pair.
Source: TypeAlias = Callable[[Pair | None], AbstractContextManager[Run]]

LEAST_MEASUREMENTS = 1200  # for a clean verdict
LEAST_COUPLES = 100  # likewise, in each pair of classes
CONFIDENCE = 0.99  # of a leak's interval

_FIRST_LOOK = 300
_LARGEST_CHUNK = 65_536
_POWER = NormalDist().inv_cdf(0.9)  # a stated size would have been seen 9 times in 10
# A fresh run is judged when it is this many times as long as what raised the suspicion.
_CONFIRMING_LOOKS = (2, 3, 4, 6, 9, 16)
_DISMISSIBLE_FROM = 4
_UNPLANTED_SHARE = 8  # without a planted delay, an eighth of the usual time must be visible


@dataclass(frozen=True)
class Budget:
    """Of the search, which ends at the first limit. With neither, it ends with its run."""

    seconds: float | None = None
    measurements: int | None = None


@dataclass(frozen=True)
class Rules:
    suspicion: float = 4.5  # the |t| that starts a fresh run
    false_alarm: float = 1e-6  # the most likely that code without a leak is found to have one
    attempts: int = 4  # fresh runs

    @property
    def threshold(self) -> float:
        """The |t| that confirms a leak, by Bonferroni over every test that fresh runs can make."""
        tests = max(self.attempts, 1) * len(_CONFIRMING_LOOKS) * len(TEST_NAMES)
        return -NormalDist().inv_cdf(self.false_alarm / tests / 2)

    def shared_among(self, count: int) -> "Rules":
        """For each of so many searches, which together then err no more often than one."""
        if count == 1:
            return self
        suspicion = -NormalDist().inv_cdf(NormalDist().cdf(-self.suspicion) / count)
        return replace(self, suspicion=suspicion, false_alarm=self.false_alarm / count)


@dataclass(frozen=True)
class Assessment:
    verdict: Literal["clean", "leak", "inconclusive"]
    summary: str
    clock: Clock
    measurements: int = 0  # of the search
    confirming: int = 0  # measurements in fresh runs
    max_t: float | None = None  # of a leak: in the run that confirmed it
    threshold: float | None = None
    detectable: float | None = None
    size: float | None = None  # the time of the pair's first class less that of its second
    interval: tuple[float, float] | None = None
    pair: Pair | None = None  # the one that leaks, or else the one with the largest |t|
    histogram: Histogram | None = None
    t_curve: tuple[tuple[int, float], ...] = ()  # of the search
    shuffled: bool = True  # the classes came in an order that looks random
    too_noisy: bool = False  # the only reason why it is inconclusive
    fresh_curve: tuple[tuple[int, float], ...] = ()  # of the run that confirmed a leak

    @property
    def deciding_curve(self) -> tuple[tuple[int, float], ...]:
        """That of the run which `max_t`, the size and the histogram are of."""
        return self.fresh_curve or self.t_curve


def _within_budget(batches: Iterator[Batch], budget: Budget) -> Iterator[Batch]:
    end = time.monotonic() + (budget.seconds or math.inf)
    taken = 0
    for batch in batches:
        if budget.measurements is not None and taken + len(batch) >= budget.measurements:
            yield next(batch.pieces(budget.measurements - taken))
            return
        taken += len(batch)
        yield batch
        # A pause of the whole machine must not leave too few measurements to judge.
        if taken >= LEAST_MEASUREMENTS and time.monotonic() >= end:
            return


def _joined(batches: Sequence[Batch]) -> Batch:
    return Batch(
        np.concatenate([batch.labels for batch in batches]),
        np.concatenate([batch.times for batch in batches]),
    )


def _looks(batches: Iterator[Batch], comparisons: Sequence[Comparison]) -> Iterator[int]:
    """Feeds the comparisons. Yields the count each time it has grown by a third, and at the end."""
    waiting: list[Batch] = []
    taken = fed = looked = 0
    while True:
        batch = next(batches, None)
        if batch is not None:
            waiting.append(batch)
            taken += len(batch)
        due = batch is None or taken >= max(_FIRST_LOOK, looked * 4 / 3)
        if waiting and (due or taken - fed >= _LARGEST_CHUNK):
            feed(comparisons, _joined(waiting))
            waiting, fed = [], taken
        if due and taken > looked:
            yield (looked := taken)
        if batch is None:
            return


def _round_up(value: float) -> float:
    """To two significant digits."""
    exponent = math.floor(math.log10(value)) - 1
    return float(f"{math.ceil(value / 10**exponent)}e{exponent}")


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def _amount(value: float, unit: str) -> str:
    is_one = _number(value) == "1" and unit in ("cycles", "ticks", "units")
    return f"{_number(value)} {unit.removesuffix('s') if is_one else unit}"


def _size(fresh: Comparison, reach: float) -> tuple[Estimate, str]:
    """That of most calls if it shows there, else of the quiet ones, else the mean."""
    if fresh.differences.total < 2:
        return Estimate(0, 0), ""
    for share in (MOST_CALLS, QUIET_CALLS):
        estimate = typical_difference(fresh.differences, fresh.step, share)
        if abs(estimate.value) > reach * estimate.error:
            return estimate, ""
    return mean_difference(fresh.differences), " on average"


def _leak(pair: Pair, fresh: Comparison, clock: Clock) -> Assessment:
    reach = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    t, test = fresh.strongest()
    estimate, how = _size(fresh, reach)
    scale = clock.scale / clock.repeats
    size, margin = estimate.value * scale, reach * estimate.error * scale
    first, second = pair.names
    if abs(size) > margin:
        what = (
            f"a call with {first} takes {_amount(abs(size), clock.unit)} "
            f"{'more' if size > 0 else 'less'}{how} than with {second} "
            f"({CONFIDENCE:.0%} interval {_number(abs(size) - margin)} to "
            f"{_number(abs(size) + margin)}"
        )
    else:
        what = f"times with {first} and with {second} differ in shape, not size (seen in {test}"
    sized = fresh.differences.total > 1
    return Assessment(
        "leak",
        f"{what}; |t| = {_number(t)} in {fresh.measurements:,} further measurements)",
        clock,
        max_t=t,
        size=size if sized else None,
        interval=(size - margin, size + margin) if sized else None,
        pair=pair,
        histogram=fresh.histogram(scale),
    )


class _Search:
    def __init__(self, source: Source, pairs: Sequence[Pair], rules: Rules, clock: Clock) -> None:
        self.source, self.rules, self.clock = source, rules, clock
        self.comparisons = {pair: Comparison(pair.labels, clock.step) for pair in pairs}
        self.planted = Comparison((PLANTED, pairs[0].labels[1]), clock.step)
        self.t = dict.fromkeys(pairs, 0.0)
        self.bars = dict.fromkeys(pairs, rules.suspicion)
        self.doubted: Pair | None = None  # neither confirmed nor dismissed
        self.attempts = self.measurements = self.confirming = 0
        self.curve: list[tuple[int, float]] = []

    def run(self, batches: Iterator[Batch]) -> Assessment:
        found = None
        for taken in _looks(batches, [*self.comparisons.values(), self.planted]):
            self.measurements = taken
            if found := self._look():
                break
        return replace(
            found or self._without_leak(),
            measurements=self.measurements,
            confirming=self.confirming,
            threshold=self.rules.threshold,
            t_curve=tuple(self.curve),
            shuffled=all(comparison.shuffled for comparison in self.comparisons.values()),
        )

    def _look(self) -> Assessment | None:
        self.t = {pair: times.strongest()[0] for pair, times in self.comparisons.items()}
        self.curve.append((self.measurements, round(max(self.t.values()), 2)))
        for pair in sorted(self.t, key=lambda pair: -self.t[pair]):
            if self.t[pair] > self.bars[pair]:
                self.bars[pair] = min(1.25 * self.t[pair], 2 * self.rules.threshold)
                if found := self._confirm(pair):
                    return found
        return None

    def _confirm(self, pair: Pair) -> Assessment | None:
        if self.attempts == self.rules.attempts:
            self.doubted = pair
            return None
        self.attempts += 1
        suspicious = max(self.comparisons[pair].measurements, _FIRST_LOOK)
        # The pair alone is quicker. But a class that is slow for being rare, as when a branch is
        # mispredicted, shows that only among all the others.
        with self.source(pair if self.attempts == 1 else None) as run:
            fresh = Comparison(pair.labels, run.clock.step)
            curve: dict[int, float] = {}
            for factor in _CONFIRMING_LOOKS:
                while fresh.measurements < factor * suspicious:
                    if (batch := next(run.batches, None)) is None:
                        break
                    feed([fresh], batch)
                    if fresh.measurements >= 1.5 * max(curve, default=1):  # only to be plotted
                        curve[fresh.measurements] = round(fresh.strongest()[0], 2)
                t = fresh.strongest()[0]
                curve[fresh.measurements] = round(t, 2)
                dismissed = factor >= _DISMISSIBLE_FROM and t <= self.rules.suspicion
                if dismissed or t > self.rules.threshold:
                    break
        self.confirming += fresh.measurements
        if t > self.rules.threshold:
            return replace(_leak(pair, fresh, run.clock), fresh_curve=tuple(curve.items()))
        if t > self.rules.suspicion or fresh.measurements < suspicious / 2:
            self.doubted = pair
        return None

    def _without_leak(self) -> Assessment:
        pair = max(self.t, key=lambda pair: self.t[pair])
        undecided = Assessment("inconclusive", "", self.clock, max_t=self.t[pair], pair=pair)
        if self.doubted or self.t[pair] > self.rules.threshold:
            first, second = (self.doubted or pair).names
            why = f"times with {first} and with {second} seem to differ, which is not confirmed"
            return replace(undecided, summary=f"{why}; take more measurements")
        couples = min(times.differences.total for times in self.comparisons.values())
        if self.measurements < LEAST_MEASUREMENTS or couples < LEAST_COUPLES:
            why = f"{self.measurements:,} measurements are too few, or one class has too few"
            cure = f"take at least {LEAST_MEASUREMENTS:,}, with the classes in random order"
            return replace(undecided, summary=f"{why}; {cure}")
        scale = self.clock.scale / self.clock.repeats
        undecided = replace(undecided, histogram=self.comparisons[pair].histogram(scale))
        detectable = self._detectable()
        if isinstance(detectable, str):
            return replace(undecided, summary=detectable, too_noisy=True)
        bound = f"no difference above {_amount(detectable, self.clock.unit)}"
        summary = f"{bound} in {self.measurements:,} measurements"
        return replace(undecided, verdict="clean", summary=summary, detectable=detectable)

    def _detectable(self) -> float | str:
        """The least delay that would have been seen whichever class had it, or why none would.

        It is not divided among repeated calls, since only the first of them may leak.
        """
        clock, reach = self.clock, self.rules.suspicion + _POWER
        # Only the planted delay vouches for a bound that rests on a few quiet stretches.
        share = QUIET_CALLS if clock.planted else MOST_CALLS
        estimates = [
            typical_difference(c.differences, clock.step, share) for c in self.comparisons.values()
        ]
        bound = clock.scale * max(abs(e.value) + reach * e.error for e in estimates)
        if clock.planted is None:
            usual = clock.scale * max(abs(c.median) for c in self.comparisons.values())
            if all(len((c.times[0] + c.times[1]).values) == 1 for c in self.comparisons.values()):
                return "every time is the same: the timer is too coarse to show anything"
            if bound > usual / _UNPLANTED_SHARE:
                return (
                    f"too noisy: {_amount(bound, clock.unit)} could hide in times of about "
                    f"{_number(usual)}; take more measurements"
                )
            return _round_up(bound)
        seen = Estimate(0, 0)
        if self.planted.differences.total > 1:
            seen = typical_difference(self.planted.differences, clock.step)
        if seen.value <= self.rules.suspicion * seen.error:
            return (
                f"too noisy: a planted delay of {_number(clock.planted)} {clock.unit} went unseen; "
                "raise the budget, or use a quieter machine"
            )
        share_seen = min(1, seen.value * clock.scale / clock.planted)
        return _round_up(max(bound / share_seen, 1))


def judge(
    source: Source, pairs: Sequence[Pair], budget: Budget, rules: Rules | None = None
) -> Assessment:
    """Raises MeasurementError if a run fails."""
    with source(None) as run:
        if run.clock.emulated:
            count = sum(map(len, _within_budget(run.batches, budget)))
            return Assessment("inconclusive", "emulated, so not counted", run.clock, count)
        search = _Search(source, pairs, rules or Rules(), run.clock)
        return search.run(_within_budget(run.batches, budget))
