"""A result has a row for each CPU. This keeps its verdict true to its rows."""

from collections.abc import Iterable, Sequence
from typing import Any

from ct_check.checkers.timing.options import TimingOptions
from ct_check.checkers.timing.outcome import counts
from ct_check.execution.subject import Subject
from ct_reports.model import Result, SkipReason, Timing, Verdict

CHECKER_NAME = "timing"
NOT_MEASURED: dict[str, Any] = {
    "verdict": Verdict.SKIPPED,
    "skip": SkipReason.EMULATED,
    "summary": "not measured on this CPU",
}
_WORST_FIRST = (Verdict.LEAK, Verdict.INCONCLUSIVE, Verdict.CLEAN, Verdict.SKIPPED)


def rows_of(result: Result) -> list[Timing]:
    """A failure that left no row gets one, so that another CPU's results cannot hide it."""
    rows = list(result.timing)
    explained = any(row.verdict is Verdict.INCONCLUSIVE for row in rows)
    for_other_cpus = result.skip in (SkipReason.EMULATED, SkipReason.CPU_LACKS_FEATURE)
    if result.verdict is Verdict.INCONCLUSIVE and not explained and not for_other_cpus:
        here = "the CPU that made the report"
        rows.append(
            Timing(cpu=here, state="measured", verdict=Verdict.INCONCLUSIVE, summary=result.summary)
        )
    return rows


def with_rows(result: Result, rows: Sequence[Timing], *, waived: bool) -> Result:
    """`waived` says whether the target's timing finding is."""
    counted = [row for row in rows if row.verdict is not Verdict.SKIPPED]
    if not counted:
        return result.model_copy(update={"timing": tuple(rows)})

    def verdict_of(row: Timing) -> Verdict:
        return Verdict.CLEAN if waived and row.verdict is Verdict.LEAK else row.verdict

    worst = max(
        counted,
        key=lambda row: (
            -_WORST_FIRST.index(verdict_of(row)),
            row.verdict is Verdict.LEAK,
            row.detectable or 0,
        ),
    )
    summary = f"{worst.cpu}: {worst.summary}"
    return result.model_copy(
        update={
            "timing": tuple(rows),
            "verdict": verdict_of(worst),
            "skip": None,
            "waived": int(waived and any(row.verdict is Verdict.LEAK for row in rows)),
            "summary": summary + ("; waived" if verdict_of(worst) is not worst.verdict else ""),
            "complete": all(row.verdict is not Verdict.INCONCLUSIVE for row in counted),
            "facts": {**result.facts, **counts(worst, rows)},
        }
    )


def _names(wanted: str, row: Timing) -> bool:
    return row.state == "measured" and wanted.casefold() in row.cpu.casefold()


def _still_missing(wanted: str, result: Result, results: Iterable[Result]) -> bool:
    """A CPU owes nothing to the code of another architecture, once its own is known."""
    if any(_names(wanted, row) for row in result.timing):
        return False
    arches = {each.arch for each in results if any(_names(wanted, row) for row in each.timing)}
    return not arches or result.arch in arches


def has_waived_leak(result: Result) -> bool:
    leaks = any(row.verdict is Verdict.LEAK for row in result.timing)
    return leaks and result.verdict is not Verdict.LEAK


def expect_cpus(results: Sequence[Result], subjects: Iterable[Subject]) -> tuple[Result, ...]:
    """Adds a `missing` row for each configured CPU that a timing result lacks."""
    configured: dict[str, list[str]] = {}
    for subject in subjects:
        options = subject.target.options[CHECKER_NAME]
        assert isinstance(options, TimingOptions)
        configured[subject.target.name] = options.cpus

    def expecting(result: Result) -> Result:
        wanted = dict.fromkeys(configured[result.target] if result.checker == CHECKER_NAME else ())
        summary = "no results yet; see `ct-check timing pack`"
        missing = [
            Timing(cpu=name, state="missing", verdict=Verdict.INCONCLUSIVE, summary=summary)
            for name in wanted
            if _still_missing(name, result, results)
        ]
        if not missing:
            return result
        return with_rows(result, [*rows_of(result), *missing], waived=has_waived_leak(result))

    return tuple(map(expecting, results))


def without_answered(results: Sequence[Result]) -> tuple[Result, ...]:
    """Drops the `missing` rows of CPUs that have now been heard from."""

    def settled(result: Result) -> Result:
        rows = [
            row
            for row in result.timing
            if row.state != "missing" or _still_missing(row.cpu, result, results)
        ]
        if len(rows) == len(result.timing):
            return result
        waived = has_waived_leak(result)
        return with_rows(result.model_copy(update=NOT_MEASURED), rows, waived=waived)

    return tuple(map(settled, results))
