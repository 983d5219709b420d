"""The report as a terminal shows it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ct_reports import limits, missed, tables, wording
from ct_reports.defects import defects
from ct_reports.model import Finding, Report, Status, Verdict
from ct_reports.text import one_line, printable
from ct_reports.verdict import open_findings

__all__ = ["diagnostic", "diagnostics", "printable", "show"]

MOST_DIAGNOSTICS = 20
MOST_ROWS = 40
MOST_NOTES = 10
MOST_LIMITS = 4
_MOST_INNER_PLACES = 12
_MOST_EFFECTS = 3
_WIDTH = 80
_COLOURS: dict[str, str] = {
    Verdict.CLEAN: "green",
    Verdict.LEAK: "bold red",
    Verdict.INCONCLUSIVE: "bold yellow",
    Verdict.SKIPPED: "dim",
    Status.WAIVED: "bold cyan",
}


def diagnostic(finding: Finding) -> str:
    """A finding in the manner of a compiler's diagnostic, as plain text."""
    return "\n".join(line.plain for line in _diagnostic(finding))


def diagnostics(findings: Iterable[Finding]) -> list[str]:
    """One for each calling line with its inner places, and one for each other defect."""
    return [text.plain for text, _ in _diagnostics(findings)]


def show(report: Report, console: Console) -> None:
    """Ends with the verdict, where the eye rests."""
    found = open_findings(report.findings)
    left = len(found)
    for text, shown in islice(_diagnostics(found), MOST_DIAGNOSTICS):
        console.print(text, end="\n\n", soft_wrap=True)
        left -= shown
    if left:
        _note(console, "leak", f"{left:,} more are in the report", "red")

    for table in (tables.matrix(report), tables.sweep(report)):
        if table.rows:
            console.print(_table(table))
            console.line()

    for status in (Status.CLEARED, Status.WAIVED):
        _notes(console, status, wording.closed(report, status), "cyan")
    _notes(console, "accepted", wording.covers(report), "cyan")
    _notes(console, "declassified", wording.declassifications(report), "cyan")
    _notes(console, "skipped", wording.skips(report), "dim")
    _notes(console, "warning", wording.warnings(report), "yellow")
    _notes(console, "inconclusive", wording.doubts(report), "bold yellow")
    changes = wording.changes(report)
    for how in dict(changes):
        _notes(console, how, [what for label, what in changes if label == how], "cyan")
    _notes(console, "not entered", missed.not_entered(report), "yellow")
    _notes(console, "timing", wording.cpus(report), "cyan")
    for label, limit in limits.beside_verdict(report, MOST_LIMITS):
        _note(console, label, limit, "yellow")
    _note(console, report.verdict, wording.headline(report), f"bold {_COLOURS[report.verdict]}")
    if report.baseline:
        _note(console, "baseline", wording.gate(report), "bold")


def _diagnostics(findings: Iterable[Finding]) -> Iterator[tuple[Text, int]]:
    """Each with the number of findings that it stands for."""
    found = defects(findings)
    effects_of = {id(each.finding): each.effects for each in found}
    for group in wording.grouped(each.finding for each in found):
        effects = [effect for member in group for effect in effects_of[id(member)]]
        yield Text("\n").join(_group_diagnostic(group, effects)), len(group) + len(effects)


def _effects(effects: Sequence[Finding]) -> Iterator[Text]:
    for effect in effects:
        for detail in effect.details[:_MOST_EFFECTS] or [effect.message]:
            yield Text(f"  {one_line(detail)}")


def _diagnostic(finding: Finding, effects: Sequence[Finding] = ()) -> Iterator[Text]:
    yield from _heading([finding], finding.message, wording.location(finding))
    if finding.disassembly:
        gutter = f"{' ' * len(_line_number(finding))} |     "
        yield Text.assemble((gutter, "blue"), one_line("  ;  ".join(finding.disassembly[-2:])))
    for remark in _remarks(finding):
        yield Text(f"  {one_line(remark)}")
    yield from _effects(effects)
    if finding.hint and finding.status is Status.OPEN:
        yield Text.assemble(("  hint: ", "cyan"), one_line(finding.hint))


