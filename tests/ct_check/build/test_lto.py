import subprocess

import pytest

import ct_check
from ct_check.run.plan import built
from ct_check.targets.options import Request
from tests.ct_check.support import CALL, KERNELS, ROOT, places

XOR = ROOT / "tests" / "symbolic" / "fixtures" / "ordinary" / "xor.c"


def test_clangs_flto_is_clean():
    settings = {"cc": "clang-19", "cflags": "-O2 -flto", "checkers": "taint,symbolic"}
    assert ct_check.check(XOR, call=CALL, **settings).verdict == "clean"


def test_an_archive_of_bitcode_needs_its_clang_and_has_lines(tmp_path):
    source = KERNELS / "leak_table_across_lines.c"
    subprocess.run(["clang-19", "-O2", "-g", "-flto=thin", "-c", source], cwd=tmp_path, check=True)
    subprocess.run(["llvm-ar-19", "rc", "k.a", f"{source.stem}.o"], cwd=tmp_path, check=True)
    with pytest.raises(ct_check.UsageError, match=r"LLVM bitcode.*--cc clang"):
        ct_check.check(tmp_path / "k.a", call=CALL)
    report = ct_check.check(tmp_path / "k.a", call=CALL, cc="clang-19", checkers="symbolic")
    assert places(report) == [("address", 10)]


def test_the_hash_is_of_the_code_that_the_link_makes():
    def sha256(*ldflags):
        request = Request(sources=[XOR], calls=[CALL], cflags="-O2 -flto", ldflags=ldflags)
        with built(request) as plan:
            return plan.builds[0].code_sha256

    assert sha256() == sha256() != sha256("-fno-tree-vectorize", "-fzero-call-used-regs=all-gpr")
