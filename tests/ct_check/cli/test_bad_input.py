import codecs
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

import ct_check
from ct_check.model.arch import Arch
from tests.ct_check.support import (
    CALL,
    COMMAND,
    FIXTURES,
    KERNELS,
    call,
    command,
    command_here,
    processes_under,
    stored,
)

MISBEHAVING = FIXTURES / "misbehaving.c"
SAFE = KERNELS / "safe_public_branch.c"
MISBEHAVIOUR = {
    call("crashes"): "crashed (Segmentation fault)",
    call("exits"): "exited with status 0",
    call("exits_as_a_harness_does"): "exited with status 86",
    call("never_returns"): "did not return within 2 s",
    "copies(out[31], secret[32], public[32])": "past the end of out[31] (argument 1",
    "copies(out[32], secret[16], public[32])": "past the end of secret[16] (argument 2",
}


def refusal(*sources, call=CALL, **settings):
    with pytest.raises(ct_check.UsageError) as caught:
        ct_check.check(*sources, call=call, **settings)
    return str(caught.value)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        ("copys", "did you mean `copies`"),
        ("some_data", "not a function"),
        ("memcpy", "`memcpy` was not found"),
    ],
)
def test_missing_symbol(function, message):
    assert message in refusal(MISBEHAVING, call=call(function))


def test_other_causes_are_named(tmp_path):
    (tmp_path / "needs.c").write_text("void absent(void); void target(void) { absent(); }")
    assert "undefined reference to `absent'" in refusal(tmp_path / "needs.c")
    assert "No such file" in refusal(tmp_path / "none.c")
    assert "not a file" in refusal(tmp_path)
    assert "inputs are .c" in refusal(KERNELS / "README.md")
    assert "libnonesuch was not found" in refusal(libs=["nonesuch"])
    assert "compiler `nonesuch` was not found" in refusal(SAFE, cc="nonesuch")
    assert "--call 'target(" in refusal(SAFE, call=())
    assert "--sweep needs sources" in refusal(libs=["c"], sweep=True)


def test_wrong_architecture(tmp_path):
    other = next(arch for arch in Arch if not arch.native)
    compiler = ["clang-19", f"--target={other.triple}", "-ffreestanding"]
    subprocess.run([*compiler, "-c", SAFE, "-o", tmp_path / "k.o"], check=True)
    subprocess.run(["ar", "rcS", tmp_path / "k.a", tmp_path / "k.o"], check=True)
    for name in ("k.o", "k.a"):
        assert f"add --arch {other}" in refusal(tmp_path / name)
    assert "wrong architecture" in refusal(SAFE, cc=" ".join(compiler))


@pytest.mark.parametrize("kind", [("k.o", "-c"), ("k.so", "-shared")])
def test_damaged_elf(tmp_path, kind):
    path = tmp_path / kind[0]
    subprocess.run(["gcc", kind[1], SAFE, "-o", path], check=True)
    whole = path.read_bytes()
    for damaged in (b"", b"text", whole[:40], whole[:700], whole[:40] + b"\xff" * 24 + whole[64:]):
        path.write_bytes(damaged)
        assert "damaged" in refusal(path)


def test_compile_error_is_exit_2_and_writes_nothing(tmp_path):
    (tmp_path / "k.c").write_text('void target(void) { oops }\n#error "\033[2J"\n')
    done = command_here("run", "k.c", "--call", CALL, cwd=tmp_path)
    assert done.returncode == 2
    assert "k.c:1" in done.stderr
    assert "\033" not in done.stderr
    assert not (tmp_path / "ct-report").exists()


@pytest.mark.parametrize(
    "words", [[], ["rn"], ["run"], ["run", "--shard", "3/2"], ["run", "--suite", "x"]]
)
def test_bad_usage_is_exit_2(tmp_path, words):
    done = command_here(*words, cwd=tmp_path)
    assert done.returncode == 2
    assert "error: " in done.stderr


