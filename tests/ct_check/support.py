import io
import json
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path

from ct_check import cli

ROOT = Path(__file__).resolve().parents[2]
KERNELS = ROOT / "tests" / "kernels"
FIXTURES = Path(__file__).with_name("fixtures")
CALL = "target(out[32], secret[32], public[32])"
COMMAND = str(Path(sys.executable).with_name("ct-check"))


def call(function):
    return CALL.replace("target", function)


def command(*arguments, cwd, env=None):
    done = subprocess.run(
        [COMMAND, *map(str, arguments)], cwd=cwd, env=env, capture_output=True, text=True
    )
    return _without_a_fault(done)


def command_here(*arguments, cwd):
    """As `command`, but in this process, whose imports and passed controls it shares."""
    out, err = io.StringIO(), io.StringIO()
    with chdir(cwd), redirect_stdout(out), redirect_stderr(err):
        try:
            status = cli.main(list(map(str, arguments)))
        except SystemExit as refusal:  # from argparse
            status = refusal.code
    done = subprocess.CompletedProcess(arguments, status, out.getvalue(), err.getvalue())
    return _without_a_fault(done)


def _without_a_fault(done):
    assert "Traceback" not in done.stderr
    assert "a fault in ct-check" not in done.stdout + done.stderr
    return done


def stored(folder):
    return json.loads((folder / "ct-report" / "report.json").read_text())


def marked_line(path, mark):
    lines = path.read_text().splitlines()
    (number,) = [number for number, line in enumerate(lines, 1) if mark in line]
    return number


def verdicts(report):
    return {(result.target, result.checker): result.verdict for result in report.results}


def places(report, status="open"):
    return [(each.kind, each.line) for each in report.findings if each.status == status]


def processes_under(folder):
    """The command lines of the processes that mention a folder."""
    found = []
    for entry in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            line = entry.read_bytes()
        except OSError:
            continue
        found += [line] if bytes(folder) in line else []
    return found
