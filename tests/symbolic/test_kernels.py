"""The sixteen sample kernels."""

import csv
import platform
from collections import defaultdict
from pathlib import Path

import pytest

import ct_check
from tests.symbolic.checking import ARGUMENTS, examine

KERNELS = Path(__file__).parent.parent / "kernels"
CASES = list(csv.DictReader((KERNELS / "cases.tsv").read_text().splitlines(), delimiter="\t"))
# One is x86 assembly, and the compiler adds its branch to the other only for x86.
ONLY_X86 = ("safe_cmov_select.c", "leak_compiler_bit_to_mask.c")


def configure(folder, cases):
    """Each kernel is given a name of its own, so that those with the same flags share a harness."""
    sources = defaultdict(list)
    for case in cases:
        source = folder / f"named_{case['file']}"
        source.write_text(f'#define target {name(case)}\n#include "{KERNELS / case["file"]}"\n')
        sources[case["compiler"], case["flags"]].append(source.name)
    path = folder / "ct-check.toml"
    path.write_text(
        "".join(
            f'[[target]]\nname = "{case["file"]}"\ncall = "{name(case)}{ARGUMENTS}"\n'
            f"sources = {sources[case['compiler'], case['flags']]}\n"
            f'cflags = "{case["flags"]}"\n'
            + (f'cc = "{case["compiler"]}"\n' if case["compiler"] != "gcc" else "")
            for case in cases
        )
    )
    return path


def name(case):
    return case["file"].removesuffix(".c")


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the labels are for x86-64")
def test_taint_and_symbolic_get_all_sixteen_right(tmp_path):
    report = ct_check.check(config=configure(tmp_path, CASES), checkers="taint,symbolic")
    assert {result.verdict for result in report.results} == {"clean", "leak"}
    for case in CASES:
        findings = [f for f in report.findings if f.occurrences[0].target == case["file"]]
        if case["expected"] == "leak":
            (finding,) = findings
            assert (finding.status, finding.kind) == ("open", case["kind"])
            assert (Path(finding.file).name, finding.line) == (case["file"], int(case["line"]))
            assert finding.witness.replayed
        else:
            false_alarms = ["cleared"] * (case["plain_valgrind"] == "flagged")
            assert [finding.status for finding in findings] == false_alarms


def test_the_plain_c_kernels_on_aarch64(tmp_path):
    cases = [case for case in CASES if case["file"] != ONLY_X86[0]]
    found = examine(tmp_path, config=configure(tmp_path, cases), arch=["aarch64"])
    for case in cases:
        outcome, leaks = found[case["file"]]
        assert outcome.complete, outcome.summary
        if case["expected"] == "safe" or case["file"] in ONLY_X86:
            assert leaks == set(), case["file"]
        else:
            assert leaks == {(case["kind"], int(case["line"]))}, case["file"]
