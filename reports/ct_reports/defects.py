"""Findings as a reader counts them: one defect, with the timing differences that it causes."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ct_reports.model import Finding, Kind


class Defect(NamedTuple):
    finding: Finding
    effects: list[Finding]  # timing findings that were measured with its witness


def defects(findings: Iterable[Finding]) -> list[Defect]:
    """Those with an instruction first. An effect stands alone where its standing differs from
    its cause's: a waived or known defect must not hide a new, open finding."""
    ordered = sorted(findings, key=lambda found: found.kind in (Kind.TIMING, Kind.RESIDUE))
    causes = {(f.fingerprint, f.status, f.baseline): f for f in ordered if f.caused_by is None}
    effects = defaultdict(list)
    leading = []
    for found in ordered:
        if cause := causes.get((found.caused_by or "", found.status, found.baseline)):
            effects[id(cause)].append(found)
        else:
            leading.append(found)
    return [Defect(found, effects[id(found)]) for found in leading]
