import os
import platform
import subprocess
from pathlib import Path

import pytest

import ct_check
from tests.ct_check.checkers.taint.support import write_config
from tests.ct_check.support import CALL, FIXTURES, KERNELS, call, marked_line, places, verdicts

SHAPES = FIXTURES / "shapes.c"


def taint(*sources, **settings):
    return ct_check.check(*sources, checkers=["taint"], **settings)


def found_in(report, target):
    return [
        (finding.kind, finding.line)
        for finding in report.findings
        if target in {each.target for each in finding.occurrences}
    ]


def test_traps_of_valgrind(tmp_path, monkeypatch):
    monkeypatch.setenv("VALGRIND_OPTS", "--undef-value-errors=no")
    dwarf5 = tmp_path / "dwarf5.so"
    source = KERNELS / "leak_table_across_lines.c"
    subprocess.run(
        ["clang-16", "-O2", "-gdwarf-5", "-shared", "-fPIC", source, "-o", dwarf5], check=True
    )
    files = {
        "dead load": KERNELS / "leak_dead_load.c",
        "indirect jump": KERNELS / "leak_function_pointer.c",
        "dwarf 5": dwarf5,
    }
    targets = {name: f"sources = '{path}'\ncall = '{CALL}'" for name, path in files.items()}
    report = taint(config=write_config(tmp_path, targets), jobs=1)
    assert found_in(report, "dead load") == [("address", 6)]
    assert found_in(report, "indirect jump") == [("branch", 10)]
    assert found_in(report, "dwarf 5") == [("address", 10)]
    assert all(len(result.controls) == 3 for result in report.results)


def test_calls_of_every_shape(tmp_path):
    cipher = "call = 'rounds({public:u8, %s, secret[16], &out[16]})'"
    length = "call = 'at_length(out[1], secret[n], n)'\nlengths.n = %s"
    targets = {
        "public rounds": cipher % "public:u32 = 10",
        "secret rounds": cipher % "secret:u32",
        "heap": "setup = ['malloc(16) as p', 'keep(p, secret[16])']\ncall = 'use_kept(out[1], p)'",
        "other lengths": length % [1, 16],
        "that length": length % [1, 17, 18],
        "ninth": "call = 'ninth(1, 2, 3, 4, 5, 6, 7, -2, secret:u16)'",
        "gated": "call = 'ninth(1, 2, 3, 4, 5, 6, 7, 2, secret:u16)'",
        "random": "call = 'generates(out[16])'\nrandom = 16",
        "tail call": "call = 'compares(secret[32], public[32], 32)'",
    }
    marks = {
        "secret rounds": "ROUNDS",
        "heap": "KEPT",
        "that length": "LENGTH",
        "ninth": "NINTH",
        "random": "RANDOM",
        "tail call": "TAIL",
    }
    report = taint(SHAPES, config=write_config(tmp_path, targets))
    for name in targets:
        lines = {line for kind, line in found_in(report, name) if kind == "branch"}
        assert lines == ({marked_line(SHAPES, f"/* {marks[name]} */")} if name in marks else set())
        assert verdicts(report)[name, "taint"] == ("leak" if name in marks else "clean")
    assert all(len(result.controls) == 3 for result in report.results)


def test_what_is_not_a_pass_and_what_is_harmless():
    source = FIXTURES / "misbehaving.c"
    report = taint(source, call=[call("ignores_secret"), call("uninitialised"), call("prints")])
    unread, uninitialised, prints = report.results
    assert (unread.verdict, uninitialised.verdict) == ("inconclusive", "inconclusive")
    assert "never read secret[32] (argument 2" in unread.summary
    line = marked_line(source, "UNINITIALISED")
    assert f"uninitialised memory at misbehaving.c:{line}" in uninitialised.summary
    assert prints.verdict == "clean"
    assert (report.verdict, report.findings) == ("inconclusive", ())


def test_prebuilt_code(tmp_path):
    leaky = KERNELS / "leak_table_across_lines.c"
    for build in (
        ["gcc", "-O2", "-g", "-fno-pic", "-c", leaky, "-o", "fixed.o"],
        [
            "gcc",
            "-O2",
            "-shared",
            "-fPIC",
            "-s",
            "-Wl,-soname,libx.so.3",
            leaky,
            "-o",
            "stripped.so",
        ],
        ["rustc", "-O", "-g", "--crate-type=staticlib", FIXTURES / "compare.rs", "-o", "rust.a"],
    ):
        subprocess.run(build, cwd=tmp_path, check=True)
    targets = {
        name: f"sources = '{name}'\ncall = '{CALL}'"
        for name in ("fixed.o", "stripped.so", "rust.a")
    }
    targets["installed"] = "libs = 'sodium'\ncall = 'sodium_memcmp(secret[32], public[32], 32)'"
    report = taint(config=write_config(tmp_path, targets))
    assert found_in(report, "fixed.o") == [("address", 10)]
    assert found_in(report, "stripped.so") == [("address", None)]
    assert found_in(report, "rust.a") == [("branch", marked_line(FIXTURES / "compare.rs", "LEAK"))]
    assert verdicts(report)["installed", "taint"] == "clean"


