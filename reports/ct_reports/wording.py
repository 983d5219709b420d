"""The phrases that all formats share, so that they cannot disagree."""

import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from statistics import median_low

from ct_reports import verdict
from ct_reports.defects import defects
from ct_reports.model import (
    CodePlace,
    Coverage,
    Finding,
    Frame,
    InnerPlace,
    Kind,
    Occurrence,
    Provenance,
    Report,
    Result,
    SourceLine,
    Status,
    Timing,
    Verdict,
    Witness,
)

_DIFFERENCES = {
    Kind.BRANCH: "take different paths here",
    Kind.ADDRESS: "touch different addresses here",
    Kind.VARIABLE_TIME: "give this instruction different operands",
    Kind.TIMING: "take different times",
    Kind.RESIDUE: "leave different bytes behind",
}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def number(value: int | float | str) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return f"{value:,}" if isinstance(value, int) else value


def amount(value: float, unit: str) -> str:
    """Such as "1 cycle" and "30 ns"."""
    is_one = number(abs(value)) == "1" and unit in ("cycles", "ticks", "units")
    return f"{number(value)} {unit.removesuffix('s') if is_one else unit}"


def lines(numbers: Iterable[int]) -> str:
    """Such as "3–5, 9"."""
    runs = groupby(enumerate(sorted(set(numbers))), key=lambda pair: pair[1] - pair[0])
    spans = [[line for _, line in run] for _, run in runs]
    return ", ".join(f"{span[0]}–{span[-1]}" if span[1:] else str(span[0]) for span in spans)


def moment(created: str) -> str:
    return re.sub(r"T(\d\d:\d\d):[\d.]+(Z|\+00:00)$", r" \1 UTC", created)


def some(names: Iterable[str], most: int = 4) -> str:
    """The first few distinct names, and how many follow."""
    distinct = list(dict.fromkeys(names))
    if len(distinct) <= most + 1:
        return ", ".join(distinct)
    return f"{', '.join(distinct[:most])} and {len(distinct) - most:,} more"


def subject(of: Result | Occurrence | Coverage) -> str:
    return f"{of.target} on {of.backend}" if of.backend else of.target


def subjects(of: Iterable[Result | Occurrence]) -> list[str]:
    return list(dict.fromkeys(map(subject, of)))


def most_urgent_first(findings: Iterable[Finding]) -> list[Finding]:
    """New leaks, known leaks, waived findings, cleared ones."""
    order = (Status.OPEN, Status.WAIVED, Status.CLEARED)
    return sorted(
        findings, key=lambda found: (order.index(found.status), found.baseline == "known")
    )


def label(finding: Finding) -> str:
    if finding.status is not Status.OPEN:
        return finding.status.value
    if finding.kind is Kind.WRONG_RESULT:
        return "wrong"
    return f"{finding.baseline} leak" if finding.baseline else "leak"


def standing(result: Result) -> str:
    """Its verdict, but a result that saw a leak is never called clean."""
    return "waived" if result.waived and result.verdict is Verdict.CLEAN else result.verdict.value


def place(of: Finding | Frame | CodePlace) -> str:
    """Such as "kernel.c:7 in target", with whichever parts are known."""
    line = f"{of.file}:{of.line}" if of.file and of.line else of.file
    return " in ".join(filter(None, [line, of.function]))


def location(finding: Finding) -> str:
    """The place, or failing that the target."""
    return place(finding) or some(subjects(finding.occurrences)) or "an unknown place"


def inner_place(of: InnerPlace) -> str:
    """Such as "mpi_cmp+0x3a", or its own line if it has one."""
    if of.offset is None:
        return place(CodePlace(file=of.file, line=of.line, function=of.function))
    return f"{of.function or of.module}+{of.offset:#x}"


def exact_location(finding: Finding) -> str:
    """The location, with the inner place that tells it from the others there."""
    if finding.inner is None:
        return location(finding)
    inner = inner_place(finding.inner)
    if finding.line is None and finding.inner.function == finding.function:
        return inner
    return f"{inner}, under {location(finding)}"


def caller(finding: Finding) -> str:
    """What leads to an inner place: the calling line, or without one the target."""
    targets = dict.fromkeys(seen.target for seen in finding.occurrences)
    return location(finding) if finding.line or not targets else f"the call of {some(targets)}"


def grouped(findings: Iterable[Finding]) -> list[list[Finding]]:
    """The inner places under each calling line together, and each other finding alone."""
    groups: dict[object, list[Finding]] = defaultdict(list)
    for index, found in enumerate(most_urgent_first(findings)):
        groups[(label(found), caller(found)) if found.inner else index].append(found)
    return list(groups.values())


def closed(report: Report, status: Status) -> list[str]:
    """Where and why findings were cleared or waived, with a line's inner places in one."""
    said = []
    for group in grouped(found for found in report.findings if found.status is status):
        for reason in dict.fromkeys(found.reason for found in group):
            first, *rest = (found for found in group if found.reason == reason)
            where = f"{len(rest) + 1:,} places under {caller(first)}"
            said.append(f"{where if rest else exact_location(first)}: {reason}")
    return said


