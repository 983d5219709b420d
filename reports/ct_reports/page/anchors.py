"""Names for the parts of the page, which stay the same from one run to the next."""

import hashlib
import re
from collections import Counter

from ct_reports.model import Finding, Report, Result


class Anchors:
    def __init__(self, report: Report) -> None:
        self._taken: Counter[str] = Counter()
        # By identity: two results can be equal, and still need an anchor each.
        self._names = {id(found): self._unique(_of_finding(found)) for found in report.findings}
        self._names |= {id(result): self._unique(_of_result(result)) for result in report.results}

    def __call__(self, part: Finding | Result) -> str:
        return self._names[id(part)]

    def plots(self, result: Result) -> str:
        return self(result).replace("result", "plots", 1)

    def _unique(self, name: str) -> str:
        self._taken[name] += 1
        return name if self._taken[name] == 1 else f"{name}-{self._taken[name]}"


def _of_finding(finding: Finding) -> str:
    is_plain = re.fullmatch(r"[0-9a-z]{1,64}", finding.fingerprint)
    return f"finding-{finding.fingerprint if is_plain else _digest(finding.fingerprint)}"


def _of_result(result: Result) -> str:
    identity = result.target, result.backend, result.arch, result.build, result.checker
    return f"result-{_digest(identity)}"


def _digest(identity: object) -> str:
    return hashlib.sha256(ascii(identity).encode()).hexdigest()[:16]