def _group_diagnostic(group: Sequence[Finding], effects: Sequence[Finding]) -> Iterator[Text]:
    first = group[0]
    if len(group) == 1:
        yield from _diagnostic(first, effects)
        return
    modules = wording.some(found.inner.module for found in group if found.inner)
    message = f"{len(group):,} places in {modules} depend on a secret"
    yield from _heading(group, message, wording.caller(first))

    ranked = _most_telling_first(group)
    places = [wording.inner_place(found.inner) for found in ranked if found.inner]
    shown = list(zip(ranked[:_MOST_INNER_PLACES], places, strict=False))
    width = max(len(place) for _, place in shown)
    for found, place in shown:
        row = f"{found.kind:<7} {place:<{width}}  {_instruction(found)}"
        yield Text.assemble((f"    {one_line(found.fingerprint)} ", "dim"), one_line(row))
    if rest := ranked[len(shown) :]:
        functions = (f.inner.function or f.inner.module for f in rest if f.inner)
        yield Text(one_line(f"    and {len(rest):,} more, in {wording.some(functions)}"))

    occurrences = [seen for found in group for seen in found.occurrences]
    if any(seen.backend or (first.line and seen.target != first.function) for seen in occurrences):
        yield Text(one_line(f"  seen in {wording.some(wording.subjects(occurrences))}"))
    if witness := ranked[0].witness:
        yield Text(one_line(f"  at {places[0]}, {wording.witness(ranked[0].kind, witness)}"))
    yield from _effects(effects)
    if first.status is Status.OPEN:
        hint = "each place is a finding of its own in the report; its fingerprint waives it alone"
        yield Text.assemble(("  hint: ", "cyan"), hint)


def _most_telling_first(group: Sequence[Finding]) -> list[Finding]:
    """Those with a witness, and one place of each function before the second of any."""
    earlier: Counter[str | None] = Counter()
    ranks: list[tuple[bool, int, bool, int]] = []
    for found in group:
        function = found.inner.function if found.inner else None
        ranks.append((found.witness is None, earlier[function], function is None, len(ranks)))
        earlier[function] += 1
    return [group[index] for *_, index in sorted(ranks)]


def _instruction(finding: Finding) -> str:
    """The leaking one, unless the inner place only calls the library that holds it."""
    if finding.inner and finding.stack and finding.stack[0].module != finding.inner.module:
        return f"a call into {finding.stack[0].module}"
    return "".join(finding.disassembly[-1:])


def _heading(group: Sequence[Finding], message: str, location: str) -> Iterator[Text]:
    first = group[0]
    colour = "bold red" if first.status is Status.OPEN else "bold cyan"
    title = Text.assemble((f"{wording.label(first)}: ", colour), (one_line(message), "bold"))
    checkers = one_line(", ".join(dict.fromkeys(name for f in group for name in f.checkers)))
    yield title.append(checkers.rjust(max(len(checkers) + 2, _WIDTH - title.cell_len)), "dim")

    builds = wording.some((build for found in group for build in found.builds), 8)
    yield Text(one_line(f"  {location}, built with {builds}" if builds else f"  {location}"))
    for line in wording.listing(first):
        if line.number == first.line:
            yield Text.assemble((f"{_line_number(first)} | ", "blue"), one_line(line.text))


def _line_number(finding: Finding) -> str:
    return str(finding.line or "").rjust(5)


def _remarks(finding: Finding) -> Iterator[str]:
    if finding.inner:
        yield f"place: {wording.inner_place(finding.inner)}, fingerprint {finding.fingerprint}"
    if len(finding.stack) > 1:
        calls = [frame.function or wording.frame(frame) for frame in finding.stack]
        yield f"stack: {' < '.join(calls[:6])}{' < …' if calls[6:] else ''}"
    if wording.place(finding) and any(
        seen.backend or seen.target != finding.function for seen in finding.occurrences
    ):
        yield f"seen in {wording.some(wording.subjects(finding.occurrences))}"
    if finding.compiler_introduced:
        yield "compiler-introduced: other builds of the same source do not have it"
    if not finding.disassembly:  # with no instruction to show, the checker's words are the evidence
        yield from finding.details[:MOST_NOTES]
    if finding.witness:
        yield wording.witness(finding.kind, finding.witness)
    if finding.caused_by:
        yield f"that is the witness of the finding {finding.caused_by}"
    if finding.reason:
        yield f"{finding.status}: {finding.reason}"


def _table(table: tables.Table) -> Table:
    drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in (*table.headings, *table.columns):
        drawn.add_column(Text(one_line(heading)), overflow="fold")
    for row in table.at_most(MOST_ROWS):
        drawn.add_row(*(Text(one_line(label)) for label in row.labels), *map(_cell, row.cells))
    if len(table.rows) > MOST_ROWS:
        drawn.caption = f"and {wording.count(len(table.rows) - MOST_ROWS, 'row')} in the report"
    return drawn


def _cell(cell: tables.Cell | None) -> Text:
    return Text(cell.standing, _COLOURS[cell.standing]) if cell else Text()


def _notes(console: Console, label: str, notes: Sequence[str], style: str) -> None:
    for note in notes[:MOST_NOTES]:
        _note(console, label, note, style)
    if len(notes) > MOST_NOTES:
        _note(console, label, f"{len(notes) - MOST_NOTES:,} more are in the report", style)


def _note(console: Console, label: str, note: str, style: str) -> None:
    indented = printable(note).replace("\n", "\n  | ")
    console.print(Text.assemble((f"{label}: ", style), indented), soft_wrap=True)
