"""Which columns of a table hold its benches, classes and times. What is ambiguous is refused."""

import io
import itertools
import random
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ct_dudect import cells, numerals
from ct_dudect.cells import MOST_STRAY_ROWS, TableError, class_name
from ct_dudect.numerals import Decimal
from ct_dudect.statistics import LEAST_PER_CLASS

MOST_CLASSES = 64
_FEW_VALUES = 16  # a column of numbers with no more than these is unlikely to hold times
_SAMPLE_ROWS = 2000
_SEPARATORS = (";", "\t", "|", ",", " ", ":")  # the comma is late: it may be a decimal mark
_BENCH_HEADING = re.compile(r"bench")
_CLASS_HEADING = re.compile(r"class|group|label|kind|type|klasse|clase")
_TIME_HEADING = re.compile(r"time(?!stamp)|timing|duration|elapsed|latency|zeit|temps|tiempo")
_DUDECT_BENCHER = ["benchname", "class", "runtime"]  # its times are in ns


@dataclass(frozen=True)
class Hints:
    """Columns are given by heading, or by number from 1."""

    class_column: str | None = None
    time_column: str | None = None
    decimal: Decimal | None = None
    bench_column: str | None = None  # or "none"
    wide: bool = False  # each column is a class
    alternating: bool = False  # the rows of a bench are of two classes in turn
    classes: tuple[str, ...] = ()  # only these
    unit: str | None = None


@dataclass(frozen=True)
class Layout:
    separator: str
    width: int
    heading: list[str]
    unit: str | None
    time_columns: tuple[int, ...]
    classes: tuple[str, ...]  # those of the sample; without a class column, one for each of times
    class_column: int | None = None
    bench_columns: tuple[int, ...] = ()


@dataclass(frozen=True)
class _Column:
    name: str  # from the heading
    cells: list[str]  # of the sample

    @cached_property
    def values(self) -> Counter[str]:
        return Counter(map(class_name, filter(None, self.cells)))

    @cached_property
    def numbers(self) -> list[float]:
        return [each.value for each in map(numerals.parse_either, self.cells) if each]

    @property
    def in_commonest_two(self) -> int:
        return sum(count for _, count in self.values.most_common(2))

    def is_mostly(self, count: int) -> bool:
        return count >= 0.9 * len(self.cells) - 1

    @property
    def is_numeric(self) -> bool:
        return bool(self.numbers) and self.is_mostly(len(self.numbers) + self.cells.count(""))

    @property
    def is_whole(self) -> bool:
        return all(number.is_integer() for number in self.numbers)

    def has_labels(self, most_numbers: int) -> bool:
        """Whether it repeats a few words or whole numbers."""
        most = most_numbers if self.is_numeric else len(self.cells)
        return self.is_whole and 2 <= len(self.values) <= min(most, len(self.cells) / 2)

    @cached_property
    def counts_rows(self) -> bool:
        """Merely rising is not enough: the table may be sorted by time. The sample skips rows."""
        steps = [b - a for a, b in itertools.pairwise(self.numbers)]
        if not steps or sum(step < 0 for step in steps) > len(steps) / 50:  # files may be joined
            return False
        # tlsfuzzer gives all the rows of one round the same number.
        counts_rounds = self.numbers[0] in (0, 1) and self.is_whole and len(self.values) > 2
        has_many = len(self.values) > min(_FEW_VALUES, len(self.cells) / 3)
        return (counts_rounds and has_many) or (
            min(steps) >= 1 and 3 * steps.count(1) >= len(steps)
        )


