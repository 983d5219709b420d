"""Tables with several benches or classes, in the layouts of dudect-bencher and tlsfuzzer."""

import json

import numpy as np
import pytest
from scipy import stats

from ct_check.cli import main
from ct_dudect.table import Hints, TableError, read_benches
from ct_dudect.verdict import Rules
from ct_reports import files

COUNT = 700


def times(usual, count=COUNT):
    generator = np.random.default_rng(usual)
    return (usual + generator.exponential(8, count) + generator.normal(0, 3, count)).astype(int)


def bencher(benches, second=1, heading="benchname,class,runtime\n"):
    return heading + "\n".join(
        f"{name},0,{left}\n{name},{second},{right}"
        for name, usual in benches.items()
        for left, right in zip(*map(times, usual), strict=True)
    )


def columns(heading, *usual, number=lambda time: f"{time * 1e-7:.9e}"):
    rows = zip(*map(times, usual), strict=True)
    return heading + "".join(",".join(map(number, row)) + "\n" for row in rows)


def rounds(classes):
    drawn = {name: times(usual) * 1e-7 for name, usual in classes.items()}
    return "".join(f"{n},{name},{drawn[name][n]}\n" for n in range(COUNT) for name in classes)


@pytest.fixture
def read(tmp_path):
    def run(text, **hints):
        (tmp_path / "times.csv").write_text(text)
        found = read_benches(tmp_path / "times.csv", Hints(**hints))
        return {
            (each.bench, name): each.batch.times[each.batch.labels == label].tolist()
            for each in found
            for label, name in enumerate(each.classes)
        }

    return run


OPPOSED = {"a": (200, 260), "b": (260, 200)}
WHOLE = {"number": str}


@pytest.mark.parametrize(
    ("text", "hints", "expected"),
    [
        (bencher(OPPOSED), {}, {"a 0": 200, "a 1": 260, "b 0": 260, "b 1": 200}),
        (bencher({"a": (200, 260)}, 0), {"alternating": True}, {"a 0": 200, "a 1": 260}),
        (
            bencher({16: (200, 260), 32: (260, 200)}, heading="length,class,ns\n"),
            {},
            {"16 0": 200, "16 1": 260, "32 0": 260, "32 1": 200},
        ),
        (
            bencher(OPPOSED, heading=""),
            {"class_column": "2"},
            {"a 0": 200, "a 1": 260, "b 0": 260, "b 1": 200},
        ),
        (columns("good,bad\n", 200, 210, **WHOLE), {}, {"good": 200, "bad": 210}),
        (columns("Run 3\nclass a,class b\n", 90, 20, **WHOLE), {}, {"class a": 90, "class b": 20}),
        (columns("", 200, 210, **WHOLE), {"wide": True}, {"column 1": 200, "column 2": 210}),
        (columns("a,b,c\n", 20, 30, 40, **WHOLE), {"classes": ("A", "c")}, {"a": 20, "c": 40}),
    ],
    ids=range(8),
)
def test_each_time_goes_to_its_bench_and_class(read, text, hints, expected):
    found = {" ".join(key).strip(): each for key, each in read(text, **hints).items()}
    assert found == {name: times(usual).tolist() for name, usual in expected.items()}


@pytest.mark.parametrize(
    "text", [columns("256,255\n", 200, 210), rounds({256: 200, 255: 210})], ids=["wide", "long"]
)
def test_numbered_classes_in_seconds(read, text):
    found = read(text)
    assert found.keys() == {("", "256"), ("", "255")}
    assert found["", "255"] == pytest.approx(times(210) * 1e-7)


def test_a_class_is_kept_however_rare(read):
    found = read(rounds({256: 200, 255: 210, 254: 220}) * 4 + "699,240,2e-5\n")
    assert {name: len(each) for (_, name), each in found.items()}["240"] == 1


