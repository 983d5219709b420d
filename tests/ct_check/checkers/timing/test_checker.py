"""Real measurements. None asks for more than a loaded machine can show."""

import re
import shutil
from pathlib import Path

import pytest

import ct_check
from ct_check.checkers.protocol import Job
from ct_check.checkers.timing.checker import CHECKER
from ct_check.checkers.timing.experiments import budget
from ct_check.model.errors import UndecidedError
from ct_check.run.plan import built
from ct_check.targets.options import Request
from ct_check.targets.programs import is_dudect_program
from ct_dudect.verdict import Budget
from ct_reports.model import Witness

FIXTURES = Path(__file__).with_name("fixtures")
PROGRAM = FIXTURES / "dudect_program.c"
BUDGET = {"measurements": 12_000}


@pytest.fixture(scope="module")
def subjects():
    names = "steady slow_when_odd slow_when_equal slow_on_a_trigger crashes_late exits_late"
    calls = [f"{name}(out[32], secret[32], public[32])" for name in [*names.split(), "hangs_late"]]
    calls.append("slow_when_long(out[32], secret[len], len)")
    request = Request(sources=[FIXTURES / "kernels.c"], calls=calls[:-1])
    lengths = Request(sources=[FIXTURES / "kernels.c"], calls=calls[-1:], lengths={"len": [8, 24]})
    with built(request) as first, built(lengths) as second:
        yield {subject.target.name: subject for subject in (*first.subjects, *second.subjects)}


@pytest.fixture
def check(subjects, tmp_path):
    def run(name, timeout=600, witnesses=(), **options):
        options = CHECKER.options(**(options or BUDGET))
        return CHECKER.check(Job(subjects[name], options, tmp_path, timeout, witnesses))

    return run


def test_clean_code_gets_a_size(check):
    outcome = check("steady")
    (row,) = outcome.timing
    assert (outcome.complete, outcome.observations, row.verdict) == (True, (), "clean")
    assert row.detectable >= 1
    assert re.search(r"(above 1 cycle|(?<! 1) cycles) in 12,000 measurements$", outcome.summary)
    assert row.t_curve[-1][0] == 12_000


def test_a_leak_gets_a_size_and_an_interval(check):
    outcome = check("slow_when_odd")
    (row,) = outcome.timing
    assert [observation.kind for observation in outcome.observations] == ["timing"]
    assert row.interval[0] < row.size < row.interval[1]
    assert row.max_t > row.threshold
    assert row.t_curve[-1] == (row.measurements, round(row.max_t, 2))
    assert f"in {row.measurements:,} further measurements" in row.summary
    assert outcome.facts["measurements"] == row.measurements < row.total
    assert all(name in outcome.inputs for name in row.histogram.names)


def test_a_secret_equal_to_the_public_input_is_tried(check):
    outcome = check("slow_when_equal")
    assert "a secret equal to the public input takes" in outcome.summary
    assert outcome.timing[0].size > 0


def test_a_witness_shows_what_no_fixed_secret_does(check):
    assert not check("slow_on_a_trigger").observations
    secrets = (b"trigger".ljust(32).hex(), "00" * 32)
    witness = Witness(public="07" * 32, secrets=secrets)
    outcome = check("slow_on_a_trigger", witnesses=(witness,))
    assert "secret A of the witness takes" in outcome.summary
    assert outcome.observations[0].witness.secrets == secrets
    assert outcome.inputs == "1 pair of secrets that other checkers gave as witnesses"
    assert outcome.timing[0].size > 0


def test_every_length_is_measured(check):
    assert check("slow_when_long").observations[0].detail.startswith("len=24: ")


@pytest.mark.parametrize(
    ("name", "message"), [("crashes_late", r"crashed \(Aborted\)"), ("exits_late", "status 0")]
)
def test_code_that_stops_is_undecided(check, name, message):
    with pytest.raises(UndecidedError, match=message):
        check(name)


def test_code_that_hangs_is_undecided(check):
    with pytest.raises(UndecidedError, match="time limit"):
        check("hangs_late", timeout=0.5)


def test_too_small_a_budget_is_not_clean(check):
    outcome = check("steady", measurements=300)
    assert (outcome.complete, outcome.timing[0].verdict) == (False, "inconclusive")


def test_a_budget_beyond_the_time_limit_is_refused_at_once(check):
    with pytest.raises(UndecidedError, match="raise --timeout"):
        check("steady", seconds=3600)


def test_budgets():
    options = CHECKER.options
    assert budget(options(measurements=10**6), 1) == Budget(None, 10**6)
    assert budget(options(seconds=8, measurements=10**6), 4) == Budget(2, 250_000)
    assert budget(options(measurements=2000), 4) == Budget(None, 1200)
    assert budget(options(), 1) == Budget(options().seconds, None)


def checked(source, *defines):
    return ct_check.check(source, defines=defines, options={"timing": BUDGET})


def timing_of(report):
    (result,) = [result for result in report.results if result.verdict != "skipped"]
    assert (result.checker, result.controls) == ("timing", ("planted_delay", "steady_delay"))
    return result


def test_a_clean_dudect_program_ends_even_if_it_would_loop_for_ever():
    report = checked(PROGRAM, "ENDLESS=1")
    assert report.verdict == "clean"
    assert timing_of(report).timing[0].detectable >= 1


def test_every_test_of_a_dudect_program_runs_and_the_original_header_is_passed_over(tmp_path):
    (tmp_path / "dudect.h").write_text("#error the original header\n")
    report = checked(shutil.copy(PROGRAM, tmp_path), "TESTS=3", "SLOW=2")
    assert [finding.kind for finding in report.findings] == ["timing"]
    assert timing_of(report).summary.startswith("test 2: a call with class 0 takes")


def test_a_dudect_program_that_measures_nothing_is_inconclusive():
    report = checked(PROGRAM, "TESTS=0")
    assert report.verdict == "inconclusive"
    assert "before it measured anything" in timing_of(report).summary


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("  #  include <dudect.h>\r\n", True),
        ('#include "../src/dudect.h" // the harness\n', True),
        ('/*\n#include "dudect.h"\n*/\n', False),
        ('// #include "dudect.h"\n', False),
        ('#include "not_dudect.h"\n', False),
    ],
)
def test_which_sources_are_dudect_programs(tmp_path, text, expected):
    (tmp_path / "a.c").write_text(text)
    assert is_dudect_program(tmp_path / "a.c") is expected
