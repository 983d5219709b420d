"""The second step of action.yml: runs ct-check, posts its summary, and exits as it did."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

_WITH_A_REPORT = (0, 1, 3)
_BAD_USAGE = 2
_LARGEST_SUMMARY = 1_000_000  # GitHub drops one of more than 1 MiB


def _append(variable: str, content: bytes) -> None:
    with Path(os.environ[variable]).open("ab") as file:
        file.write(content)


def _run(out: Path) -> int:
    try:
        arguments = shlex.split(os.environ["CT_CHECK_ARGUMENTS"].replace("\\\n", " "))
    except ValueError as error:
        print(f"cannot read `arguments`: {error}", file=sys.stderr)
        return _BAD_USAGE
    command = [sys.executable, "-P", "-m", "ct_check", "run", *arguments, f"--out={out}"]
    return subprocess.run(command).returncode


def _written(summary: Path) -> int | None:
    return summary.stat().st_ctime_ns if summary.exists() else None


def main() -> int:
    out = Path(os.environ["CT_CHECK_OUT"]).absolute()
    summary = out / "report.md"
    before = _written(summary)
    status = _run(out)
    # A report that was there already speaks of another run.
    if status not in _WITH_A_REPORT or _written(summary) == before:
        _append("GITHUB_OUTPUT", b"verdict=error\n")
        _append("GITHUB_STEP_SUMMARY", b"## ct-check: nothing was checked\n\nThe log says why.\n")
        return status or _BAD_USAGE
    verdict = json.loads((out / "report.json").read_bytes())[
        "verdict"
    ]  # a baseline can pass a leak
    _append("GITHUB_OUTPUT", os.fsencode(f"verdict={verdict}\nreport={out}\n"))
    _append("GITHUB_STEP_SUMMARY", summary.read_bytes()[:_LARGEST_SUMMARY])
    return status


if __name__ == "__main__":
    sys.exit(main())
