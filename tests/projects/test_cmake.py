import json
import shutil

import pytest

import ct_check
from ct_check.run.plan import built
from ct_check.targets.options import Request
from tests.projects.support import PROJECTS, at, check_all, dates, outcome

PROJECT = PROJECTS / "cmake"
TAGS, TOOL = PROJECT / "src" / "tags.c", PROJECT / "tools" / "tool.c"
EQUAL = "tags_equal(secret[32], public[32])"


def test_cmake(tmp_path):
    before = dates(PROJECT)
    targets = {
        "across libraries": EQUAL,
        "static": "substitute(secret:u8)",
        "in a program": "show(secret[2])",
        "option": {"call": "tags_first(secret[1])", "cmake_args": "-DTAGS_TABLE=ON"},
    }
    report = check_all(tmp_path, [PROJECT / "CMakeLists.txt"], targets)
    assert [outcome(report, name) for name in targets] == [
        "clean",
        "clean",
        at(TOOL, "LEAK"),
        at(TAGS, "LEAK"),
    ]
    assert report.builds[0].name == "cc -O3 (CMake)"
    assert {"-DNDEBUG", '-DGREETING="two words"'} <= set(report.builds[0].flags)
    assert dates(PROJECT) == before


def test_only_what_has_changed_is_rebuilt(tmp_path, builds):
    copy = shutil.copytree(PROJECT, tmp_path / "a project")

    def sha256():
        with built(Request(sources=[copy / "CMakeLists.txt"], calls=[EQUAL])) as plan:
            return plan.builds[0].code_sha256

    def objects():
        return {path: date for path, date in dates(builds).items() if path.suffix == ".o"}

    first, before = sha256(), objects()
    assert (sha256(), objects()) == (first, before)
    (copy / "include" / "size.h.in").write_text("#define TAG_SIZE 16\n")
    second = sha256()
    assert second != first
    assert {path.name for path, _ in objects().items() - before.items()} == {"tags.o", "tags.c.o"}

    with (copy / "CMakeLists.txt").open("a") as file:
        file.write("target_compile_options(masks PRIVATE -O1)\n")
    third = sha256()
    assert third != second
    lists = copy / "CMakeLists.txt"
    lists.write_text(lists.read_text().replace("OFF", "ON"))  # which CMake's cache would ignore
    assert sha256() != third
    (copy / "src" / "masks.c").write_text("#warning\n" * 40 + "int broken = oops;\n")
    with pytest.raises(ct_check.UsageError, match=r"masks.c:41:14: error: 'oops'"):
        sha256()


def test_compile_commands(tmp_path):
    (tmp_path / "size.h").write_text("#define TAG_SIZE 32\n")

    def entry(source, output, *flags):
        words = ["ccache", "gcc", "-Os", "-I.", f"-I{PROJECT}/include", '-DGREETING="a b"', *flags]
        words += ["-MD", "-MF", f"{output}.d", "-o", output, "-c", str(source)]
        return {"directory": str(tmp_path), "file": str(source), "arguments": words}

    listing = tmp_path / "compile_commands.json"
    entries = [
        entry(TAGS, "careful/tags.o", "-DTABLE=0"),
        entry(TAGS, "careful-shared/tags.o", "-DTABLE=0", "-fPIC"),
        entry(TAGS, "quick/tags.o", "-DTABLE=1"),
        entry(PROJECT / "src" / "masks.c", "masks.o"),
    ]
    listing.write_text(json.dumps(entries))
    call = "tags_first(secret[1])"
    for ambiguous in (call, "substitute(secret:u8)"):
        with pytest.raises(ct_check.UsageError, match="--within"):
            ct_check.check(listing, call=ambiguous)
    targets = {name: {"call": call, "within": name} for name in ("careful", "quick")}
    report = check_all(tmp_path, [listing], targets)
    assert [outcome(report, name) for name in targets] == ["clean", at(TAGS, "LEAK")]
    assert report.builds[0].name == "gcc -Os (compile_commands.json)"
    assert len(list(tmp_path.iterdir())) == 3

    (tmp_path / "own.c").write_text(
        "char tags_first(char *); int f(char *a) { return tags_first(a); }"
    )
    targets = {"guessed": "f(secret[1])", "chosen": {"call": "f(secret[1])", "within": "quick"}}
    report = check_all(tmp_path, [tmp_path / "own.c", listing], targets)
    assert outcome(report, "chosen") == at(TAGS, "LEAK")
    assert [each.target for each in report.conditions if "more than once" in each.text] == [
        "guessed"
    ]


@pytest.mark.parametrize("flags", ["-O2", "-O2 -flto"])
def test_a_constructor_that_nothing_calls_is_linked_or_named(flags, tmp_path):
    files = {
        "call.c": "int plain(int x) { return x; } int (*chosen)(int) = plain;\n"
        "int f(int x) { return chosen(x); }",
        "choose.c": "extern int (*chosen)(int); void choose(int (*it)(int)) { chosen = it; }",
        "start.c": "volatile int table[256]; int look_up(int x) { return table[x]; } // LEAK\n"
        "void choose(int (*)(int)); __attribute__((constructor)) void start() { choose(look_up); }",
        "CMakeLists.txt": "cmake_minimum_required(VERSION 3.14)\nproject(p C)\n"
        f"add_compile_options({flags})\n"
        "add_library(shared SHARED call.c choose.c start.c)\n"
        "add_library(static STATIC call.c choose.c start.c)",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    targets = {name: {"call": "f(secret:u8)", "within": name} for name in ("shared", "static")}
    targets["either"] = "f(secret:u8)"
    report = check_all(tmp_path, [tmp_path / "CMakeLists.txt"], targets)
    leak = at(tmp_path / "start.c", "LEAK")
    assert [outcome(report, name) for name in targets] == [leak, "clean", leak]
    (condition,) = [each for each in report.conditions if "start.c (static)" in each.text]
    assert condition.target == "static"
