"""Code that the environment or the CPU kept from running."""

from pathlib import Path

import pytest

import ct_check
from tests.ct_check.support import call, marked_line

SOURCE = Path(__file__).with_name("fixtures") / "not_run.c"
FUNCTIONS = ("by_environment", "only_aborts", "by_ifunc", "by_pointer", "by_index", "no_choice")


@pytest.fixture(scope="module", params=[("taint", "x86_64"), ("symbolic", "aarch64")], ids=str)
def report(request):
    checker, arch = request.param
    return ct_check.check(SOURCE, call=list(map(call, FUNCTIONS)), checkers=checker, arch=arch)


def named(report, target):
    return [(each.code[0].line, *each.causes) for each in report.not_run if each.target == target]


def test_the_walk_enters_a_function_that_never_ran(report):
    cause = (
        "getenv"
        if report.results[0].checker == "symbolic"
        else "the sample inputs or the environment"
    )
    assert named(report, "by_environment") == [(marked_line(SOURCE, "SOFT"), cause)]
    assert report.not_run[0].decided_at.line == marked_line(SOURCE, "ASKS")
    assert report.verdict == "clean"
    coverage = report.coverage[0]
    assert 0 < coverage.reached < coverage.instructions
    assert marked_line(SOURCE, "ASKS") + 1 in coverage.unreached[0].lines


def test_the_functions_that_a_pointer_could_have_been_are_named(report):
    assert named(report, "by_ifunc") == [(marked_line(SOURCE, "SOFT"), "an IFUNC")]
    assert named(report, "by_pointer") == [(marked_line(SOURCE, "DEFAULT"), "a function pointer")]
    assert named(report, "by_index") == [(marked_line(SOURCE, "ENTRY"), "a function pointer")]
    assert any("asks which CPU" in each.text for each in report.conditions)


@pytest.mark.parametrize("target", ["only_aborts", "no_choice"])
def test_what_hides_no_code_is_not_named(report, target):
    assert named(report, target) == []


def test_functions_that_no_target_entered_are_named_and_start_up_code_is_not(report):
    (missed,) = report.missed
    idle = {each.function for each in missed.not_entered}
    assert {"soft", "by_default", "second_entry", "finish"} <= idle
    assert not idle & {*FUNCTIONS, "hard"}
    assert all(each.file.endswith("not_run.c") for each in (*missed.not_entered, *missed.unreached))
    assert all(gap.file for each in report.coverage for gap in each.unreached)


def test_required_coverage_fails_a_test_and_says_why():
    line = marked_line(SOURCE, "SOFT")
    settings = {"checkers": "taint", "require_coverage": True}
    with pytest.raises(AssertionError, match=rf"not run: \S*not_run.c:{line},"):
        ct_check.assert_constant_time(SOURCE, call=call("by_environment"), **settings)


def test_required_coverage_needs_a_checker_that_records_it(tmp_path):
    config = tmp_path / "ct-check.toml"
    config.write_text('require_coverage = true\nwithout = ["taint", "symbolic", "trace", "timing"]')
    report = ct_check.check(
        SOURCE, call=call("no_choice") + " -> void", config=config, residue=True
    )
    assert "no checker in this run records" in report.not_run[0].causes[0]
    assert report.verdict != "clean"
