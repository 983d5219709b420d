import json

import numpy as np
import pytest

from ct_check.cli import main
from ct_dudect import table
from ct_dudect.table import Hints, TableError, read_table

ROWS = [(0, 1200.5), (1, 987.25), (1, 13400.0), (0, 1010.75), (1, 1100.5), (0, 999.0)]


def written(row="{0},{1}", head="", tail="", end="\n", number=str):
    lines = (row.format(label, number(time), index) for index, (label, time) in enumerate(ROWS))
    return head + end.join(lines) + end + tail


def comma(time):
    return str(time).replace(".", ",")


def german(time):
    return f"{time:,}".translate(str.maketrans(".,", ",."))


SAVED_FORMS = {
    "bare": written(),
    "heading": written(head="class,cycles\n"),
    "title and blank rows": written(head="Run of 3 May, board 2\n\n,\nclass,time\n", end="\n\n"),
    "settings above": written(head="samples,6\nclass,time\n"),
    "row of units": written(head="class,time\n,ns\n"),
    "semicolons and decimal commas": written("{0};{1}", "Klasse;Zeit\n", number=comma),
    "excel's separator line": written("{0};{1}", "sep=;\n", number=comma),
    "quoted decimal commas": written('"{0}","{1}"', number=comma),
    "tabs": written("{0}\t{1}", number=comma),
    "aligned with spaces": written("  {0}    {1}  ", "class  time\n"),
    "spaces and decimal commas": written("{0}  {1}", number=comma),
    "bars": written("{0} | {1}"),
    "padded": written("{0} , {1},,"),
    "time first": written("{1},{0}"),
    "row numbers": written("{2},{0},{1}"),
    "row numbers without a heading": written("{2},{0},{1}", ",class,time\n"),
    "thousands": written('{0},"{1}"', number="{:,}".format),
    "german thousands": written("{0};{1}", number=german),
    "spaced thousands": written("{0};{1}", number=lambda t: german(t).replace(".", "\u202f")),
    "numpy's savetxt": written("{0:.18e} {1}", "# class time\n", number="{:.18e}".format),
    "units in the cells": written("{0},{1} ns"),
    "windows": written(end="\r\n", tail="\x1a"),
    "old mac": written(end="\r"),
    "a total below": written(head="class,time\n", tail="Total,18697\n"),
    "comments": written(head="# made by hand\n", tail="# the end\n"),
}


def read(tmp_path, content, **hints):
    path = tmp_path / "times.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_table(path, Hints(**hints))


