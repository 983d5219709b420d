"""The report as Markdown, short enough for a comment on a pull request."""

import re
from collections.abc import Iterator, Sequence

from ct_reports import limits, missed, tables, wording
from ct_reports.model import Report, Status
from ct_reports.terminal import MOST_DIAGNOSTICS, MOST_NOTES, MOST_ROWS, diagnostics
from ct_reports.text import one_line
from ct_reports.verdict import open_findings

MOST_CHARACTERS = 65_000  # GitHub takes 65,536 in a comment
_CUT = "The rest is in `report.html`."
_MARKUP = re.compile(
    r"""[][\\`*~|#$]
    | (?<![^\W_])_ | _(?![^\W_])   # an underscore inside a word starts nothing
    | ^[-+](?!\w) | (?<=\d)[.)](?=[ ])   # a list or a rule
    | (?<=www)\. | :(?=//|[\w+-]+:)   # a link or an emoji
    """,
    re.VERBOSE,
)
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@&#8288;"})


def render(report: Report) -> str:
    text = ""
    for block in _blocks(report):
        if len(text) + len(block) > MOST_CHARACTERS:
            return f"{text}{_CUT}\n"
        text += f"{block}\n\n"
    return text.removesuffix("\n")


def _blocks(report: Report) -> Iterator[str]:
    yield f"## {tables.SYMBOLS[report.verdict]} ct-check: {report.verdict}"
    yield f"{_text(wording.headline(report))}."
    if report.baseline:
        yield f"**Against the baseline:** {wording.gate(report)}."
    beside = limits.beside_verdict(report, MOST_NOTES)
    beside += [("not entered", said) for said in missed.not_entered(report)]
    beside += [("timing", said) for said in wording.cpus(report)[:MOST_NOTES]]
    if beside:
        yield "\n".join(f"- **{label.capitalize()}:** {_text(limit)}" for label, limit in beside)
    yield from _list("Inconclusive", wording.doubts(report))

    found = diagnostics(open_findings(report.findings))
    if found:
        yield "### Findings"
        yield from map(_fenced, found[:MOST_DIAGNOSTICS])
    if len(found) > MOST_DIAGNOSTICS:
        yield f"{len(found) - MOST_DIAGNOSTICS:,} more are in `report.html`."

    yield from _table(tables.matrix(report))
    yield from _table(tables.sweep(report))
    yield from _list("Since the baseline", [": ".join(pair) for pair in wording.changes(report)])
    closed = (Status.WAIVED, Status.CLEARED)
    yield from _list(
        "Cleared and waived", [f"{s}: {said}" for s in closed for said in wording.closed(report, s)]
    )
    yield from _list("Accepted", wording.covers(report))
    yield from _list("Declassified", wording.declassifications(report))
    yield from _list("Warnings", wording.warnings(report))
    yield from _list("Not checked", [*wording.skips(report), *report.not_checked])
    yield f"<sub>{_text(' · '.join(wording.origin(report)))}</sub>"


def _table(table: tables.Table) -> Iterator[str]:
    if not table.rows:
        return
    headings = [_text(heading) for heading in (*table.headings, *table.columns)]
    rows = [headings, ["---"] * len(headings)]
    rows += [[*map(_text, row.labels), *map(_cell, row.cells)] for row in table.at_most(MOST_ROWS)]
    yield "\n".join(f"| {' | '.join(row)} |" for row in rows)
    if len(table.rows) > MOST_ROWS:
        yield f"{len(table.rows) - MOST_ROWS:,} more rows are in `report.html`."


def _cell(cell: tables.Cell | None) -> str:
    if cell is None:
        return ""
    return f"**{cell.text}**" if cell.needs_attention else cell.text


def _list(title: str, notes: Sequence[str]) -> Iterator[str]:
    if notes:
        items = [_text(note) for note in notes[:MOST_NOTES]]
        if len(notes) > MOST_NOTES:
            items.append(f"{len(notes) - MOST_NOTES:,} more are in `report.html`")
        yield f"### {title}"
        yield "\n".join(f"- {item}" for item in items)


def _text(text: str) -> str:
    """The word joiner after @ keeps a name from notifying whoever owns it."""
    return _MARKUP.sub(r"\\\g<0>", one_line(text).strip()).translate(_ENTITIES)


def _fenced(text: str) -> str:
    """In a fence that is longer than any inside."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"
