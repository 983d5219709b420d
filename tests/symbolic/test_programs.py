"""A program that is written for ctgrind or TIMECOP is proved as it stands."""

import pytest

from ct_check.checkers.symbolic import snapshot
from ct_check.model.errors import UndecidedError
from ct_symbolic import programs
from tests.ct_check.support import FIXTURES as SHARED
from tests.ct_check.support import command_here, marked_line, stored
from tests.symbolic.checking import examine
from tests.symbolic.tools import FIXTURES, NATIVE_THEN_LONG

PROGRAM, CHECKS = SHARED / "program.c", FIXTURES / "checking_program.c"


def examined(folder, source, *defines, **request):
    (result,) = examine(folder, sources=[source], defines=defines, **request).values()
    return result


def test_a_division_that_valgrind_passes_is_a_leak_whose_witness_verifies(tmp_path):
    source = FIXTURES / "ordinary" / "program.c"
    assert command_here("run", source, "--checkers=taint,symbolic", cwd=tmp_path).returncode == 1
    report = stored(tmp_path)
    (finding,) = report["findings"]
    assert (finding["kind"], finding["line"]) == ("variable-time", marked_line(source, "LEAK"))
    assert [len(secret) for secret in finding["witness"]["secrets"]] == [8, 8]
    assert report["not_run"] == []
    assert "replayed" in command_here("verify", "ct-report", source, cwd=tmp_path).stdout


@pytest.mark.parametrize("arch", NATIVE_THEN_LONG)
@pytest.mark.parametrize("interface", ["CTGRIND", "TIMECOP"])
def test_each_interface(interface, arch, tmp_path):
    outcome, leaks = examined(tmp_path, PROGRAM, interface, "STATUS=0", "LEAKY", arch=[arch])
    assert outcome.complete, outcome.summary
    assert leaks == {("address", marked_line(PROGRAM, "/* LEAK"))}


def test_a_program_that_checks_its_results_is_proved(tmp_path):
    outcome, leaks = examined(tmp_path, CHECKS)
    assert outcome.complete and not leaks, outcome.summary
    assert "fixes its own public inputs" in outcome.conditions[0]


def test_declassified_values_that_cannot_all_be_followed_are_fixed_and_that_is_said(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(programs, "_SMALL", 10_000)
    outcome, leaks = examined(tmp_path, CHECKS, "LONG_ON_PUBLIC")
    assert outcome.complete and not leaks, outcome.summary
    assert "only for the declassified values of its own run" in outcome.conditions[0]
    _, leaks = examined(tmp_path, CHECKS, "LONG_ON_PUBLIC", "MARKED_AGAIN")
    assert leaks == {("address", marked_line(CHECKS, "/* MARKED_AGAIN */"))}


@pytest.mark.parametrize("leak", ["RARE", "MARKED_AGAIN", "AT_EXIT"])
def test_leaks_that_its_own_values_do_not_show(leak, tmp_path):
    _, leaks = examined(tmp_path, CHECKS, leak)
    assert {line for _, line in leaks} == {marked_line(CHECKS, f"/* {leak} */")}


@pytest.mark.parametrize(
    ("set_up", "arch"), [("LONG_SET_UP", "x86_64"), ("UNMODELLED_SET_UP", "aarch64")]
)
def test_set_up_that_the_engine_cannot_follow_runs_on_the_cpu(set_up, arch, tmp_path, monkeypatch):
    monkeypatch.setattr(snapshot, "_LONGEST_SET_UP", 20_000)
    outcome, leaks = examined(tmp_path, CHECKS, set_up, "RARE", arch=[arch])
    assert outcome.complete, outcome.summary
    assert leaks == {("branch", marked_line(CHECKS, "/* RARE */"))}


def test_a_program_that_only_fails_in_the_engine_is_not_proved(tmp_path):
    outcome, _ = examined(tmp_path, CHECKS, "UNLIKE_THE_MODEL")
    assert not outcome.complete
    assert "on no path in the engine" in outcome.summary


@pytest.mark.parametrize(
    ("defines", "cause"),
    [(["STATUS=4"], "exited with status 4"), (["STATUS=0", "UNMARKED"], "marked no secret")],
)
def test_a_program_must_mark_a_secret_and_succeed(defines, cause, tmp_path):
    with pytest.raises(UndecidedError, match=cause):
        examined(tmp_path, PROGRAM, *defines)
