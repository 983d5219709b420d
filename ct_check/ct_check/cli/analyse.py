"""`ct-check timing analyse`: judges other people's measurements."""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from ct_check.binary.elf import file_sha256
from ct_check.cli.plain import say
from ct_check.model.errors import UsageError
from ct_check.run import failure
from ct_check.verdict.recorded import report_on
from ct_dudect.recorded import Judged, analyse_all, worst
from ct_dudect.table import Hints, Table, TableError, read_benches
from ct_reports import files
from ct_reports.model import Verdict
from ct_reports.verdict import EXIT_CODES

DEFAULT_OUT = Path("ct-analysis")  # not `ct-report`, which is about code
_MOST_LINES = 40
_COMMAND = ("ct-check", "timing", "analyse")
_FLAGS = ("class_column", "time_column", "decimal", "bench_column", "unit")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("table", type=Path, metavar="FILE")
    add("repeat", type=Path, nargs="?", metavar="REPEAT", help="a fresh run, to confirm a leak")
    add("--class-column", metavar="NAME", help="its heading, or its number from 1")
    add("--time-column", metavar="NAME", help="likewise")
    add("--bench-column", metavar="NAME", help="likewise, or `none` to pool all rows")
    add("--classes", metavar="NAME,NAME", help="judge only these")
    shape = parser.add_mutually_exclusive_group().add_argument
    shape("--wide", action="store_true", help="each column holds the times of one class")
    shape("--alternating", action="store_true", help="a bench's rows are of two classes in turn")
    add("--decimal", choices=["point", "comma"], help="the decimal mark, where it is in doubt")
    add("--unit", help="of the times, where the file does not say")
    add("--json", action="store_true", help="print every figure as JSON")
    add("--out", type=Path, metavar="DIR", help=f"(default: {DEFAULT_OUT}; with --json, none)")


def run(arguments: argparse.Namespace) -> int:
    out: Path | None = arguments.out or (None if arguments.json else DEFAULT_OUT)
    paths: list[Path] = list(filter(None, [arguments.table, arguments.repeat]))
    with failure.reported(out, _COMMAND):
        try:
            read = [read_benches(path, _hints(arguments)) for path in paths]
            judged = analyse_all(*read)
        except TableError as error:
            raise UsageError(str(error)) from None

    notes = list(dict.fromkeys(_notes(read, judged)))
    if arguments.json:
        every = [{"bench": e.bench, "classes": e.classes, **_figures(e)} for e in judged]
        document = {"format": 1, **_figures(worst(judged)), "notes": notes, "comparisons": every}
        print(json.dumps(document, indent=1))
    else:
        say(*_shortened([line for each in read for t in each for line in _described(t)]))
        say(*(f"note: {note}" for note in notes), *_verdicts(judged))
    if out:
        _write(arguments, paths, judged, notes, out)
    return EXIT_CODES[Verdict(worst(judged).assessment.verdict)]


def _hints(arguments: argparse.Namespace) -> Hints:
    classes = (
        tuple(name.strip() for name in arguments.classes.split(",")) if arguments.classes else ()
    )
    if len(set(classes)) == 1:
        raise UsageError("--classes needs two names or more, with commas between them")
    return Hints(
        **{flag: getattr(arguments, flag) for flag in _FLAGS},
        wide=arguments.wide,
        alternating=arguments.alternating,
        classes=classes,
    )


def _notes(read: Sequence[Sequence[Table]], judged: Sequence[Judged]) -> Iterator[str]:
    yield from (note for benches in read for note in benches[0].notes)
    if not all(each.assessment.shuffled for each in judged):
        yield (
            "the classes are not in random order; if they were measured so, a drift of the machine "
            "can pass for a leak or hide one"
        )
    if worst(judged).assessment.verdict == "leak" and len(read) == 1:
        yield "half of the rows confirmed the other half; give a fresh run as a second file"


def _figures(judged: Judged) -> dict[str, object]:
    figures = {**asdict(judged.assessment), "unit": judged.assessment.clock.unit}
    del figures["clock"]
    return figures


def _described(table: Table) -> Iterator[str]:
    for label, name in enumerate(table.classes):
        times = table.batch.times[table.batch.labels == label]
        mean = f"{times.mean():.7g} {table.unit or 'units'}"
        yield f"{table.bench} class {name}: {len(times):,} times, mean {mean}".lstrip()


def _verdicts(judged: Sequence[Judged]) -> Iterator[str]:
    """Ends with the verdict on them all."""
    overall = worst(judged).assessment
    if len(judged) == 1:
        yield f"{overall.verdict}: {overall.summary}"
        return
    order = ("leak", "inconclusive", "clean")
    yield from _shortened(
        [
            f"{each.bench} {each.classes[0]} against {each.classes[1]}: "
            f"{each.assessment.verdict}: {each.assessment.summary}".lstrip()
            for each in sorted(judged, key=lambda each: order.index(each.assessment.verdict))
        ]
    )
    alike = sum(each.assessment.verdict == overall.verdict for each in judged)
    bound = f"; in the least sensitive, {overall.summary}" if overall.verdict == "clean" else ""
    yield f"{overall.verdict}: {alike:,} of {len(judged):,} comparisons{bound}"


def _shortened(lines: list[str]) -> list[str]:
    rest = lines[_MOST_LINES:]
    return [*lines[:_MOST_LINES], f"and {len(rest):,} more"] if rest[1:] else lines


def _write(
    arguments: argparse.Namespace,
    paths: Sequence[Path],
    judged: Sequence[Judged],
    notes: Sequence[str],
    out: Path,
) -> None:
    command = [*_COMMAND, *map(str, paths)]
    for flag in (*_FLAGS, "classes", "wide", "alternating"):
        if value := getattr(arguments, flag):
            command.append(f"--{flag.replace('_', '-')}{'' if value is True else f'={value}'}")
    # A pipe has been read to its end.
    sha256 = {str(path): file_sha256(path) for path in paths if path.is_file()}
    report = report_on(judged, name=paths[0].name, sha256=sha256, notes=notes, command=command)
    try:
        files.write_all(report, out)
    except files.ReportError as error:
        if arguments.out:
            raise
        say(f"note: {error}; see --out")
        return
    if not arguments.json:
        say(f"report: {out / 'report.html'}")