def find_layout(text: str, hints: Hints) -> Layout:
    lines = text.count("\n") + 1
    # From all through the file, which may be sorted by class; in twos, since it may alternate;
    # and at random, since it may repeat itself at any stride.
    twos = set(
        random.Random(0).sample(range(lines // 2 + 1), min(lines // 2 + 1, _SAMPLE_ROWS // 2))
    )
    numbered = enumerate(io.StringIO(text))
    sample = [line for n, line in numbered if n < MOST_STRAY_ROWS or n // 2 in twos]
    problem = None
    for separator in _SEPARATORS:
        rows = [row for _, row in cells.rows(sample, separator)]
        numeric = [row for row in rows if len(row) > 1 and any(map(numerals.parse_either, row))]
        if not numeric or (2 * len(numeric) < len(rows[MOST_STRAY_ROWS:]) and not hints.wide):
            continue
        try:
            return _Sample(separator, rows, numeric, lines / len(sample)).layout(hints)
        except TableError as error:
            problem = problem or error
    raise problem or TableError("it has no rows of a class and a time, such as `0,1234`")


class _Sample:
    def __init__(
        self, separator: str, rows: list[list[str]], numeric: list[list[str]], stride: float
    ) -> None:
        self.separator, self.stride = separator, stride
        self.width = width = Counter(map(len, numeric)).most_common(1)[0][0]
        data = [row for row in numeric if len(row) == width]
        above = rows[: rows.index(data[0]) + 1]
        self.wordy = [r for r in above if len(r) > 1 and not any(map(numerals.parse_either, r))]
        heading = max(reversed(self.wordy), key=_names_a_class, default=[])
        heading = heading[1:] if heading[:1] == ["#"] and len(heading) > width else heading
        if separator == "," and len(heading) < width and _names_a_class(heading):
            raise TableError(
                f"its rows have {width} cells and its heading {len(heading)}; if commas are both "
                "separator and decimal mark, save it with semicolons"
            )
        if not heading and _is_heading_of_numbers(data):
            heading = data.pop(0)
        self.heading = heading if len(heading) >= width else []
        self.names = [cell.casefold() for cell in self.heading[:width]] or [""] * width
        self.columns = [
            _Column(name, [row[index] for row in data]) for index, name in enumerate(self.names)
        ]

    def layout(self, hints: Hints) -> Layout:
        if hints.wide or (not (hints.class_column or hints.time_column) and self._looks_wide()):
            return self._wide()
        named_benches = self._headed(_BENCH_HEADING)
        if hints.bench_column:
            is_none = hints.bench_column.casefold() == "none"
            named_benches = [] if is_none else [self._hinted(hints.bench_column)]
        class_column = self._class_column(hints, named_benches)
        time_column = self._time_column(hints, [class_column, *named_benches])
        benches = [index for index in named_benches if index not in (class_column, time_column)]
        if not (benches or hints.bench_column):
            benches = self._groupings(class_column, time_column)
        unit = "ns" if self.names == _DUDECT_BENCHER else self._unit(time_column)
        classes = self._classes(self.columns[class_column], hints)
        return Layout(
            self.separator,
            self.width,
            self.heading,
            unit,
            (time_column,),
            classes,
            class_column,
            tuple(benches),
        )

    def _looks_wide(self) -> bool:
        """Whether every column holds times, under the name of a class."""
        columns = [each for each in self.columns if not each.counts_rows]
        if len(columns) < 2 or not self.heading or not all(each.is_numeric for each in columns):
            return False
        if len(self._headed(_CLASS_HEADING)) == 1 or len(self._headed_as_times()) == 1:
            return False
        most_varied = max(len(each.values) for each in columns)
        bound = min(max(_FEW_VALUES, most_varied / 4), MOST_CLASSES)
        few = [each for each in columns if each.is_whole and len(each.values) <= bound]
        if few and (len(few) > 1 or len(few[0].values) > 2) and len(few[0].cells) > MOST_STRAY_ROWS:
            raise TableError(
                f"`{few[0].name}` has {len(few[0].values)} values, which may be classes or times; "
                "give --class-column, or --wide if each column holds the times of one class"
            )
        return not few

    def _wide(self) -> Layout:
        times = [
            i for i, each in enumerate(self.columns) if each.is_numeric and not each.counts_rows
        ]
        # A column that is shorter than the others is missing from most rows.
        times += range(self.width, len(self.heading))
        if len(times) < 2:
            raise TableError("--wide needs two or more columns of times")
        names = [class_name(self.heading[i]) if self.heading else "" for i in times]
        if "" in names or len(set(names)) < len(names):
            names = [f"column {index + 1}" for index in times]
        units = set(map(self._unit, times))
        if len(units - {None}) > 1:
            raise TableError("its columns have different units")
        width = max(self.width, len(self.heading))
        unit = units.pop() if len(units) == 1 else None
        return Layout(self.separator, width, self.heading, unit, tuple(times), tuple(names))

    def _class_column(self, hints: Hints, benches: Sequence[int]) -> int:
        free = {i: each for i, each in enumerate(self.columns) if i not in benches}
        if hints.time_column:
            free.pop(self._hinted(hints.time_column), None)
        two_valued = {
            index: each.in_commonest_two
            for index, each in free.items()
            if len(each.values) > 1 and each.is_mostly(each.in_commonest_two)
        }
        fit = [i for i, covered in two_valued.items() if covered == max(two_valued.values())]
        if not fit:
            labelled = [
                i for i, e in free.items() if e.has_labels(MOST_CLASSES) and not e.counts_rows
            ]
            labelled = [index for index in labelled if index not in self._headed_as_times()]
            # Words are no times, and neither are few numbers beside many.
            plain = [index for index in labelled if free[index].has_labels(_FEW_VALUES)]
            constant = [index for index, each in free.items() if len(each.values) == 1]
            fit = plain or constant[-1:] or labelled
            if fit and not plain and not constant and self.width == len(labelled):
                fit = []
        headed = [index for index in self._headed(_CLASS_HEADING) if index in free]
        return self._choose("class", hints.class_column, fit, headed)

    def _time_column(self, hints: Hints, taken: Sequence[int]) -> int:
        fit = [i for i, each in enumerate(self.columns) if i not in taken and each.is_numeric]
        # Sorted times look like a count of rows, but do not start at 0 or 1.
        fit = [index for index in fit if not self.columns[index].counts_rows] or [
            index for index in fit if self.columns[index].numbers[0] > 1
        ]
        headed = [index for index in self._headed_as_times() if index not in taken[1:]]
        chosen = self._choose("time", hints.time_column, fit, headed)
        if chosen == taken[0]:
            raise TableError("the class and the time cannot be the same column")
        return chosen

    def _groupings(self, class_column: int, time_column: int) -> list[int]:
        """Further columns that sort the rows into groups. Pooled, their leaks could cancel."""
        found = []
        for index, column in enumerate(self.columns):
            if index in (class_column, time_column) or not column.has_labels(_FEW_VALUES):
                continue
            classes = defaultdict(set)
            for group, name in zip(column.cells, self.columns[class_column].cells, strict=True):
                classes[group].add(class_name(name))
            is_one_class = len(self.columns[class_column].values) == 1
            repeats_the_class = all(len(each) == 1 for each in classes.values())
            if not column.counts_rows and (is_one_class or not repeats_the_class):
                found.append(index)
        return found

    def _classes(self, column: _Column, hints: Hints) -> tuple[str, ...]:
        """A rare third label beside two common ones is a slip, and its row is to be refused."""
        common = column.values.most_common()
        third = common[2][1] if common[2:] else 0
        is_slip = third < 2 or third * self.stride < LEAST_PER_CLASS
        if is_slip and column.is_mostly(column.in_commonest_two) and not hints.classes:
            common = common[:2]
        elif not hints.classes and not column.is_numeric:  # a title or a total comes once
            common = [each for each in common if each[1] > 1] or common
        return tuple(sorted(name for name, _ in common))

    def _unit(self, column: int) -> str | None:
        """A row of units may follow the heading."""
        described = (row[column] for row in reversed(self.wordy) if len(row) > column)
        return next(filter(None, map(numerals.unit_in, described)), None)

    def _headed(self, pattern: re.Pattern[str]) -> list[int]:
        return [index for index, name in enumerate(self.names) if pattern.search(name)]

    def _headed_as_times(self) -> list[int]:
        with_unit = (index for index, name in enumerate(self.names) if numerals.unit_in(name))
        return sorted({*self._headed(_TIME_HEADING), *with_unit})

    def _hinted(self, hint: str) -> int:
        if hint.casefold() in self.names:
            return self.names.index(hint.casefold())
        if hint.isdecimal() and 1 <= int(hint) <= self.width:
            return int(hint) - 1
        raise TableError(f"it has no column `{hint}`; give a heading, or 1 to {self.width}")

    def _choose(self, what: str, hint: str | None, fit: list[int], headed: list[int]) -> int:
        if hint is not None:
            return self._hinted(hint)
        candidates = [index for index in headed if index in fit] or headed or fit
        if len(candidates) == 1:
            return candidates[0]
        wide = ", or give --wide if each column holds the times of one class"
        if candidates:
            numbers = " or ".join(str(index + 1) for index in candidates)
            cure = f"say which with --{what}-column{wide}"
            raise TableError(f"the {what} could be in column {numbers}; {cure}")
        if what == "time":
            raise TableError("no column holds times; name it with --time-column")
        raise TableError(f"no column holds two classes or more; name it with --class-column{wide}")


def _names_a_class(row: list[str]) -> bool:
    return any(_CLASS_HEADING.search(cell.casefold()) for cell in row)


def _is_heading_of_numbers(data: list[list[str]]) -> bool:
    """Such as `256,255` above times that all have fractions."""
    below = (cell for row in data[1:] for cell in row)
    is_whole = all(cell.isdecimal() for cell in data[0])
    return len(data) > MOST_STRAY_ROWS and is_whole and not any(map(str.isdecimal, below))
