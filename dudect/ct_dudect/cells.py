"""The rows and cells of a saved table."""

import csv
import unicodedata
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from ct_dudect import numerals
from ct_dudect.stream import MeasurementError

MOST_STRAY_ROWS = 50  # above or below the table

Row: TypeAlias = tuple[int, list[str]]  # its line number and its cells


class TableError(MeasurementError):
    """The message names the line, the value and the cure."""


def rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    """Without blank rows, and without the empty cells at the end of a row."""
    if separator == " ":
        lines = (line.strip().expandtabs(1) for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    for raw in reader:
        cells = [cell.strip().removeprefix("=").strip("\"'") for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield reader.line_num, cells


def class_name(cell: str) -> str:
    numeral = numerals.parse_either(cell)
    if numeral and not numeral.unit:
        return f"{numeral.value:.15g}"
    return unicodedata.normalize("NFKC", cell).casefold()
