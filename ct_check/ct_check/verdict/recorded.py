"""The report on other people's measurements, which name no code."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence

from ct_check.checkers.timing.outcome import Assessed, counts, row_of
from ct_check.verdict.report import provenance_without_code
from ct_dudect.recorded import Judged
from ct_reports.model import Finding, Kind, Occurrence, Report, Result, Status, Verdict
from ct_reports.verdict import overall
from ct_reports.wording import count

_MOST_DETAILS = 8
_NOT_CHECKED = (
    "which code was measured, on which CPU and with which inputs: a table does not say",
    "whether the timer could see a small delay, as none was planted",
)


def report_on(
    judged: Sequence[Judged],
    *,
    name: str,
    sha256: Mapping[str, str],
    notes: Sequence[str],
    command: Sequence[str],
) -> Report:
    """`name` stands for a bench that has none, and `sha256` is of each file."""
    benches: dict[str, list[Judged]] = defaultdict(list)
    for each in judged:
        benches[each.bench or name].append(each)
    results, findings = [], []
    for bench, pairs in benches.items():
        own = [_result(bench, each, len(pairs), len(judged), name) for each in pairs]
        results += own
        if leaks := [result for result in own if result.verdict is Verdict.LEAK]:
            findings.append(_finding(bench, leaks))
    files = {file: f"SHA-256 {digest}" for file, digest in sha256.items()}
    return Report(
        verdict=overall(results, findings),
        results=tuple(results),
        findings=tuple(findings),
        builds=(),
        provenance=provenance_without_code(command, files),
        not_checked=_NOT_CHECKED,
        warnings=tuple(notes),
    )


def _result(bench: str, judged: Judged, in_bench: int, in_all: int, name: str) -> Result:
    row = row_of([Assessed("", judged.assessment)]).model_copy(update={"cpu": "an unnamed CPU"})
    first, second = judged.classes
    among = f", one of {count(in_all, 'comparison')} that share the risk of a false alarm"
    return Result(
        target=bench if in_bench == 1 else f"{bench}: {first} against {second}",
        backend=None,
        checker="timing",
        verdict=row.verdict,
        build="",
        arch="",
        summary=row.summary,
        complete=row.verdict is not Verdict.INCONCLUSIVE,
        inputs=f"classes {first} and {second} in {name}{among if in_all > 1 else ''}",
        facts=dict(counts(row, [row])),
        timing=(row,),
    )


def _finding(bench: str, leaks: Sequence[Result]) -> Finding:
    largest_first = sorted(leaks, key=lambda result: -abs(result.timing[0].size or 0))
    details = [result.summary for result in largest_first[:_MOST_DETAILS]]
    if more := leaks[_MOST_DETAILS:]:
        details.append(f"and {count(len(more), 'more pair')} of classes")
    return Finding(
        status=Status.OPEN,
        kind=Kind.TIMING,
        file=None,
        line=None,
        function=bench,
        checkers=("timing",),
        builds=(),
        witness=None,
        fingerprint=hashlib.sha256(ascii(("table", bench)).encode()).hexdigest()[:16],
        message="the time depends on the class",
        details=tuple(details),
        hint="`ct-check run` on the code that was measured can say where",
        occurrences=tuple(
            Occurrence(target=result.target, backend=None, build="") for result in largest_first
        ),
    )
