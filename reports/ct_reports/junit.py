"""The report as JUnit XML: a suite for each target and backend, and a case for each result."""

from collections import defaultdict
from collections.abc import Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from ct_reports import limits, tables, verdict, wording
from ct_reports.model import Finding, Report, Result, Status, Verdict
from ct_reports.terminal import MOST_DIAGNOSTICS, diagnostics
from ct_reports.text import one_line, printable

_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render(report: Report) -> str:
    root = Element("testsuites", name="ct-check")
    suites: dict[str, list[Element]] = defaultdict(list)
    seen = tables.findings_by_result(report)
    for result, findings in zip(report.results, seen, strict=True):
        found = [finding for finding in findings if finding.status is Status.OPEN]
        case = _case(result, found)
        said = [result.summary] if result.verdict is Verdict.CLEAN else []
        said += [f"waived: {f.reason}" for f in findings if f.status is Status.WAIVED][:1]
        said += map(": ".join, limits.of_result(report, result))
        if said:
            SubElement(case, "system-out").text = printable("\n".join(said))
        suites[one_line(wording.subject(result))].append(case)
    for name, cases in suites.items():
        SubElement(root, "testsuite", name=name).extend(cases)

    # A reader of this file alone must not see a pass where the command failed.
    if verdict.exit_code(report) and not any(root.findall(f".//{t}") for t in ("failure", "error")):
        suite = SubElement(root, "testsuite", name="ct-check")
        case = SubElement(suite, "testcase", classname="ct-check", name="verdict", time="0")
        said = [*wording.doubts(report), *map(": ".join, limits.beside_verdict(report))]
        _outcome(case, "error", wording.headline(report), "\n".join(said))

    for parent in (root, *root):
        for attribute, tag in _COUNTS.items():
            parent.set(attribute, str(len(parent.findall(f".//{tag}"))))
        seconds = sum(float(case.attrib["time"]) for case in parent.iter("testcase"))
        parent.set("time", f"{seconds:.3f}")
    del root.attrib["skipped"]  # strict readers allow it on suites only
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _case(result: Result, found: Sequence[Finding]) -> Element:
    case = Element(
        "testcase",
        classname=one_line(wording.subject(result)),
        name=one_line(f"{result.checker} [{result.build}]"),
        time=f"{result.seconds:.3f}",
    )
    new = [finding for finding in found if finding.baseline != "known"]
    if result.verdict is Verdict.LEAK and (new or not found):
        message = f"{new[0].message}, at {wording.location(new[0])}" if new else result.summary
        _outcome(case, "failure", message, "\n\n".join(diagnostics(new)[:MOST_DIAGNOSTICS]))
    elif result.verdict is Verdict.SKIPPED:
        _outcome(case, "skipped", result.summary)
    elif not verdict.finished(result):
        _outcome(case, "error", f"inconclusive: {result.summary}")
    elif result.verdict is Verdict.LEAK:
        _outcome(case, "skipped", f"{wording.count(len(found), 'finding')} known from the baseline")
    return case


def _outcome(case: Element, tag: str, message: str, text: str = "") -> None:
    SubElement(case, tag, message=one_line(message)).text = printable(text or message)
