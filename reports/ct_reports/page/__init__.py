"""The report as one web page that needs nothing but itself."""

import base64
import hashlib
import re
from collections import defaultdict
from functools import cache
from itertools import groupby
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from ct_reports import limits, missed, tables, verdict, wording
from ct_reports.defects import defects
from ct_reports.model import Report, Result
from ct_reports.page import plots
from ct_reports.page.anchors import Anchors
from ct_reports.text import one_line, printable

_FOLDER = Path(__file__).parent
_QUOTED = re.compile(r"(?<!`)`([^`\n]+)`(?!`)")


def render(report: Report) -> str:
    style, script = ((_FOLDER / name).read_text("utf-8") for name in ("page.css", "page.js"))
    found = defects(report.findings)
    timed = defaultdict(list)
    for result in report.results:
        if result.timing:
            timed[wording.subject(result)].append(result)
    proved = defaultdict(list)
    for proof in report.proofs:
        proved[proof.backend, proof.library_sha256].append(proof)
    return (
        _environment()
        .get_template("page.html")
        .render(
            report=report,
            groups=wording.grouped(each.finding for each in found),
            effects={id(each.finding): each.effects for each in found},
            by_fingerprint={finding.fingerprint: finding for finding in report.findings},
            missed=missed.entries(report),
            not_entered=missed.not_entered(report),
            limits=limits.beside_verdict(report),
            matrix=tables.matrix(report),
            sweep=tables.sweep(report),
            timed=timed,
            proved=proved,
            anchor=Anchors(report),
            plotted=_plotted(report),
            seen=dict(zip(map(id, report.results), tables.findings_by_result(report), strict=True)),
            style=Markup(style),
            script=Markup(script),
            policy=f"default-src 'none'; img-src data:; style-src {_hash(style)}; "
            f"script-src {_hash(script)}",
        )
    )


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        finalize=_harmless,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(wording=wording, plots=plots, verdict=verdict)
    environment.globals.update(SYMBOLS=tables.SYMBOLS, secret_runs=_secret_runs)
    environment.filters.update(id=id, line=one_line, number=wording.number, prose=_prose)
    return environment


def _plotted(report: Report) -> dict[int, list[Result]]:
    """The results with plots in which each finding was seen, by the finding's identity."""
    found = defaultdict(list)
    for result, findings in zip(report.results, tables.findings_by_result(report), strict=True):
        for finding in findings if result.timing else ():
            found[id(finding)].append(result)
    return found


def _prose(text: str) -> Markup:
    """Messages quote code in backticks, for the terminal's sake."""
    return Markup(_QUOTED.sub(r"<code>\1</code>", str(escape(printable(text)))))


def _harmless(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup):
        return printable(value)
    return "" if value is None else value


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _secret_runs(secrets: tuple[str, str], which: int) -> list[tuple[bool, str]]:
    """One secret in runs of bytes, each with whether the other secret differs there."""
    this, other = secrets[which], secrets[1 - which]
    runs = groupby(range(0, len(this), 2), key=lambda i: this[i : i + 2] != other[i : i + 2])
    return [(differs, "".join(this[i : i + 2] for i in run)) for differs, run in runs]
