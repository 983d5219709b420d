"""Reads a table of classes and times, however it was saved. What is ambiguous is refused."""

import csv
import io
import re
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from charset_normalizer import from_bytes
from numpy.typing import NDArray

from ct_dudect import numerals
from ct_dudect.cells import MOST_STRAY_ROWS, Row, TableError, class_name, rows
from ct_dudect.layout import MOST_CLASSES, Hints, Layout, find_layout
from ct_dudect.numerals import Decimal
from ct_dudect.statistics import Floats
from ct_dudect.stream import Batch

__all__ = ["Hints", "Table", "TableError", "read_benches", "read_table"]

MOST_BYTES = 128 << 20
MOST_BENCHES = 1000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_ANY_TEXT = 100.0  # by default, digits and separators would not pass for text
_LONGEST_TIME = 1e30
_COMMENT = re.compile(r"//|#(?!N/A$|[A-Z/0]+[!?]$)")  # but not a spreadsheet's error
_NO_VALUE = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-"}

_Measurement = tuple[int, str, str, str]  # its line, bench, class and time


@dataclass(frozen=True)
class Table:
    """The measurements of one bench."""

    batch: Batch  # labelled by their index in `classes`
    classes: tuple[str, ...]
    unit: str | None
    notes: tuple[str, ...]  # what was left out or assumed, in the whole file
    bench: str = ""
    in_order: bool = True  # the file may have them in the order in which they were taken


def read_table(path: Path, hints: Hints | None = None) -> Table:
    """Of a file with one bench."""
    first, *others = read_benches(path, hints)
    if others:
        raise TableError(f"{path} has {len(others) + 1} benches; read it with `read_benches`")
    return first


def read_benches(path: Path, hints: Hints | None = None) -> list[Table]:
    hints = hints or Hints()
    try:
        with path.open("rb") as file:
            text = _decode(file.read(MOST_BYTES + 1))
        return _read(text, find_layout(text, hints), hints)
    except OSError as error:
        raise TableError(f"cannot read {path}: {error.strerror}") from None
    except (TableError, csv.Error) as error:
        raise TableError(f"{path}: {error}") from None


def _decode(raw: bytes) -> str:
    if len(raw) > MOST_BYTES:
        raise TableError(f"it is larger than {MOST_BYTES >> 20} MiB, the limit for a table")
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")):
        raise TableError("it is a workbook or an archive; save it as CSV")
    found = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=_ANY_TEXT).best()
    if found is None:
        raise TableError("it is not text in UTF-8, UTF-16 or Windows-1252; save it as CSV")
    text = str(found)
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a\0")


def _read(text: str, layout: Layout, hints: Hints) -> list[Table]:
    notes: list[str] = []
    groups: dict[tuple[str, str], int] = {}  # the code of each bench and class
    spellings: dict[str, tuple[int, int]] = {}  # of times: its code, and its first line
    group_codes, time_codes = array("I"), array("I")
    turns: Counter[str] = Counter()
    wanted = set(map(class_name, hints.classes))
    if hints.alternating and len(layout.classes) > 1:
        raise TableError(
            f"its rows name their classes, {_listed(layout.classes)}; drop --alternating"
        )
    without_time = unwanted = 0
    measurements = _by_column if layout.class_column is None else _by_row
    for line, bench, name, time in measurements(text, layout, hints, notes):
        if hints.alternating:
            name = str(turns[bench] % 2)
            turns[bench] += 1
        if wanted and name not in wanted:
            unwanted += 1
        elif time.casefold() in _NO_VALUE:
            without_time += 1
            groups.setdefault((bench, name), len(groups))
        else:
            group_codes.append(groups.setdefault((bench, name), len(groups)))
            time_codes.append(spellings.setdefault(time, (len(spellings), line))[0])
    if absent := wanted - {name for _, name in groups}:
        raise TableError(f"it has no class `{min(absent)}`, but {_listed(layout.classes)}")
    if not time_codes:
        raise TableError("it has no times")

    lines = {spelling: line for spelling, (_, line) in spellings.items()}
    values, unit, doubts = _times(lines, hints.decimal, layout)
    timeless = [f"rows without a time were left out: {without_time:,}"] if without_time else []
    notes = [*doubts, *_reading(layout), *timeless, *notes]
    notes += [f"times of other classes were left out: {unwanted:,}"] if unwanted else []
    everything = np.array(group_codes, np.intp), np.array(values)[np.array(time_codes, np.intp)]
    unit = hints.unit or unit or layout.unit
    return [
        Table(batch, classes, unit, tuple(notes), bench, layout.class_column is not None)
        for bench, classes, batch in _benches(groups, *everything)
    ]


