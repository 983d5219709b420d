"""Where the code declares a value public."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ct_check.build.declassifying import marker
from ct_check.build.harness import is_harness
from ct_check.host.project import relative
from ct_check.verdict import places
from ct_check.verdict.evidence import Evidence
from ct_reports.model import Declassification

# As CT_DECLASSIFY in ct_check.h leaves it in the binary.
_NOTE = re.compile(rb"ct-check declassifies\n([^\n\0]*)\n(\d+)\n([^\0]*)\0")
_MARKED = "marked public with VALGRIND_MAKE_MEM_DEFINED"


def declassifications(evidence: Sequence[Evidence]) -> tuple[Declassification, ...]:
    return tuple(dict.fromkeys((*_configured(evidence), *_noted(evidence), *_marked(evidence))))


def unreached(evidence: Sequence[Evidence]) -> Iterator[str]:
    """Warns of configured declassifications that no checker which follows them saw run."""
    reached: dict[str, bool] = {}
    for each in evidence:
        outcomes = [outcome for outcome in each.outcomes.values() if outcome.executed]
        tables = each.subject.target.recipe.declassify if outcomes else ()
        marks = (site for outcome in outcomes for site in outcome.marks)
        ran = {places.code_place(site).function for site in marks} if tables else set()
        for number, table in enumerate(tables):
            reached[table.function] = reached.get(table.function) or marker(number) in ran
    for function in (name for name, was_reached in reached.items() if not was_reached):
        yield (
            f"the declassification of `{function}` was never reached: nothing calls it, or it is "
            "inlined, or its library calls it without going through its symbol"
        )


def _configured(evidence: Sequence[Evidence]) -> Iterator[Declassification]:
    for table in (it for each in evidence for it in each.subject.target.recipe.declassify):
        reason = f"{table.what}, by the configuration: {table.reason}"
        yield Declassification(file=table.function, line=0, reason=reason)


def _noted(evidence: Sequence[Evidence]) -> Iterator[Declassification]:
    for module in sorted({path for each in evidence for path in places.own_modules(each.subject)}):
        for file, line, reason in _NOTE.findall(module.read_bytes()):
            yield Declassification(
                file=_shown(Path(file.decode(errors="replace"))),
                line=int(line),
                reason=reason.decode(errors="replace"),
            )


def _shown(file: Path) -> str:
    return relative(file) if file.is_absolute() else str(file)


def _marked(evidence: Sequence[Evidence]) -> list[Declassification]:
    """Without lines, the function stands for the file."""
    marks = {site for each in evidence for site in each.trial.marks}
    marks |= {site for each in evidence for by in each.outcomes.values() for site in by.marks}
    found = (places.code_place(site) for site in marks if not is_harness(site))
    lines = sorted({(each.file or each.function or "", each.line or 0) for each in found})
    return [Declassification(file=file, line=line, reason=_MARKED) for file, line in lines]