@pytest.fixture(scope="module")
def misbehaved(tmp_path_factory):
    """The folder and the end of one run of them all, in a terminal that is not UTF-8."""
    folder = tmp_path_factory.mktemp("misbehaved")
    (folder / "temporary").mkdir()
    targets = (f'[[target]]\nname = "clé{n}"\ncall = "{c}"\n' for n, c in enumerate(MISBEHAVIOUR))
    (folder / "ct-check.toml").write_text(f'sources = "{MISBEHAVING}"\n' + "".join(targets))
    env = {**os.environ, "TMPDIR": str(folder / "temporary"), "LC_ALL": "C", "PYTHONUTF8": "0"}
    return folder, command("run", "--timeout", 2, cwd=folder, env=env)


def test_misbehaving_kernels_are_inconclusive_and_leave_nothing(misbehaved):
    folder, done = misbehaved
    assert done.returncode == 3
    results = stored(folder)["results"]
    assert {result["call"] for result in results} == set(MISBEHAVIOUR)
    for result in results:
        assert result["verdict"] == "inconclusive"
        assert MISBEHAVIOUR[result["call"]] in result["summary"]
    assert processes_under(folder / "temporary") == []
    assert list((folder / "temporary").iterdir()) == []


def test_a_terminal_that_is_not_utf8(misbehaved):
    assert "cl\\xe91 exited" in misbehaved[1].stdout


def test_odd_paths_and_line_ends(tmp_path):
    folder = tmp_path / "mes clés $(x) 100%"
    (folder / "tmp").mkdir(parents=True)
    text = (KERNELS / "leak_early_exit_compare.c").read_bytes().replace(b"\n", b"\r\n")
    (folder / "é k.c").write_bytes(codecs.BOM_UTF8 + text)
    env = {**os.environ, "TMPDIR": str(folder / "tmp")}
    done = command(
        "run", "--call", CALL, "é k.c", "--checkers=taint", "--jobs=1", cwd=folder, env=env
    )
    assert done.returncode == 1
    (finding,) = stored(folder)["findings"]
    assert (finding["file"], finding["line"]) == ("é k.c", 7)
    assert "é k.c:7 in target" in done.stdout


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_interrupt_keeps_the_previous_report(tmp_path, number):
    tools, temporary, report = (tmp_path / name for name in ("tools", "temporary", "ct-report"))
    for folder in (tools, temporary, report):
        folder.mkdir()
    (report / "report.json").write_text("previous")
    (tools / "valgrind").write_text(
        f"#!/bin/sh\ntouch $TMPDIR/litter {tmp_path}/started\nsleep 999\n"
    )
    (tools / "valgrind").chmod(0o755)
    env = {**os.environ, "TMPDIR": str(temporary), "PATH": f"{tools}:{os.environ['PATH']}"}
    running = subprocess.Popen(
        [COMMAND, "run", SAFE, "--call", CALL, "--checkers=taint"],
        cwd=tmp_path,
        env=env,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not (tmp_path / "started").exists():
        assert running.poll() is None
        time.sleep(0.05)
    running.send_signal(number)
    assert running.communicate()[1].endswith(b"ct-check: interrupted\n")
    assert running.returncode == 130
    assert [path.read_text() for path in report.iterdir()] == ["previous"]
    assert processes_under(temporary) == []
    assert list(temporary.iterdir()) == []


def test_doctor_names_what_is_missing(tmp_path):
    assert command_here("doctor", cwd=tmp_path).returncode == 0
    for name in ("gcc", "objcopy"):
        (tmp_path / name).symlink_to(shutil.which(name))
    done = command("doctor", cwd=tmp_path, env={"PATH": str(tmp_path)})
    assert done.returncode == 3
    assert "  sudo apt-get install valgrind\n" in done.stdout


def test_help_imports_nothing_heavy():
    code = "import sys, ct_check.cli, ct_check.pytest_plugin; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"pydantic", "numpy", "rich", "angr", "elftools"} & set(loaded.stdout.split())
