"""The two tables of verdicts: targets by checkers, and compilers by optimisation levels."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ct_reports.model import Finding, Report, Result, Status, Verdict
from ct_reports.wording import standing

SYMBOLS: dict[str, str] = {
    Verdict.LEAK: "✗",
    Verdict.INCONCLUSIVE: "?",
    Status.WAIVED: "!",
    Verdict.CLEAN: "✓",
    Verdict.SKIPPED: "–",
}
WORST_FIRST = tuple(SYMBOLS)


@dataclass(frozen=True)
class Cell:
    results: Sequence[Result]  # at least one

    @cached_property
    def worst(self) -> Result:
        return min(self.results, key=lambda result: WORST_FIRST.index(standing(result)))

    @property
    def verdict(self) -> Verdict:
        return self.worst.verdict

    @property
    def standing(self) -> str:
        return standing(self.worst)

    @property
    def needs_attention(self) -> bool:
        return self.standing not in (Verdict.CLEAN, Verdict.SKIPPED)

    @property
    def text(self) -> str:
        return f"{SYMBOLS[self.standing]} {self.standing}"

    @property
    def share(self) -> str:
        """How many of the results have the cell's verdict, unless there is only one."""
        alike = sum(standing(result) == self.standing for result in self.results)
        return f"{alike}/{len(self.results)}" if len(self.results) > 1 else ""


@dataclass(frozen=True)
class Row:
    labels: tuple[str, ...]
    cells: tuple[Cell | None, ...]  # None where nothing was asked for

    @cached_property
    def whole(self) -> Cell:
        return Cell([result for cell in self.cells if cell for result in cell.results])


@dataclass(frozen=True)
class Table:
    headings: tuple[str, ...]  # of the labels
    columns: tuple[str, ...]  # of the cells
    rows: tuple[Row, ...]

    def most_urgent_first(self) -> list[Row]:
        return sorted(self.rows, key=lambda row: WORST_FIRST.index(row.whole.standing))

    def at_most(self, rows: int) -> Sequence[Row]:
        """All rows in their order if they fit, else the most urgent."""
        return self.rows if len(self.rows) <= rows else self.most_urgent_first()[:rows]


def matrix(report: Report) -> Table:
    """A cell holds one result for each build."""
    headings = ["target"]
    if any(result.backend for result in report.results):
        headings.append("backend")
    if len({result.arch for result in report.results if result.arch}) > 1:
        headings.append("arch")
    groups = defaultdict(list)
    for result in report.results:
        labels = tuple(getattr(result, heading) or "" for heading in headings)
        groups[labels, result.checker].append(result)
    return _table(tuple(headings), groups)


def sweep(report: Report) -> Table:
    """A build whose code equals another's shows the results of that other. No rows if no sweep."""
    by_build = defaultdict(list)
    for result in report.results:
        by_build[result.build].append(result)
    groups: dict[tuple[tuple[str, ...], str], list[Result]] = defaultdict(list)
    counted = set()
    for build in report.builds:
        if build.sweep is None:
            continue
        compiler, level = build.sweep
        cell = groups[(compiler,), level]
        # Several targets' builds can share a name, so the hash says which results are this one's.
        for result in by_build[build.same_code_as or build.name]:
            ours = build.same_code_as is None or result.code_sha256 == build.code_sha256
            if ours and (build.sweep, id(result)) not in counted:
                counted.add((build.sweep, id(result)))
                cell.append(result)
    return _table(("compiler",), groups)


def _table(
    headings: tuple[str, ...], groups: dict[tuple[tuple[str, ...], str], list[Result]]
) -> Table:
    columns = tuple(dict.fromkeys(column for _, column in groups))
    cells = {key: Cell(results) for key, results in groups.items() if results}
    rows = tuple(
        Row(labels, tuple(cells.get((labels, column)) for column in columns))
        for labels in dict.fromkeys(labels for labels, _ in cells)
    )
    return Table(headings, columns, rows)


def findings_by_result(report: Report) -> list[list[Finding]]:
    """For each result in turn, the findings that its checker saw in its target and build."""
    seen = defaultdict(list)
    for finding in report.findings:
        for at in dict.fromkeys(finding.occurrences):
            seen[at.target, at.backend, at.build].append(finding)
    return [
        [found for found in seen[r.target, r.backend, r.build] if r.checker in found.checkers]
        for r in report.results
    ]