def _benches(
    groups: dict[tuple[str, str], int], codes: NDArray[np.intp], times: Floats
) -> Iterator[tuple[str, tuple[str, ...], Batch]]:
    benches = dict.fromkeys(bench for bench, _ in groups)
    if len(benches) > MOST_BENCHES:
        raise TableError(f"it has over {MOST_BENCHES:,} benches; see --bench-column")
    for bench in benches:
        classes = tuple(sorted(name for its, name in groups if its == bench))
        whose = f"`{bench}`" if bench else "it"
        if len(classes) == 1 and np.count_nonzero(codes == groups[bench, classes[0]]) <= 1 < len(
            benches
        ):
            raise TableError(f"the bench {whose} has a single row; mend its name, or remove it")
        if len(classes) == 1:
            raise TableError(
                f"{whose} needs two classes, and every row has `{classes[0]}`. If the rows are of "
                "two classes in turn, as dudect-bencher 0.7.0 writes them, give --alternating"
            )
        if len(classes) > MOST_CLASSES:
            raise TableError(
                f"{whose} has {len(classes):,} classes, and the limit is {MOST_CLASSES}; choose "
                "some with --classes, or another column with --class-column"
            )
        label_of = np.full(len(groups), -1)
        label_of[[groups[bench, name] for name in classes]] = range(len(classes))
        labels = label_of[codes]
        if empty := set(range(len(classes))) - set(np.unique(labels).tolist()):
            raise TableError(f"{whose} has no times for the class `{classes[min(empty)]}`")
        yield bench, classes, Batch(labels[labels >= 0].astype(np.uint8), times[labels >= 0])


def _reading(layout: Layout) -> Iterator[str]:
    """How the columns were understood, unless there is but one way."""
    if layout.class_column is None:
        yield "each column of times was taken for a class"
    elif layout.width > 2:
        columns = f"{layout.class_column + 1} and {layout.time_columns[0] + 1}"
        yield f"the class and the time were read from columns {columns}"
    for index in layout.bench_columns:
        yield f"each value in column {index + 1} was taken for a bench; see --bench-column"


def _by_row(text: str, layout: Layout, hints: Hints, notes: list[str]) -> Iterator[_Measurement]:
    """Each row is one measurement."""
    assert layout.class_column is not None
    known: dict[str, str | None] = {}
    strays: list[Row] = []
    begun = below_heading = False
    for line, cells in rows(io.StringIO(text), layout.separator):
        padded = cells + [""] * (layout.width - len(cells))
        label, time = padded[layout.class_column], padded[layout.time_columns[0]]
        if label not in known:
            known[label] = _class_of(label, layout, hints)
        if (name := known[label]) is None:
            if cells == layout.heading:
                below_heading = True
            elif not _COMMENT.match(cells[0]):
                strays.append((line, cells))
                # A title or a total has words; a number in both places is a measurement.
                timed = numerals.parse_either(time) is not None
                leading = timed and not begun
                if (timed and numerals.parse_either(label or "0")) or (leading and below_heading):
                    raise _stray(strays[-1], layout)
                if len(strays) > MOST_STRAY_ROWS:
                    raise _stray(strays[0], layout)
                if leading and not layout.heading:
                    notes.append(f"line {line} was taken for a title")
            continue
        if strays and begun:
            raise _stray(strays[0], layout)
        strays.clear()
        _require_width(line, cells, layout)
        begun = True
        yield line, " ".join([padded[index] for index in layout.bench_columns]), name, time
    notes += [f"the rows from line {strays[0][0]} on are not measurements"] if strays else []


def _class_of(label: str, layout: Layout, hints: Hints) -> str | None:
    """Among many numbered classes, the sample may have missed a rare one."""
    name = class_name(label)
    if name in layout.classes or name in map(class_name, hints.classes):
        return name
    is_open = len(layout.classes) != 2 or hints.classes
    return name if is_open and all(map(numerals.parse_either, (name, *layout.classes))) else None


