"""Verdicts on other people's measurements."""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace

import numpy as np

from ct_dudect.comparison import Comparison, feed
from ct_dudect.plan import Pair
from ct_dudect.statistics import Floats
from ct_dudect.stream import Batch, Clock, Run
from ct_dudect.table import Table, TableError
from ct_dudect.verdict import Assessment, Budget, Rules, Source, judge

MOST_PAIRS = 2016  # those of 64 classes
_PIECE = 65_536  # measurements
_CURVE_SHARES = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 3 / 4)


@dataclass(frozen=True)
class Judged:
    """Two classes of one bench."""

    bench: str
    classes: tuple[str, str]
    assessment: Assessment


def _step(times: Floats) -> float:
    """The widest gap among the usual times. Too wide only costs power; too narrow would flatter."""
    values = np.unique(times)
    if len(values) < 2:
        return 1.0
    low, high = np.searchsorted(values, np.quantile(times, [0.25, 0.75], method="nearest"))
    gaps = np.diff(values)
    around = gaps[max(low - 1, 0) : high + 1]
    usual = gaps[low:high].max() if high > low else around.min()
    return float(max(usual, (values[high] - values[low]) / 1000))


def _shuffled_classes(batch: Batch) -> list[Floats]:
    """The order of a saved table tells nothing: it may have been sorted by either column."""
    generator = np.random.default_rng(0)
    return [generator.permutation(np.sort(batch.times[batch.labels == c])) for c in (0, 1)]


def _coupled(first: Floats, second: Floats) -> Batch:
    """In the order that our runner would have taken: couples, either class first."""
    count = min(len(first), len(second))
    labels = np.random.default_rng(1).permuted(np.tile([0, 1], (count, 1)), axis=1)
    couples = np.take_along_axis(np.column_stack([first[:count], second[:count]]), labels, axis=1)
    rest = np.concatenate([first[count:], second[count:]])
    labels = np.append(labels, np.full(len(rest), len(first) < len(second)))
    return Batch(labels.astype(np.uint8), np.append(couples, rest))


def _source(clock: Clock, search: Batch, repeat: Batch) -> Source:
    runs = itertools.chain([search], itertools.repeat(repeat))
    return lambda _: nullcontext(Run(clock, next(runs).pieces(_PIECE)))


def analyse(table: Table, repeat: Table | None = None) -> Assessment:
    """That of the worst pair of classes."""
    return worst(analyse_all([table], [repeat] if repeat else [])).assessment


def worst(judged: Sequence[Judged]) -> Judged:
    def badness(each: Judged) -> tuple[int, float]:
        found = each.assessment
        rank = ("clean", "inconclusive", "leak").index(found.verdict)
        return rank, found.detectable or found.max_t or 0

    return max(judged, key=badness)


def analyse_all(tables: Sequence[Table], repeats: Sequence[Table] = ()) -> list[Judged]:
    """Each pair of classes in each bench. Together they err no more often than one pair would.

    A difference must show again in `repeats`, or without them in a half that is held back.
    """
    again = {table.bench: table for table in repeats}
    if repeats and _described(tables) != _described(repeats):
        raise TableError("the two tables have different benches, classes or units")
    pairs = [(t, pair) for t in tables for pair in itertools.combinations(range(len(t.classes)), 2)]
    if len(pairs) > MOST_PAIRS:
        raise TableError(
            f"there are {len(pairs):,} pairs of classes, and the limit is {MOST_PAIRS:,}; "
            "choose some classes with --classes"
        )
    rules = Rules().shared_among(len(pairs))
    judged = []
    for table, (a, b) in pairs:
        both = [table, again[table.bench]] if repeats else [table]
        names = table.classes[a], table.classes[b]
        batches = [_of_pair(each.batch, a, b) for each in both]
        assessment = _assess(batches, names, table.unit or "units", rules)
        shuffled = not table.in_order or _is_shuffled(batches[0])
        judged.append(Judged(table.bench, names, replace(assessment, shuffled=shuffled)))
    return judged


def _described(tables: Sequence[Table]) -> set[object]:
    return {(table.bench, table.classes, table.unit) for table in tables}


def _of_pair(batch: Batch, first: int, second: int) -> Batch:
    ours = (batch.labels == first) | (batch.labels == second)
    return Batch((batch.labels[ours] == second).astype(np.uint8), batch.times[ours])


def _assess(
    batches: Sequence[Batch], names: tuple[str, str], unit: str, rules: Rules
) -> Assessment:
    classes = [_shuffled_classes(batch) for batch in batches]
    if len(batches) == 1:
        classes = [[times[half::2] for times in classes[0]] for half in (0, 1)]
    search, repeat = (_coupled(*part) for part in classes)
    if len(batches) > 1 and np.array_equal(search.times, repeat.times):
        raise TableError("the two tables hold the same times; the second must be a fresh run")

    whole = _coupled(*(np.concatenate(both) for both in zip(*classes, strict=True)))
    clock = Clock(step=_step(whole.times), unit=unit)
    pairs = [Pair((0, 1), (f"class {names[0]}", f"class {names[1]}"))]
    found = judge(_source(clock, search, repeat), pairs, Budget(), rules)
    if found.verdict == "leak":
        return replace(found, fresh_curve=(*_early(repeat, clock), *found.fresh_curve))
    # All rows together give the bound. What they suspect, no row is left to confirm.
    found = judge(_source(clock, whole, whole), pairs, Budget(), replace(rules, attempts=0))
    return replace(found, t_curve=(*_early(whole, clock), *found.t_curve))


def _early(batch: Batch, clock: Clock) -> Iterator[tuple[int, float]]:
    """The curve of t before the first look, which takes a whole piece. It decides nothing."""
    first = next(batch.pieces(_PIECE))
    comparison, done = Comparison((0, 1), clock.step), 0
    for share in _CURVE_SHARES:
        if (end := int(share * len(first)) // 2 * 2) > done:
            feed([comparison], Batch(first.labels[done:end], first.times[done:end]))
            yield (done := end), round(comparison.strongest()[0], 2)


def _is_shuffled(batch: Batch) -> bool:
    as_saved = Comparison((0, 1), _step(batch.times))
    for piece in batch.pieces(_PIECE):
        feed([as_saved], piece)
    return as_saved.shuffled