def covers(report: Report) -> list[str]:
    """How many places each waiver stands for, and each finding of a baseline without groups."""
    counts = [(f"the waiver for {w.match}", w.findings) for w in report.waivers if w.findings]
    for group in report.baseline.groups if report.baseline else ():
        counts.append((f"the baseline's {group.fingerprint} at {group.location}", group.places))
    widest_first = sorted(counts, key=lambda pair: -pair[1])
    return [f"{what} covers {count(places, 'place')}" for what, places in widest_first]


def declassifications(report: Report) -> list[str]:
    """The places of each reason together."""
    places = defaultdict(list)
    for each in report.declassifications:
        places[each.reason].append(f"{each.file}:{each.line}" if each.line else each.file)
    return [f"{some(where, 8)}: {reason}" for reason, where in places.items()]


def listing(finding: Finding) -> tuple[SourceLine, ...]:
    """Timing and residue are the whole call's doing, so no line is shown as if it were to blame."""
    return () if finding.kind in (Kind.TIMING, Kind.RESIDUE) else finding.source


def frame(of: Frame) -> str:
    instruction = f"{of.module}+{of.address:#x}"
    return f"{place(of)} ({instruction})" if place(of) else instruction


def command(arguments: Sequence[str]) -> str:
    return shlex.join(arguments)


