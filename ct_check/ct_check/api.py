"""Constant-time checks from Python."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from ct_check.run import failure, pipeline
from ct_check.settings import Settings
from ct_check.targets.options import request_of
from ct_reports import files, limits, terminal, wording
from ct_reports.model import Report, Verdict
from ct_reports.verdict import open_findings

__all__ = ["Settings", "assert_constant_time", "check", "explain"]


def check(
    *sources: str | Path,
    call: str | Sequence[str] = (),
    out: str | Path | None = None,
    **settings: Unpack[Settings],
) -> Report:
    """Runs the checkers and returns the report, which is written too if `out` names a folder.

    Raises UsageError where the command would exit with 2.
    """
    with failure.reported(None if out is None else Path(out), []):
        report = pipeline.run(request_of({"sources": sources, "calls": call, **settings}))
    if out is not None:
        files.write_all(report, Path(out))
    return report


def explain(report: Report) -> str:
    """The diagnostics of a report that is not clean, as the terminal shows them."""
    parts = terminal.diagnostics(open_findings(report.findings))
    parts += [f"inconclusive: {terminal.printable(doubt)}" for doubt in wording.doubts(report)]
    beside = limits.beside_verdict(report, terminal.MOST_NOTES)
    parts += [terminal.printable(f"{label}: {limit}") for label, limit in beside]
    return "\n\n".join(parts)


def assert_constant_time(
    *sources: str | Path,
    call: str | Sequence[str] = (),
    out: str | Path | None = None,
    **settings: Unpack[Settings],
) -> Report:
    """Like `check`, but raises AssertionError with the diagnostics unless the verdict is clean."""
    __tracebackhide__ = True
    report = check(*sources, call=call, out=out, **settings)
    if report.verdict is not Verdict.CLEAN:
        raise AssertionError(explain(report))
    return report
