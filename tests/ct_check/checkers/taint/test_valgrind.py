"""What Valgrind drops, lacks and hides, and what the checker does about it."""

import platform
import subprocess
from pathlib import Path

import pytest

import ct_check
from ct_check.binary.lookup import binary, own_place
from tests.ct_check.checkers.taint.support import FIXTURES, outcomes
from tests.ct_check.support import marked_line, places
from tests.symbolic.tools import FIXTURES as SYMBOLIC_FIXTURES
from tests.symbolic.tools import NATIVE_THEN_LONG

on_x86_64 = pytest.mark.skipif(platform.machine() != "x86_64", reason="x86-64 instructions")
DEAD = {
    "x86_64": "overwritten overwritten_vector flags and_zero or_ones test_zero vector_and_zero",
    "aarch64": "overwritten zero_register",
}


def function_at(site):
    function = binary(site.module).function_at(site.address)
    return function and function.name


@pytest.mark.parametrize("arch", NATIVE_THEN_LONG)
def test_dead_loads_are_caught_and_zeroed_registers_are_not(arch):
    request = {"sources": [FIXTURES / "optimiser.c"], "calls": ["each_of_them(secret[1])"]}
    # As a control, it does without the unmarked runs, which are slow under qemu.
    for outcome in outcomes(**request, arch=[arch], is_control=True):
        assert outcome.complete
        found = {function_at(each.stack[0]) for each in outcome.observations}
        assert found == {f"dead_{name}" for name in DEAD[arch].split()}


def test_a_key_that_set_up_draws_is_a_secret():
    source = FIXTURES / "drawn.c"
    for outcome in outcomes(sources=[source], setup=["draw()"], calls=["look_up(secret[1])"]):
        drawn = {
            own_place(o.stack[0]).line: "set-up drew" in (o.origin or "")
            for o in outcome.observations
        }
        lines = enumerate(source.read_text().splitlines(), 1)
        assert drawn == {
            marked_line(source, "DECLARED"): False,
            **{number: True for number, line in lines if "DRAWN" in line},
        }
        has_rdrand = " rdrand" in Path("/proc/cpuinfo").read_text()
        assert ["rdrand" in each for each in outcome.conditions] == [True] * has_rdrand
        assert {"look_up"} == {function_at(site) for site in outcome.executed} & {"draw", "look_up"}


def test_keys_that_taint_cannot_mark_are_conditions():
    request = {"sources": [SYMBOLIC_FIXTURES / "constructor.c"], "cflags": "-O2 -DDRAWS=1"}
    (outcome,) = outcomes(**request, setup=["draw_raw()"], calls=["look_up(secret[1])"])
    assert outcome.conditions == (
        "taint took the bytes that a constructor drew at random as public",
        "taint took any bytes that set-up drew with a system call of its own as public",
    )


@on_x86_64
def test_an_instruction_that_valgrind_lacks_is_named():
    calls = [f"{name}(secret[1])" for name in ("sha", "vaes", "gfni", "ifma")]
    found = list(outcomes(sources=[FIXTURES / "extensions.c"], calls=calls))
    assert {outcome.skip.reason for outcome in found} == {"checker-lacks-feature"}
    assert [o.summary.removeprefix("Valgrind cannot run the instruction ") for o in found] == [
        "`sha256msg1`, which needs SHA",
        "`vaesenc`, which needs VAES",
        "`gf2p8mulb`, which needs GFNI",
        "`vpmadd52luq`, which needs AVX-512_IFMA",
    ]


@on_x86_64
def test_the_checker_is_then_skipped_and_its_findings_stay():
    source = FIXTURES / "extensions.c"
    calls = ["xlat(secret[1])", "leaks_first(secret[1])"]
    report = ct_check.check(source, call=calls, without="trace,timing")
    skipped, leaking = (result for result in report.results if result.checker == "taint")
    assert (skipped.verdict, leaking.verdict) == ("skipped", "leak")
    assert skipped.summary == "Valgrind cannot run the instruction `xlat`"
    assert places(report)[0] == ("address", marked_line(source, "LEAK"))


@on_x86_64
def test_a_stripped_loader_gets_its_cure(tmp_path):
    loader = tmp_path / "ld-linux-x86-64.so.2"
    links = ["-R", ".note.gnu.build-id", "-R", ".gnu_debuglink"]
    subprocess.run(["objcopy", "-S", *links, Path("/lib64", loader.name), loader], check=True)
    request = {"sources": [FIXTURES / "drawn.c"], "calls": ["look_up(secret[1])"]}
    (outcome,) = outcomes(**request, ldflags=[f"-Wl,--dynamic-linker={loader}"])
    assert not outcome.complete
    assert "install libc6-dbg" in outcome.summary


def test_marks_that_ran_are_listed(tmp_path):
    source = tmp_path / "marks.c"
    source.write_text(
        """#include <valgrind/memcheck.h>
        int f(char *secret, int never) {
            if (RUNNING_ON_VALGRIND)
                VALGRIND_MAKE_MEM_DEFINED(secret, 1);
            if (never)
                VALGRIND_MAKE_MEM_DEFINED(secret, 2);
            return secret[1];
        }"""
    )
    for outcome in outcomes(sources=[source], calls=["f(secret[2], 0)"]):
        assert [own_place(site).line for site in outcome.marks] == [4]