def first_difference(secrets: tuple[str, str]) -> int | None:
    """The first byte at which the two secrets differ."""
    pairs = enumerate(zip(*secrets, strict=False))
    return next((index // 2 for index, (one, other) in pairs if one != other), None)


def witness(kind: Kind, of: Witness) -> str:
    """The two secrets, cut down to their ends and the first byte that tells them apart."""
    early = of.first_secrets if of.secrets[0] == of.secrets[1] else None
    secrets = early or of.secrets
    differing = first_difference(secrets) or 0

    def brief(secret: str) -> str:
        last = len(secret) // 2 - 1
        if last < 8:
            return secret
        return "…".join(secret[2 * i : 2 * i + 2] for i in sorted({0, differing, last}))

    seen = "measured" if kind is Kind.TIMING else "replayed"
    notes = [
        f"they first differ at byte {differing}" if differing else "",
        of.case,
        *_circumstances(of),
        f"{seen} {of.replayed}" if of.replayed else "not replayed",
    ]
    one, other = map(brief, secrets)
    given = ", given to set-up and the first call," if early else ""
    said = "; ".join(filter(None, notes))
    return f"secrets {one} and {other}{given} {_DIFFERENCES[kind]} ({said})"


def _circumstances(of: Witness) -> Iterator[str]:
    """What it takes, besides the inputs, for the leak to show."""
    if of.calls > 1:
        setup = ", with set-up before each" if of.repeats_setup else ""
        yield f"in call {of.calls:,} of the target{setup}"
    if of.first_public is not None or of.first_secrets:
        yield "the first call has inputs of its own"
    if of.placed or of.placement:
        yield of.placed or f"buffers at offsets {', '.join(map(str, of.placement))}"
    if of.same_declassified:
        yield "both given the first's declassified values"
    if of.stack:
        yield f"uninitialised stack filled with {of.stack}"


def statistics(timing: Timing) -> list[str]:
    """The figures that the measurement has. They are those of its plots, unless one says not."""
    said = []
    if timing.measurements:
        total = f" (of {timing.total:,} in all runs)" if timing.total > timing.measurements else ""
        said.append(count(timing.measurements, "measurement") + total)
    if timing.max_t is not None:
        said.append(f"|t| {number(timing.max_t)} at the end, in the strongest test")
    if timing.threshold is not None:
        said.append(f"threshold {number(timing.threshold)}")
    if timing.detectable is not None:
        said.append(f"would have seen a difference of {amount(timing.detectable, timing.unit)}")
    if timing.size is not None:
        said.append(f"a difference of {amount(timing.size, timing.unit)}")
    if timing.interval:
        said.append("interval {} to {}".format(*map(number, timing.interval)))
    for plotted, t in timing.t_curve[-1:]:
        if plotted != timing.measurements:  # a stored report may count runs that it does not plot
            said.append(
                f"the plot is of one search, which ends at |t| {number(t)} after {plotted:,}"
            )
    return said


def timing_state(timing: Timing, result: Result | None = None) -> str:
    if result and result.waived and timing.verdict is Verdict.LEAK:
        return "waived"
    return timing.verdict.value if timing.state == "measured" else timing.state


def cpus(report: Report) -> list[str]:
    """A line for each CPU: its verdicts, and how small a difference the clean ones rule out."""
    rows = defaultdict(list)
    for result in report.results:
        for timing in result.timing:
            rows[timing.cpu].append((timing, result))
    said = []
    for cpu, own in rows.items():
        states = Counter(timing_state(*row) for row in own)
        tally = ", ".join(f"{n:,} {state}" for state, n in states.items())
        said.append("; ".join([f"{cpu}: {tally}", *_sensitivity(own)]))
    return said


def _sensitivity(rows: Sequence[tuple[Timing, Result]]) -> Iterator[str]:
    bounds = defaultdict(list)
    for timing, result in rows:
        if timing.verdict is Verdict.CLEAN and timing.detectable is not None:
            bounds[timing.unit].append((timing.detectable, subject(result)))
    for unit, found in bounds.items():
        (least, _), (most, where) = min(found), max(found)
        if least == most:
            yield f"clean means no difference above {amount(most, unit)}"
            continue
        middle = f"median {number(median_low(size for size, _ in found))}; " if found[2:] else ""
        yield (
            f"clean means no difference above {number(least)} to {amount(most, unit)} "
            f"({middle}least sensitive: {where})"
        )


def tree(provenance: Provenance) -> str:
    states = {
        True: "dirty tree",
        False: "unchanged tree",
        None: "state of the tree unknown",
    }
    return states[provenance.dirty]


def origin(report: Report) -> list[str]:
    """Which code, when and where."""
    made = report.provenance
    commit = f"commit {made.commit[:12]}, {tree(made)}" if made.commit else "no commit"
    return list(filter(None, [commit, moment(made.created), made.cpu]))


def headline(report: Report) -> str:
    """The sentence that follows the verdict."""
    results = Counter(map(standing, report.results))
    findings = Counter(finding.status for finding in report.findings)
    ran = len(report.results) - results[Verdict.SKIPPED]
    parts = [f"{results[Verdict.CLEAN]:,} of {count(ran, 'check')} clean"]
    if findings[Status.OPEN]:
        parts.insert(0, _open_findings(report))
    if results["waived"]:
        parts.append(f"{results['waived']:,} passed only by a waiver")
    parts += [f"{results[v]:,} {v}" for v in (Verdict.INCONCLUSIVE, Verdict.SKIPPED) if results[v]]
    parts += [
        f"{count(findings[status], 'finding')} {status}"
        for status in (Status.CLEARED, Status.WAIVED)
        if findings[status]
    ]
    if report.declassifications:
        parts.append(count(len(report.declassifications), "declassification"))
    if decisions := {each.decided_at for each in report.not_run}:
        parts.append(f"code not run at {count(len(decisions), 'decision')}")
    sentence = ", ".join(parts)
    if report.shard:
        sentence += (
            f"; shard {report.shard.index} of {report.shard.count} only, "
            "so ct-check merge gives the whole run's verdict"
        )
    return sentence


def _open_findings(report: Report) -> str:
    found = verdict.open_findings(report.findings)
    said, causes = count(len(found), "open finding"), len(defects(found))
    return said if causes == len(found) else f"{count(causes, 'defect')} ({said})"


def gate(report: Report) -> str:
    """How the run stands against its baseline; empty without one."""
    if report.baseline is None:
        return ""
    states = Counter(finding.baseline for finding in report.findings)
    outcome = {
        Verdict.CLEAN: "passes",
        Verdict.LEAK: "fails",
        Verdict.INCONCLUSIVE: "does not pass, as the run is unfinished",
    }[verdict.gate(report)]
    return (
        f"{states['new']:,} new, {states['known']:,} known, {len(report.baseline.fixed):,} fixed; "
        f"the gate {outcome}"
    )


def changes(report: Report) -> list[tuple[str, str]]:
    """What has gone since the baseline: how, and what."""
    if report.baseline is None:
        return []
    gone = {"fixed": report.baseline.fixed, "not looked for": report.baseline.not_looked_for}
    return [
        *((how, f"{f.message}, {exact_location(f)}") for how, found in gone.items() for f in found),
        *(("no longer checked", target) for target in report.baseline.vanished),
    ]


def doubts(report: Report) -> list[str]:
    """Why anything is inconclusive, with each reason given once."""
    undecided = verdict.unfinished(report.results)
    if report.baseline is None:  # without one, a leak fails the run, finished or not
        undecided = [result for result in undecided if result.verdict is Verdict.INCONCLUSIVE]
    said = [*verdict.gaps(report.results, report.shard), *_by_reason(undecided)]
    if uncovered := verdict.uncovered(report):
        said.append(f"coverage is required, and code of {some(subjects(uncovered))} was not run")
    return said


def warnings(report: Report) -> list[str]:
    stale = [waiver for waiver in report.waivers if verdict.is_stale(waiver, report)]
    return [
        *report.warnings,
        *(f"the waiver for {w.match} is stale: it matches nothing" for w in stale),
    ]


def skips(report: Report) -> list[str]:
    return _by_reason(result for result in report.results if result.verdict is Verdict.SKIPPED)


def _by_reason(results: Iterable[Result]) -> list[str]:
    groups = defaultdict(list)
    for result in results:
        groups[result.summary].append(result)
    return [
        f"{some(r.checker for r in group)} of {some(subjects(group))}"
        f"{f' ({some(r.build for r in group)})' if group[0].build else ''}: {summary}"
        for summary, group in groups.items()
    ]
