"""Puts the shards of one run together."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain, groupby, zip_longest
from typing import TypeVar

from ct_reports import missed, wording
from ct_reports.files import ReportError
from ct_reports.model import Finding, NotRun, Provenance, Report, Result, Status, Verdict, Waiver
from ct_reports.verdict import settled

Item = TypeVar("Item", bound=Hashable)


def merge(reports: Sequence[Report]) -> Report:
    """Missing shards become an inconclusive result. Shards of different runs are refused."""
    by_index, count = _shards_of_one_run(reports)
    shards = [by_index[index] for index in sorted(by_index)]

    def united(part: Callable[[Report], Iterable[Item]]) -> tuple[Item, ...]:
        return _distinct(map(part, shards))

    results = _results(shards)
    if len(shards) < count:
        results.append(_missing(by_index, count))
    coverage = united(lambda shard: shard.coverage)
    merged = Report(
        verdict=Verdict.INCONCLUSIVE,
        results=tuple(results),
        findings=_findings(shards),
        builds=united(lambda shard: shard.builds),
        provenance=_provenance([shard.provenance for shard in shards]),
        not_checked=united(lambda shard: shard.not_checked),
        warnings=united(lambda shard: shard.warnings),
        coverage=tuple(each.model_copy(update={"entries": ()}) for each in coverage),
        declassifications=united(lambda shard: shard.declassifications),
        waivers=_waivers(shards),
        proofs=united(lambda shard: shard.proofs),
        not_run=_not_run(shards),
        require_coverage=any(shard.require_coverage for shard in shards),
        conditions=united(lambda shard: shard.conditions),
        missed=missed.in_common(each for shard in shards for each in shard.missed),
    )
    return settled(merged)


def _shards_of_one_run(reports: Sequence[Report]) -> tuple[dict[int, Report], int]:
    by_index: dict[int, Report] = {}
    plans = set()
    for position, report in enumerate(reports, 1):
        if report.shard is None:
            raise ReportError(f"report {position} is not a shard; make each with `--shard I/N`")
        plans.add((report.shard.count, report.shard.plan_sha256, report.provenance.commit))
        if len(plans) > 1:
            raise ReportError(
                f"report {position} is from different code, or a different run, than report 1; "
                "run every shard on one commit, with the same compilers, options and shard count"
            )
        if report.shard.index in by_index:
            raise ReportError(f"shard {report.shard.index} is given twice")
        by_index[report.shard.index] = report
    if not plans:
        raise ReportError("there are no shards to merge")
    return by_index, plans.pop()[0]


def _results(shards: Sequence[Report]) -> list[Result]:
    """The shards were dealt their work in turn, so this restores the order of an unsharded run."""
    hands = [
        [list(unit) for _, unit in groupby(shard.results, lambda r: (r.target, r.backend, r.build))]
        for shard in shards
    ]
    return [result for turn in zip_longest(*hands) for unit in turn for result in unit or ()]


def _missing(present: dict[int, Report], count: int) -> Result:
    absent = [str(index) for index in range(1, count + 1) if index not in present]
    return Result(
        target="missing shards",
        backend=None,
        checker="merge",
        verdict=Verdict.INCONCLUSIVE,
        build=f"{len(absent)} of {count}",
        arch="",
        summary=f"there is no report from shard {wording.some(absent)}",
    )


def _findings(shards: Sequence[Report]) -> tuple[Finding, ...]:
    places = defaultdict(list)
    for shard in shards:
        for finding in shard.findings:
            places[_place(finding)].append(finding)
    return tuple(_one_finding(sightings) for sightings in places.values())


def _place(finding: Finding) -> Hashable:
    # Each shard numbers equal lines by itself, so their fingerprints can differ.
    spot = finding.line or finding.fingerprint
    return finding.kind, finding.file, finding.function, spot, finding.inner


def _one_finding(sightings: list[Finding]) -> Finding:
    """Open if any shard left it open, and with the best evidence that any has."""
    sightings.sort(key=lambda seen: (seen.status is not Status.OPEN, seen.witness is None))
    # Where an instruction was proved harmless, the leak was not seen.
    alike = [seen for seen in sightings if seen.status is sightings[0].status]
    return alike[0].model_copy(
        update={
            "checkers": _distinct(seen.checkers for seen in alike),
            "builds": _distinct(seen.builds for seen in alike),
            "details": _distinct(seen.details for seen in alike),
            "occurrences": _distinct(seen.occurrences for seen in alike),
            "groups": _distinct(seen.groups for seen in alike),
            "hits": max(seen.hits for seen in alike),
            "compiler_introduced": any(seen.compiler_introduced for seen in alike),
            "baseline": None,
            "caused_by": alike[0].caused_by if all(seen.caused_by for seen in alike) else None,
        }
    )


def _not_run(shards: Sequence[Report]) -> tuple[NotRun, ...]:
    """Without what another shard ran, on another backend or CPU."""
    ran = {
        (coverage.target, coverage.build, entry)
        for shard in shards
        for coverage in shard.coverage
        for entry in coverage.entries
    }
    named = _distinct(shard.not_run for shard in shards)
    return tuple(each for each in named if (each.target, each.build, each.entry) not in ran)


def _waivers(shards: Sequence[Report]) -> tuple[Waiver, ...]:
    """A place that several shards saw counts once, if they say which places they counted."""
    named: dict[tuple[str, str], dict[Hashable, str]] = defaultdict(dict)
    unnamed: Counter[tuple[str, str]] = Counter()
    for shard in shards:
        for waiver in shard.waivers:
            key = waiver.match, waiver.reason
            covered = [
                found for found in shard.findings if found.fingerprint in waiver.fingerprints
            ]
            named[key] |= {_place(found): found.fingerprint for found in covered}
            unnamed[key] += 0 if covered else waiver.findings
    is_partial = any(waiver.partial_run for shard in shards for waiver in shard.waivers)
    return tuple(
        Waiver(
            match=match,
            reason=reason,
            findings=len(places) + unnamed[match, reason],
            fingerprints=tuple(places.values()),
            partial_run=is_partial,
        )
        for (match, reason), places in named.items()
    )


def _provenance(origins: Sequence[Provenance]) -> Provenance:
    """Names every CPU and tool version, since the machines may differ."""
    versions = _distinct(origin.tools.items() for origin in origins)
    dirty = {origin.dirty for origin in origins}
    return Provenance(
        created=max(origin.created for origin in origins),
        command=origins[0].command,
        commit=origins[0].commit,
        dirty=next(state for state in (True, None, False) if state in dirty),
        cpu="; ".join(dict.fromkeys(origin.cpu for origin in origins)),
        tools={
            tool: "; ".join(version for name, version in versions if name == tool)
            for tool, _ in versions
        },
    )


def _distinct(groups: Iterable[Iterable[Item]]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(chain.from_iterable(groups)))
