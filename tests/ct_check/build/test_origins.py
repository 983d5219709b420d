"""What a report says of code that ct-check did not compile."""

import subprocess

import pytest

import ct_check
from ct_check.run.plan import built
from ct_check.targets.options import Request
from tests.ct_check.support import CALL, FIXTURES, KERNELS, call

SOURCE = KERNELS / "safe_public_branch.c"


def build_of(**settings):
    with built(Request(calls=[CALL], **settings)) as plan:
        return plan.builds[0]


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("gcc -g -fwrapv", "k.o (gcc -O0)"),
        ("gcc -O2", "k.o (gcc)"),
        ("clang-19 -Os -g -grecord-command-line", "k.o (clang -Os)"),
    ],
)
def test_an_object_says_how_it_was_built(command, name, tmp_path):
    subprocess.run([*command.split(), "-c", SOURCE, "-o", tmp_path / "k.o"], check=True)
    build = build_of(sources=[tmp_path / "k.o"])
    assert build.name == name
    assert any(sign in build.compiler for sign in ("GNU C", "GCC", "clang version"))
    assert ("-fwrapv" in build.flags) == ("-fwrapv" in command)


def test_flags_that_did_not_build_the_code_are_not_said_to_have(tmp_path):
    command = ["gcc", "-O0", "-g", "-c", str(SOURCE), "-o"]
    ignoring = build_of(sources=["{out}/k.o"], build_command=[*command, "{out}/k.o"])
    assert ignoring.name == "k.o (gcc -O0)"
    subprocess.run([*command, tmp_path / "k.o"], check=True)
    (tmp_path / "other.c").write_text("int other;")
    mixed = build_of(sources=[tmp_path / "other.c", tmp_path / "k.o"])
    assert mixed.name == "gcc -O2 + k.o (gcc -O0)"


def test_a_static_function_needs_its_source(tmp_path):
    subprocess.run(["gcc", "-c", FIXTURES / "misbehaving.c", "-o", tmp_path / "k.o"], check=True)
    with pytest.raises(ct_check.UsageError, match="is static; give its source"):
        ct_check.check(tmp_path / "k.o", call=call("hidden"))
