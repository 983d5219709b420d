"""The report as SARIF 2.1.0, in the subset that GitHub code scanning reads."""

import json
import re
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from ct_reports import limits, verdict, wording
from ct_reports.model import Finding, Frame, Kind, Report
from ct_reports.text import one_line

Json = dict[str, Any]

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_RULES = {
    Kind.BRANCH: (
        "A branch depends on a secret",
        "Which instructions run shows in time, in the caches and in the branch predictor. "
        "Compute both sides, and select one with a mask.",
    ),
    Kind.ADDRESS: (
        "A memory address depends on a secret",
        "Which address is touched shows in the caches. "
        "Read every entry, and keep the wanted one with a mask.",
    ),
    Kind.VARIABLE_TIME: (
        "A variable-time instruction has a secret operand",
        "Instructions such as division take longer for some operands. "
        "Use multiplications and shifts instead.",
    ),
    Kind.TIMING: (
        "The measured time depends on a secret",
        "Two classes of secret took different times on a real CPU. "
        "The other checkers can often name the instruction.",
    ),
    Kind.RESIDUE: (
        "A secret is left behind after the call",
        "Bytes that depend on the secret stay on the stack or in registers. "
        "Wipe them before returning.",
    ),
    Kind.WRONG_RESULT: (
        "A routine breaks its specification",
        "The finding gives an input, and the wrong result that the routine has for it.",
    ),
}


def render(report: Report) -> str:
    sources = {build.name: build.sources or build.binaries for build in reversed(report.builds)}
    anchors = {name: files[0].path for name, files in sources.items() if files}
    notes = {
        "error": wording.doubts(report),
        "warning": [*wording.warnings(report), *map(": ".join, limits.beside_verdict(report))],
        "note": wording.covers(report),
    }
    # GitHub ignores `suppressions`, and would open an alert for a waived or cleared finding.
    found = verdict.open_findings(report.findings)
    run = {
        "tool": {"driver": {"name": "ct-check", "rules": [_rule(kind) for kind in Kind]}},
        "invocations": [
            {
                # GitHub takes no result from an unsuccessful run, and closes no alert after it.
                "executionSuccessful": bool(found) or not notes["error"],
                "exitCode": verdict.exit_code(report),
                "toolExecutionNotifications": [
                    {"level": level, "message": _message(text)}
                    for level, texts in notes.items()
                    for text in texts
                ],
            }
        ],
        "results": [_result(finding, anchors) for finding in found],
        "properties": {"verdict": report.verdict, "summary": wording.headline(report)},
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1) + "\n"


def _rule(kind: Kind) -> Json:
    title, description = _RULES[kind]
    return {
        "id": kind,
        "shortDescription": {"text": title},
        "fullDescription": {"text": description},
        "help": {"text": description},
        "defaultConfiguration": {"level": "error"},
        "properties": {"tags": ["security", "constant-time"]},
    }


def _result(finding: Finding, anchors: dict[str, str]) -> Json:
    result: Json = {
        "ruleId": finding.kind,
        "ruleIndex": list(Kind).index(finding.kind),
        "level": "error",
        "message": _message(*_sentences(finding)),
        "locations": [_primary_location(finding, anchors)],
        # GitHub matches alerts by the first key alone. The hash of the line, which its upload
        # action would put there, cannot tell a line's inner places apart.
        "partialFingerprints": dict.fromkeys(
            ("primaryLocationLineHash", "ctCheck/v1"), finding.fingerprint
        ),
        "occurrenceCount": max(finding.hits, 1),
        "properties": {
            "status": finding.status,
            "checkers": finding.checkers,
            "builds": finding.builds,
            "groups": finding.groups,
        },
    }
    if finding.stack:
        result["stacks"] = [{"frames": [_frame(frame) for frame in finding.stack]}]
    if finding.baseline:
        result["baselineState"] = "new" if finding.baseline == "new" else "unchanged"
    return result


def _sentences(finding: Finding) -> list[str]:
    sentences = [f"{finding.message}, at {wording.exact_location(finding)}"]
    if finding.reason:
        sentences.append(f"{finding.status}: {finding.reason}")
    sentences.append(f"seen by {', '.join(finding.checkers)} with {wording.some(finding.builds)}")
    if finding.witness:
        sentences.append(wording.witness(finding.kind, finding.witness))
    if finding.caused_by:
        sentences.append(f"that is the witness of the finding {finding.caused_by}")
    if finding.hint:
        sentences.append(f"hint: {finding.hint}")
    return sentences


def _message(*lines: str) -> Json:
    """In a SARIF message, brackets make links and braces make placeholders."""
    text = "\n".join(map(one_line, lines))
    return {"text": re.sub(r"[][\\]", r"\\\g<0>", text).replace("{", "{{").replace("}", "}}")}


def _primary_location(finding: Finding, anchors: dict[str, str]) -> Json:
    """GitHub refuses a result without a file, so one that has none is put on its build's first."""
    if finding.file is None:
        candidates = [anchors[build] for build in finding.builds if build in anchors]
        candidates += [frame.module for frame in finding.stack]
        return _location(next(iter(candidates), "unknown"), 1, finding.function)
    location = _location(finding.file, finding.line or 1, finding.function)
    for line in finding.source:
        if line.number == finding.line:
            location["physicalLocation"]["region"]["snippet"] = {"text": one_line(line.text)}
    return location


def _frame(frame: Frame) -> Json:
    location = _location(frame.file or frame.module, frame.line, frame.function)
    return {"module": one_line(frame.module), "location": location}


def _location(file: str, line: int | None, function: str | None) -> Json:
    try:
        uri = quote(file, errors="surrogateescape")
    except UnicodeEncodeError:  # a surrogate that stands for no byte
        uri = quote(file, errors="backslashreplace")
    inside = not PurePosixPath(file).is_absolute()
    artifact = {"uri": uri, "uriBaseId": "%SRCROOT%"} if inside else {"uri": f"file://{uri}"}
    location: Json = {"physicalLocation": {"artifactLocation": artifact}}
    if line:
        location["physicalLocation"]["region"] = {"startLine": line}
    if function:
        location["logicalLocations"] = [{"name": one_line(function), "kind": "function"}]
    return location
