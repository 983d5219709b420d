"""From results and findings to one verdict, and to the exit status."""

from collections.abc import Iterable, Sequence

from ct_reports.model import Finding, NotRun, Report, Result, Shard, Status, Verdict, Waiver

EXIT_CODES = {Verdict.CLEAN: 0, Verdict.LEAK: 1, Verdict.INCONCLUSIVE: 3}


def overall(
    results: Sequence[Result],
    findings: Sequence[Finding],
    *,
    shard: Shard | None = None,
    uncovered: Sequence[NotRun] = (),
) -> Verdict:
    """A shard's verdict is on its own share alone; only a merge speaks for the whole run."""
    if open_findings(findings) or any(result.verdict is Verdict.LEAK for result in results):
        return Verdict.LEAK
    if unfinished(results) or gaps(results, shard) or uncovered:
        return Verdict.INCONCLUSIVE
    return Verdict.CLEAN


def supported(report: Report) -> Verdict:
    """The verdict that follows from the rest of a report."""
    return overall(report.results, report.findings, shard=report.shard, uncovered=uncovered(report))


def settled(report: Report) -> Report:
    """The report with the verdict that follows from the rest of it."""
    return report.model_copy(update={"verdict": supported(report)})


def uncovered(report: Report) -> list[NotRun]:
    """What `--require-coverage` refuses. Another shard may yet run a backend's other code."""
    required = report.not_run if report.require_coverage else ()
    return [each for each in required if not (report.shard and each.backend)]


def gate(report: Report) -> Verdict:
    """The verdict with the baseline's known findings set aside."""
    found = open_findings(report.findings)
    if report.baseline is None or not found:
        return report.verdict
    if any(finding.baseline != "known" for finding in found):
        return Verdict.LEAK
    if unfinished(report.results) or gaps(report.results, report.shard) or uncovered(report):
        return Verdict.INCONCLUSIVE
    return Verdict.CLEAN


def exit_code(report: Report) -> int:
    return EXIT_CODES[gate(report)]


def open_findings(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.status is Status.OPEN]


def is_stale(waiver: Waiver, report: Report) -> bool:
    """Only a run that looked everywhere, to the end, can tell that a waiver is needed no more."""
    is_partial = waiver.partial_run or report.shard or unfinished(report.results)
    return not (waiver.findings or is_partial)


def finished(result: Result) -> bool:
    """Whether the checker looked everywhere that it meant to."""
    return result.verdict is Verdict.CLEAN or (result.verdict is Verdict.LEAK and result.complete)


def unfinished(results: Iterable[Result]) -> list[Result]:
    """The inconclusive results, and the leaks behind which another could hide."""
    return [r for r in results if r.verdict is not Verdict.SKIPPED and not finished(r)]


def gaps(results: Sequence[Result], shard: Shard | None) -> list[str]:
    """What keeps a run from being clean although none of its results is to blame."""
    checked = {result.target for result in results if result.verdict is not Verdict.SKIPPED}
    if not checked:
        return ["no checker ran" + ("; use fewer shards" if shard else "")]
    if shard:  # another shard may check what this one skipped
        return []
    unchecked = dict.fromkeys(r.target for r in results if r.target not in checked)
    return [f"every checker skipped {target}" for target in unchecked]
