"""Which findings the user has accepted."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePath

from ct_check.binary.demangle import demangled
from ct_check.checkers.registry import all_checkers
from ct_check.targets.config import WaiverTable
from ct_check.targets.options import Request
from ct_check.targets.selection import Selection
from ct_reports.model import Finding, Kind, Status, Waiver

_KEYS = [key for key in WaiverTable.model_fields if key != "reason"]
# The options that leave the configured code as it is, and take none of its checks away unseen.
_HARMLESS_OPTIONS = {
    *("config", "suite", "targets", "backends", "checkers", "without", "options", "shard"),
    *("sweep", "residue", "require_coverage", "timeout", "jobs"),
}


def listed(tables: Sequence[WaiverTable]) -> tuple[Waiver, ...]:
    """As a report lists them, before they have covered anything."""
    return tuple(Waiver(match=_describe(each), reason=each.reason, findings=0) for each in tables)


def as_looked_for(
    waivers: Sequence[Waiver], request: Request, selection: Selection
) -> tuple[Waiver, ...]:
    """Marks those that a fuller run might need: one that they do not match here is not stale."""
    checkers = [all_checkers()[name] for name in selection.checkers]
    seen = {control.leaks for checker in checkers for control in checker.controls}
    usual = {name for name, checker in all_checkers().items() if checker.default}
    is_partial = bool(
        selection.left_out
        or selection.backends_left_out
        or ((request.checkers or request.without) and not usual <= set(selection.checkers))
        or request.model_dump(exclude_defaults=True, exclude=_HARMLESS_OPTIONS)
    )
    return tuple(
        waiver.model_copy(update={"partial_run": is_partial or table.kind not in {None, *seen}})
        for waiver, table in zip(waivers, selection.waivers, strict=True)
    )


def table_of(waiver: Waiver) -> WaiverTable:
    """The inverse of `listed`, for a stored report, whose configuration is not at hand."""
    _, *parts = re.split(rf"(?:^|, )({'|'.join(_KEYS)}) = ", waiver.match)
    keys = dict(zip(parts[::2], parts[1::2], strict=True))
    table = WaiverTable.model_construct(None, reason=waiver.reason, **keys)
    if not keys or _describe(table) != waiver.match:  # what cannot be read waives nothing
        return WaiverTable.model_construct(reason=waiver.reason, fingerprint="none")
    return table


def waive(
    finding: Finding,
    tables: Sequence[WaiverTable],
    waivers: tuple[Waiver, ...],
    *,
    own: str = "",
    groups: Mapping[str, Kind] | None = None,
) -> tuple[Finding, tuple[Waiver, ...]]:
    """The finding, waived if a table matches it, and the report's list with it counted.

    A table may give the fingerprint and kind of the finding's group instead, and `own` is the
    fingerprint that it has when it is not alone there. Each of several groups must be waived.
    """
    by_group = [
        [_waives(table, finding, (own, group), (finding.kind, kind)) for table in tables]
        for group, kind in (groups or {finding.fingerprint: finding.kind}).items()
    ]
    if finding.status is not Status.OPEN or not all(map(any, by_group)):
        return finding, waivers
    matched = list(map(any, zip(*by_group, strict=True)))
    reason = tables[matched.index(True)].reason
    counted = (
        _covering(waiver, finding) if matches else waiver
        for waiver, matches in zip(waivers, matched, strict=True)
    )
    return finding.model_copy(update={"status": Status.WAIVED, "reason": reason}), tuple(counted)


def _covering(waiver: Waiver, finding: Finding) -> Waiver:
    fingerprints = (*waiver.fingerprints, finding.fingerprint)
    return waiver.model_copy(update={"findings": waiver.findings + 1, "fingerprints": fingerprints})


def _waives(
    waiver: WaiverTable, finding: Finding, fingerprints: Sequence[str], kinds: Sequence[Kind]
) -> bool:
    text = next((line.text for line in finding.source if line.number == finding.line), "")
    wanted = PurePath(waiver.file or "").parts
    return (
        waiver.fingerprint in (None, *fingerprints)
        and waiver.function in (None, finding.function, demangled(finding.function or ""))
        and waiver.kind in (None, *kinds)
        and (not wanted or PurePath(finding.file or "").parts[-len(wanted) :] == wanted)
        and "".join((waiver.code or "").split()) in "".join(text.split())
    )


def _describe(waiver: WaiverTable) -> str:
    return ", ".join(f"{key} = {value}" for key in _KEYS if (value := getattr(waiver, key)))