@pytest.mark.parametrize(
    ("text", "hints", "message"),
    [
        (
            bencher({"a": (200, 260)}, 0),
            {},
            "`a` needs two classes.* every row has `0`.*--alternating",
        ),
        (bencher(OPPOSED), {"alternating": True}, "drop --alternating"),
        (bencher(OPPOSED, heading=""), {}, "column 1 or 2; say which with --class-column"),
        (columns("", 200, 210), {}, "--wide"),
        ("a,b\n" + "1,50\n2,61\n3,72\n" * 30, {}, "`a` has 3 values.*--class-column, or --wide"),
        (columns("a,b\n", 200, 210) + "oops,1\n1,2\n", {}, "line 702: `oops,1` is not a row"),
        (columns("a (ns),b (ms)\n", 200, 210), {}, "different units"),
        (bencher(OPPOSED) + "\nc,0,200", {}, "bench `c` has a single row"),
        ("".join(f"{n // 3},{n % 3 + 250}\n" for n in range(300)), {}, "no column holds times"),
        (
            "a,b\n" + "".join(f"{n % 40},{n * 7919 % 500}\n" for n in range(700)),
            {},
            "`a` has 40 values",
        ),
        (bencher(OPPOSED), {"classes": ("0", "7")}, "no class `7`"),
        ("class,time\n" + "".join(f"{n % 70},{n}.5\n" for n in range(700)), {}, "limit is 64"),
    ],
    ids=range(12),
)
def test_what_is_ambiguous_is_refused_with_its_cure(read, text, hints, message):
    with pytest.raises(TableError, match=message):
        read(text, **hints)


@pytest.fixture
def analyse(tmp_path, monkeypatch, capsys):
    def run(text, *options, status):
        monkeypatch.chdir(tmp_path)
        (tmp_path / "times.csv").write_text(text)
        assert main(["timing", "analyse", "times.csv", *options]) == status
        return capsys.readouterr().out

    return run


def test_leaks_in_opposite_directions_do_not_cancel(analyse, tmp_path):
    said = analyse(bencher({**OPPOSED, "c": (200, 200)}), status=1)
    assert "leak: 2 of 3 comparisons" in said
    report = files.load(tmp_path / "ct-analysis")
    rows = [result.timing[0] for result in report.results]
    assert [row.size for row in rows] == [pytest.approx(-60, abs=3), pytest.approx(60, abs=3), None]
    assert [finding.function for finding in report.findings] == ["a", "b"]
    for row in rows:
        assert row.t_curve[-1] == (row.measurements, round(row.max_t, 2))
    assert (rows[0].unit, rows[0].threshold) == ("ns", Rules().shared_among(3).threshold)
    assert (tmp_path / "ct-analysis" / "report.html").read_text().count("<figure>") == 6


def test_every_pair_of_classes_is_judged(analyse, tmp_path):
    document = json.loads(analyse(rounds({1: 200, 2: 200, 3: 230}), "--json", status=1))
    verdicts = {tuple(each["classes"]): each["verdict"] for each in document["comparisons"]}
    assert verdicts == {("1", "2"): "clean", ("1", "3"): "leak", ("2", "3"): "leak"}
    assert document["verdict"] == "leak"
    assert not (tmp_path / "ct-analysis").exists()


def test_a_class_with_too_few_times_is_not_clean_until_it_is_left_out(analyse):
    text = rounds({1: 200, 2: 200, 3: 200}) + "699,4,2e-5\n"
    assert "inconclusive: 3 of 6 comparisons" in analyse(text, status=3)
    assert "other classes were left out: 1" in analyse(text, "--classes", "1,2,3", status=0)


def test_many_comparisons_share_the_risk_of_one():
    one, each = Rules(), Rules().shared_among(100)
    assert 100 * each.false_alarm == pytest.approx(one.false_alarm)
    assert 100 * stats.norm.sf(each.suspicion) == pytest.approx(stats.norm.sf(one.suspicion))
