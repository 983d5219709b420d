"""Runs a case under one tracer, and collects the traces."""

import hashlib
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ct_check.binary import elf
from ct_check.checkers.trace import pin_kit
from ct_check.checkers.trace.tracers import records
from ct_check.execution import runs
from ct_check.execution.modules import Modules
from ct_check.execution.runs import Run
from ct_check.execution.subject import Subject
from ct_check.host import process
from ct_check.model.case import Case
from ct_check.model.errors import UndecidedError

_SOURCES = Path(__file__).parent
_PIN_TOOL = Path("obj-intel64/ct_trace.so")
# QBDI would restore ymm0-15 by instructions that clear the top of zmm0-15. So it is told to save
# only xmm0-15. All the rest stays in the registers, which the tracer's own libc must keep off.
_WITHOUT_AVX = {
    "QBDI_FORCE_DISABLE_AVX": "1",
    "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX,-AVX2,-FMA,-FMA4,-AVX_Fast_Unaligned_Load,"
    "-AVX512F,-AVX512VL,-AVX512BW,-AVX512DQ",
}
_EXTRA_RUNS = 3  # two untraced and one to warm the tracer, as in driver.c


@dataclass(frozen=True)
class Limits:
    records: int  # of one trace
    budget: int  # records of all together, after which no more secrets are tried
    seconds: float


@dataclass(frozen=True)
class Recording:
    untraced: tuple[Run, Run]  # of the first input
    trial: Run  # the first input again, traced; it is not compared
    traced: list[Run]
    modules: Modules


def record(
    tracer: str,
    subject: Subject,
    case: Case,
    inputs: Sequence[tuple[bytes, bytes]],
    limits: Limits,
    scratch: Path,
) -> Recording:
    driver = runs.driver(subject, _SOURCES / "driver.c")
    every = [*[inputs[0]] * _EXTRA_RUNS, *inputs]
    start_up = pin_kit.START_UP_SECONDS if tracer == "pin" else 0
    with runs.batch(
        case, every, scratch, limits.records * records.SIZE, limits.seconds / 8 + start_up
    ) as batch:
        arguments = (*batch.arguments, limits.budget * records.SIZE, tracer)
        listing = batch.folder / "modules"
        env = {"CT_CHECK_MODULES": str(listing)}
        if tracer == "pin":
            kit = pin_kit.find()
            tool = _pin_tool(kit, subject.harness.executable.parents[1])
            launcher = [str(kit / "pin"), "-t", str(tool), "--"]
        else:
            plan = batch.folder / "host.json"
            _write_host_plan(plan, tracer, subject, subject.command(driver, *arguments), env)
            launcher = [
                sys.executable,
                "-S",
                "-P",
                "-m",
                "ct_check.checkers.trace.tracers.host",
                str(plan),
            ]
            path = os.pathsep.join(entry or "." for entry in sys.path)
            env = {**_WITHOUT_AVX, "PYTHONPATH": path, "LD_BIND_NOW": ""}
        subject.run(
            driver, *arguments, timeout=limits.seconds + start_up, launcher=launcher, env=env
        )
        first, second, trial, *traced = batch.runs()
        return Recording(
            (first, second), trial, traced, Modules(listing, subject.harness.executable)
        )


def _write_host_plan(
    path: Path, tracer: str, subject: Subject, command: list[str], env: dict[str, str]
) -> None:
    executable = subject.harness.executable
    plan = {
        "tracer": tracer,
        "guest": str(subject.harness.driver(_SOURCES / "guest.c")),
        "command": [elf.interpreter(executable), *command],
        "environment": {**subject.environment(), **env},
        "fixed": elf.fixed_addresses(executable),
    }
    path.write_text(json.dumps(plan))


def _pin_tool(kit: Path, run_folder: Path) -> Path:
    """A tool fits one kit alone, so it is built in the run's own folder and not kept."""
    folder = run_folder / f"pin-{hashlib.sha256(os.fsencode(kit)).hexdigest()[:16]}"
    if not folder.exists():
        pin_kit.checked_version(kit)
        draft = Path(tempfile.mkdtemp(dir=run_folder))
        shutil.copytree(_SOURCES / "pin", draft, dirs_exist_ok=True)
        shutil.copy(_SOURCES / "records.h", draft)
        (draft / _PIN_TOOL).parent.mkdir()
        # Make cannot take a path with a space, and the link's has none.
        (draft / "kit").symlink_to(kit)
        command = ["make", "PIN_ROOT=kit", "TARGET=intel64", str(_PIN_TOOL)]
        done = process.run(command, timeout=600, cwd=draft, env={**os.environ, "MAKEFLAGS": ""})
        if done.status != 0:
            raise UndecidedError(f"cannot build the Pin tool with {kit}:\n{done.stderr.strip()}")
        with suppress(OSError):  # another worker was first
            draft.rename(folder)
    return folder / _PIN_TOOL
