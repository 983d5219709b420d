"""Adds the timing outcome of another CPU to a stored report."""

from collections.abc import Sequence

from ct_check.checkers.registry import all_checkers
from ct_check.model.outcome import Outcome
from ct_check.verdict import cpus, waivers
from ct_reports.model import Finding, Report, Result, Status, Timing, Verdict, Witness
from ct_reports.verdict import overall, uncovered

_IDENTITY = {"target", "backend", "build", "arch", "call", "code_sha256"}


def with_timing(
    report: Report, about: Sequence[Result], outcome: Outcome, finding: Finding
) -> Report:
    """`about` are the report's results on the subject, and `finding` is for if it leaks."""
    (row,) = outcome.timing
    old = next((result for result in about if result.checker == cpus.CHECKER_NAME), None)
    result = old or Result(
        **about[0].model_dump(include=_IDENTITY), checker=cpus.CHECKER_NAME, **cpus.NOT_MEASURED
    )
    waived = cpus.has_waived_leak(result)
    if row.verdict is Verdict.LEAK:
        witness = next((each.witness for each in outcome.observations), None)
        report, waived = _with_finding(report, _with_witness(finding, witness, row, report), row)

    rows = cpus.rows_of(result)
    same_cpu = [each for each in rows if (each.cpu, each.state) == (row.cpu, row.state)]
    # Measuring again cannot take back a confirmed leak.
    if not any(each.verdict is Verdict.LEAK for each in same_cpu):
        rows = [*(each for each in rows if each not in same_cpu), row]
    if row.verdict in (Verdict.CLEAN, Verdict.LEAK):
        result = result.model_copy(update={"controls": outcome.controls, "inputs": outcome.inputs})
    result = cpus.with_rows(result, rows, waived=waived)
    results = [result if each is old else each for each in report.results]
    return report.model_copy(update={"results": (*results, *([] if old else [result]))})


def settled(report: Report) -> Report:
    """The verdict, once every outcome is in."""
    results = cpus.without_answered(report.results)
    scope = all_checkers()[cpus.CHECKER_NAME].scope
    return report.model_copy(
        update={
            "results": results,
            "verdict": overall(
                results, report.findings, shard=report.shard, uncovered=uncovered(report)
            ),
            "not_checked": tuple(dict.fromkeys([*report.not_checked, scope])),
        }
    )


def _with_witness(
    finding: Finding, witness: Witness | None, row: Timing, report: Report
) -> Finding:
    """With the two secrets that were measured, and the finding that they came from."""
    if witness is None:
        return finding
    inputs = {"case", "public", "secrets"}
    causes = (
        each.fingerprint
        for each in report.findings
        if each.stack
        and each.witness
        and each.witness.model_dump(include=inputs) == witness.model_dump(include=inputs)
    )
    measured = witness.model_copy(update={"replayed": f"on {row.cpu}"})
    return finding.model_copy(update={"witness": measured, "caused_by": next(causes, None)})


def _with_finding(report: Report, new: Finding, row: Timing) -> tuple[Report, bool]:
    """Also says whether it is waived. Only the report's own waivers can waive it."""
    old = next((each for each in report.findings if each.fingerprint == new.fingerprint), None)
    finding, listed = old, report.waivers
    if finding is None:
        still_open = new.model_copy(update={"status": Status.OPEN, "reason": None})
        finding, listed = waivers.waive(still_open, list(map(waivers.table_of, listed)), listed)
    detail = f"{cpus.CHECKER_NAME}: on {row.cpu}, {row.summary}"
    finding = finding.model_copy(
        update={
            "details": tuple(dict.fromkeys([*finding.details, detail])),
            "builds": tuple(dict.fromkeys([*finding.builds, *new.builds])),
            "occurrences": tuple(dict.fromkeys([*finding.occurrences, *new.occurrences])),
            "caused_by": finding.caused_by if new.caused_by else None,
        }
    )
    findings = [finding if each is old else each for each in report.findings]
    update = {"findings": (*findings, *([] if old else [finding])), "waivers": listed}
    return report.model_copy(update=update), finding.status is Status.WAIVED
