"""Leaks planted in a copy of the library are found, with the library's own suite."""

import re
import shutil
import subprocess

import pytest

import ct_check
from tests.ct_check.support import ROOT, marked_line

BRANCH = 'if (!bit) return; __asm__ volatile("" ::: "memory"); /* PLANTED */'
LOOK_UP = "r->point = *(volatile ge_niels *)&comb[position]; /* PLANTED */"


def plant(path, after, line):
    text, count = re.subn(after, lambda found: f"{found[0]}\n{line}", path.read_text())
    assert count == 1
    path.write_text(text)
    return path.name, marked_line(path, "PLANTED")


@pytest.mark.long
def test_a_branch_in_the_swap_and_a_direct_look_up(tmp_path):
    source = shutil.copytree(ROOT / "impl", tmp_path / "impl", symlinks=True) / "src"
    swap = plant(source / "field/field.h", r"void fe_cswap\(.*\)\n\{", BRANCH)
    table = plant(source / "group/base_select.h", r"uint32_t position = .*;", LOOK_UP)
    subprocess.run(
        ["make", "-sf", "impl/library.mk", "LIB_BACKENDS=portable"], cwd=tmp_path, check=True
    )

    def check(**settings):
        return ct_check.check(tmp_path / "build/libct25519.so", suite="ct25519", **settings)

    report = check(targets=["x25519-shared", "ed25519-key"], checkers=["taint", "symbolic"])
    assert {(f.kind, f.file.rpartition("/")[2], f.line, f.checkers) for f in report.findings} == {
        ("branch", *swap, ("taint", "symbolic")),
        ("address", *table, ("taint", "symbolic")),
    }

    # Measuring stops at the first confirmed leak, so a busy machine only makes this take longer.
    timed = check(
        targets=["x25519-shared"], checkers=["timing"], options={"timing": {"seconds": 200}}
    )
    assert [finding.kind for finding in timed.findings] == ["timing"]