def rows_of(found):
    return list(zip(found.batch.labels.tolist(), found.batch.times.tolist(), strict=True))


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_every_saved_form_gives_the_same_rows(tmp_path, form):
    found = read(tmp_path, SAVED_FORMS[form])
    assert (rows_of(found), found.classes) == (ROWS, ("0", "1"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings(tmp_path, encoding):
    found = read(tmp_path, written(head="class,durée (µs)\n").encode(encoding))
    assert (rows_of(found), found.unit) == (ROWS, "µs")


def test_named_classes_and_joined_files(tmp_path):
    text = "group,time_ns\nFixed,5\nrandom,7\nfixed ,8\ngroup,time_ns\nRANDOM,6\n"
    found = read(tmp_path, text)
    assert rows_of(found) == [(0, 5), (1, 7), (0, 8), (1, 6)]
    assert (found.classes, found.unit) == (("fixed", "random"), "ns")


def test_what_is_left_out_or_assumed_is_said(tmp_path):
    assert read(tmp_path, written(tail="1,\n0,NA\nmean,12\n")).notes == (
        "rows without a time were left out: 2",
        "the rows from line 9 on are not measurements",
    )
    found = read(tmp_path, "0;1,250\n1;1,300\n0;1,100\n")
    assert found.batch.times.tolist() == [1.25, 1.3, 1.1]
    assert "decimal comma" in found.notes[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no rows of a class and a time"),
        ("class,time\n", "no rows of a class and a time"),
        (b"PK\x03\x04...", "save it as CSV"),
        ("0,5\n0,6\n0,7\n0,8\n0,9\n", "two classes"),
        (written() * 5 + "2,1000\n" + written(), "line 31: `2,1000` is of neither class"),
        (written() * 5 + "2,1000\n", "line 31"),
        ("class,time\nfixd,9\n" + "fixed,5\nrandom,7\nfixed,6\n" * 9, "line 2: `fixd,9`"),
        (written() * 5 + "1,12x4\n", "line 31: `12x4` is not a time"),
        (written() * 5 + "1,-4\n", "line 31: `-4` is not a time"),
        (written() * 5 + "1,1e999\n", "line 31: `1e999` is not a time"),
        (written() * 5 + "1,12,5\n", "line 31 has 3 cells"),
        (written("{0},{1} ns") + "1,3 ms\n", "line 7: `3 ms` is in another unit"),
        (written(head="class,time\n", number=comma), "save it with semicolons"),
        (written(number=comma), "could be in column 2 or 3"),
        ("4,0,900\n1,1,950\n3,1,960\n2,0,990\n", "could be in column 1 or 3"),
        (written() * 5 + "#REF!,1000\n" + written(), "line 31: `#REF!,1000`"),
        ("0;998\n1;1,002\n0;997\n", "line 2: `1,002` may have decimals or thousands"),
        ("class;cycles\n0;12.036\n1;12.040\n0;12.001\n", "--decimal"),
        ("0;1.5\n1;2,5\n0;3.5\n", "line 2: `2,5` is not a time with a decimal point"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused(tmp_path, content, message):
    with pytest.raises(TableError, match=message):
        read(tmp_path, content)


def test_hints_settle_what_is_ambiguous(tmp_path):
    text = "0;998\n1;1,002\n0;997\n"
    assert read(tmp_path, text, decimal="point").batch.times.tolist() == [998, 1002, 997]
    text = written("{0},{1},{1}7", "class,before,after\n")
    assert rows_of(read(tmp_path, text, time_column="Before")) == ROWS
    assert rows_of(read(tmp_path, text, class_column="1", time_column="2")) == ROWS
    with pytest.raises(TableError, match="no column `9`"):
        read(tmp_path, text, time_column="9")


def test_a_table_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(table, "MOST_BYTES", 20)
    with pytest.raises(TableError, match="the limit for a table"):
        read(tmp_path, written())


def saved(path, seed=0, count=4000, extra=0.0, order=None, spread=30):
    generator = np.random.default_rng(seed)
    labels = generator.integers(0, 2, count)
    times = (generator.normal(5000, spread, count) + extra * labels).round().clip(0)
    rows = np.column_stack([labels, times])
    rows = rows if order is None else rows[np.argsort(rows[:, order], kind="stable")]
    np.savetxt(path, rows, fmt="%d", delimiter=",", header="class,cycles", comments="")
    return str(path)


def analysed(capsys, *arguments):
    status = main(["timing", "analyse", "--json", *arguments])
    return status, json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("order", [None, 0, 1], ids=["as taken", "by class", "by time"])
def test_the_verdict_is_the_same_however_the_rows_are_sorted(tmp_path, capsys, order):
    status, leak = analysed(capsys, saved(tmp_path / "a.csv", extra=20, order=order))
    assert (status, leak["unit"]) == (1, "cycles")
    assert leak["interval"][0] < -20 < leak["interval"][1] < -15
    assert any("not in random order" in note for note in leak["notes"]) == (order == 0)

    status, clean = analysed(capsys, saved(tmp_path / "b.csv", order=order))
    assert (status, clean["measurements"]) == (0, 4000)
    assert 5 < clean["detectable"] < 9


@pytest.mark.parametrize("shape", [{"count": 200}, {"spread": 0}, {"spread": 9000}])
def test_a_table_that_can_show_nothing_is_inconclusive(tmp_path, capsys, shape):
    assert analysed(capsys, saved(tmp_path / "a.csv", **shape))[0] == 3


def test_a_second_table_confirms_the_first(tmp_path, capsys):
    first = saved(tmp_path / "a.csv", extra=20)
    assert analysed(capsys, first, saved(tmp_path / "b.csv", seed=1, extra=20))[0] == 1
    assert analysed(capsys, first, saved(tmp_path / "c.csv", seed=2))[0] == 3
    assert main(["timing", "analyse", first, first]) == 2
    assert "must be a fresh run" in capsys.readouterr().err


def test_the_terminal_gets_text_and_no_escapes(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "a.csv"
    path.write_text("\x1b[31ma,5\nb,7\n\x1b[31ma,6\nb,9\n", encoding="utf-8-sig")
    assert main(["timing", "analyse", str(path)]) == 3
    assert capsys.readouterr().out.startswith("class \\x1b[31ma: 2 times, mean 5.5 units\n")
    assert main(["timing", "analyse", str(tmp_path / "absent.csv")]) == 2
