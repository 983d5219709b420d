import subprocess

import pytest

import ct_check
from tests.projects.support import PROJECTS, at, check_all, outcome

FOLDER = PROJECTS / "harnesses"
CTGRIND = [FOLDER / "ctgrind" / name for name in ("program.c", "ctgrind.c")]
PROGRAMS = {name: [FOLDER / f"{name}.c"] for name in ("msan", "monitor", "supercop")}


@pytest.mark.parametrize("sources", [*PROGRAMS.values(), CTGRIND], ids=[*PROGRAMS, "ctgrind"])
def test_runs_unchanged(sources, tmp_path):
    targets = {"safe": "main()", "leaky": {"call": "main()", "defines": "LEAKY"}}
    report = check_all(tmp_path, sources, targets, checkers="taint,symbolic")
    assert outcome(report, "safe") == "clean"
    assert outcome(report, "leaky") == at(FOLDER / "compare.h", "// LEAK")
    assert report.findings[0].checkers == ("taint", "symbolic")


def test_ctgrind_as_a_shared_library(tmp_path):
    library = tmp_path / "libctgrind.so"
    subprocess.run(["gcc", "-shared", "-fPIC", CTGRIND[1], "-o", library], check=True)
    report = ct_check.check(CTGRIND[0], library, defines=["LEAKY"])
    assert outcome(report, "program") == at(FOLDER / "compare.h", "// LEAK")


def test_ctgrind_in_the_programs_own_file():
    report = ct_check.check(CTGRIND[0], defines=["LEAKY"], cflags=["-O2", f"-include{CTGRIND[1]}"])
    assert outcome(report, "program") == at(FOLDER / "compare.h", "// LEAK")