def _by_column(text: str, layout: Layout, _: Hints, notes: list[str]) -> Iterator[_Measurement]:
    """Each row has a time for each class."""
    strays: list[Row] = []
    begun, below_heading = False, not layout.heading
    for line, cells in rows(io.StringIO(text), layout.separator):
        if cells == layout.heading or _COMMENT.match(cells[0]):
            below_heading |= cells == layout.heading
            continue
        padded = cells + [""] * (layout.width - len(cells))
        times = [padded[index] for index in layout.time_columns]
        is_wordy = not re.search(r"\d", times[0]) and times[0].casefold() not in _NO_VALUE
        if not below_heading or is_wordy:
            strays += [(line, cells)] if begun else []
            continue
        if strays:
            shown = layout.separator.join(strays[0][1])[:60]
            raise TableError(f"line {strays[0][0]}: `{shown}` is not a row of times")
        _require_width(line, cells, layout)
        begun = True
        yield from ((line, "", *each) for each in zip(layout.classes, times, strict=True))
    notes += [f"the rows from line {strays[0][0]} on are not measurements"] if strays else []


def _require_width(line: int, cells: Sequence[str], layout: Layout) -> None:
    if len(cells) > max(layout.width, len(layout.heading)):
        raise TableError(f"line {line} has {len(cells)} cells, and most have {layout.width}")


def _listed(classes: Sequence[str]) -> str:
    return ", ".join(f"`{name}`" for name in classes[:8]) + (", …" if classes[8:] else "")


def _stray(row: Row, layout: Layout) -> TableError:
    shown = f"line {row[0]}: `{layout.separator.join(row[1])[:60]}`"
    cure = "mend it, or name the classes to judge with --classes"
    if len(layout.classes) == 2:
        first, second = layout.classes
        return TableError(f"{shown} is of neither class, `{first}` nor `{second}`; {cure}")
    return TableError(f"{shown} is of none of the classes {_listed(layout.classes)}; {cure}")


def _times(
    lines: dict[str, int], decimal: Decimal | None, layout: Layout
) -> tuple[list[float], str | None, list[str]]:
    """The value of each spelling, their unit, and notes. One decimal mark holds for them all."""
    marks: Sequence[Decimal] = [decimal] if decimal else ["point", "comma"]
    readings = {mark: [numerals.parse(text, mark) for text in lines] for mark in marks}
    mark = min(marks, key=lambda mark: readings[mark].count(None))
    notes = []
    if None not in readings[mark] and readings[marks[0]] != readings[marks[-1]]:
        doubtful = [text for text in lines if "," in text or "." in text]
        if all(None not in reading for reading in readings.values()):
            mark = _decimal_mark(doubtful, lines, layout)
            if layout.separator != "," or "," in doubtful[0]:
                notes.append(f"`{doubtful[0]}` was read with a decimal {mark}; see --decimal")

    values, units = [], set()
    for (text, line), numeral in zip(lines.items(), readings[mark], strict=True):
        if numeral is None or not 0 <= numeral.value < _LONGEST_TIME:
            raise TableError(f"line {line}: `{text[:60]}` is not a time with a decimal {mark}")
        values.append(numeral.value)
        units.update([numeral.unit] if numeral.unit else [])
        if len(units) > 1:
            raise TableError(f"line {line}: `{text}` is in another unit than the times above it")
    return values, next(iter(units), None), notes


def _decimal_mark(doubtful: list[str], lines: dict[str, int], layout: Layout) -> Decimal:
    """For times like 1,234. If all are so, the choice changes the unit and not the verdict."""
    if layout.separator == ",":
        return "point"
    commas = sum("," in text for text in doubtful)
    counted = layout.unit in ("cycles", "ticks")  # which seldom have fractions
    if len(doubtful) == len(lines) and commas in (0, len(doubtful)) and not counted:
        return "comma" if commas else "point"
    raise TableError(
        f"line {lines[doubtful[0]]}: `{doubtful[0]}` may have decimals or thousands; "
        "say which with --decimal point or --decimal comma"
    )