def test_several_sources_with_includes_and_defines(tmp_path):
    (tmp_path / "inc").mkdir()
    (tmp_path / "inc" / "pick.h").write_text("#define PICK(x) t[(x) & MASK]\n")
    (tmp_path / "a.c").write_text("int f(int);\nvoid target(char *o, char *s) { *o = f(*s); }\n")
    (tmp_path / "b.c").write_text(
        '#include "pick.h"\nchar t[8];\nint f(int x) { return PICK(x); }\n'
    )
    sources = tmp_path / "a.c", tmp_path / "b.c"
    report = taint(*sources, call=CALL, include=[tmp_path / "inc"], defines=["MASK=7"])
    (finding,) = report.findings
    assert [(Path(f.file).name, f.line) for f in finding.stack] == [("b.c", 3), ("a.c", 2)]
    assert [Path(file.path).name for file in report.builds[0].sources] == ["a.c", "b.c", "pick.h"]


@pytest.mark.parametrize(
    ("defines", "verdict", "summary"),
    [
        (["STATUS=0"], "clean", "memcheck followed"),
        (["STATUS=0", "CTGRIND", "LEAKY"], "leak", "1 finding open"),
        (["STATUS=0", "TIMECOP", "LEAKY"], "leak", "1 finding open"),
        (["STATUS=0", "UNMARKED"], "inconclusive", "marked no secret"),
        (["STATUS=1"], "inconclusive", "exited with status 1"),
    ],
)
def test_existing_harnesses_run_unchanged(defines, verdict, summary):
    source = FIXTURES / "program.c"
    report = ct_check.check(source, defines=defines)
    assert report.verdict == verdict
    assert summary in report.results[0].summary
    assert places(report) == [("address", marked_line(source, "/* LEAK"))] * (verdict == "leak")


@pytest.mark.parametrize(
    "script",
    [
        "exit 0",
        "exit 86",
        'kill -KILL "$PPID"',
        # A memcheck that runs well and sees nothing.
        'for a; do shift; [ "$a" = --xml=yes ] && set -- "$@" --undef-value-errors=no; '
        'set -- "$@" "$a"; done; exec /usr/bin/valgrind "$@"',
    ],
    ids=["silent", "claims success", "kills the worker", "blind"],
)
def test_a_broken_valgrind_is_never_clean(tmp_path, monkeypatch, script):
    (tmp_path / "valgrind").write_text(f'#!/bin/sh\n[ "$1" = --version ] && exit\n{script}\n')
    (tmp_path / "valgrind").chmod(0o755)
    (tmp_path / "k.c").write_text("void target(char *o, char *s) { *o = *s; }")
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    report = taint(tmp_path / "k.c", call=CALL, jobs=1)
    assert report.verdict == "inconclusive"
    assert "its control planted_branch failed" in report.results[0].summary


def test_each_backend_is_forced_and_asserted(tmp_path):
    keys = "call = '%s'\nbackends = {names = 'backend_name', current = 'backend', use = '%s'}"
    targets = {"obeys": keys % (CALL, "backend_use"), "ignores": keys % (CALL, "backend_ignore")}
    report = taint(FIXTURES / "backends.c", config=write_config(tmp_path, targets))
    assert [(result.target, result.backend, result.verdict) for result in report.results] == [
        ("obeys", "careful", "clean"),
        ("obeys", "hasty", "leak"),
        ("ignores", "careful", "clean"),
        ("ignores", "hasty", "inconclusive"),
    ]
    assert "another backend ran" in report.results[3].summary


@pytest.mark.skipif(platform.machine() != "x86_64", reason="AArch64 is not emulated here")
def test_aarch64_under_qemu():
    source = KERNELS / "leak_function_pointer.c"
    report = ct_check.check(source, call=CALL, arch=["aarch64"], checkers=["taint", "timing"])
    assert places(report) == [("branch", 10)]
    timing = report.results[1]
    assert (timing.verdict, timing.timing) == ("inconclusive", ())
    assert "not measured on this CPU" in timing.summary
