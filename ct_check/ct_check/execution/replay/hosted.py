"""Replay on Linux, where replay.c sets breakpoints from inside the harness."""

import math
import time
from dataclasses import replace
from pathlib import Path

from ct_check.execution import runs
from ct_check.execution.replay.comparison import ROUNDS, Parting, first_difference, repeats
from ct_check.execution.replay.sequence import CallSequence
from ct_check.execution.replay.watchpoint import Watchpoint
from ct_check.execution.subject import Subject, placed
from ct_check.model.case import Case
from ct_check.model.site import Site

# Most witnesses differ at once, and each execution of the instruction costs two signals. So each
# attempt allows a run more executions and more seconds than the one before.
_ATTEMPTS = ((1 << 8, 0.25), (1 << 13, 2.0), (1 << 18, math.inf))
_FEW_CALLS = 10_000  # a longer sequence is first run once, to see where it can be cut short


def parting(
    subject: Subject,
    case: Case,
    site: Site,
    watchpoint: Watchpoint,
    sequence: CallSequence,
    scratch: Path,
    timeout: float,
) -> Parting | None:
    deadline = time.monotonic() + timeout
    driver = runs.driver(subject, Path(__file__).with_name("replay.c"))

    def record(rounds: int, calls: int, most: int, seconds: float) -> list[runs.Run]:
        inputs = sequence.first * rounds
        left = max(deadline - time.monotonic(), 1)
        seconds = min(seconds, left / (4 * ROUNDS))  # a secret may never return
        with runs.batch(case, inputs, scratch, most * watchpoint.record_size, seconds) as batch:
            (batch.folder / "plan").write_bytes(watchpoint.plan())
            (batch.folder / "sequence").write_bytes(replace(sequence, calls=calls).file)
            env = placed(sequence.placement)
            subject.run(driver, *batch.arguments, site.module, timeout=left, env=env)
            return batch.runs()

    for attempt, (most, seconds) in enumerate(_ATTEMPTS):
        is_short = not attempt and sequence.calls <= _FEW_CALLS
        done = record(ROUNDS if is_short else 1, sequence.calls, most, seconds)
        found = first_difference(watchpoint, *(watchpoint.records(run.log) for run in done[:2]))
        if found is None:
            shorter = min(done[:2], key=lambda run: len(run.log))
            if shorter.overflowed or shorter.timed_out:
                continue
            return None
        if not is_short:
            done = record(ROUNDS, found.call, found.position + 1, 2 * seconds)
        if repeats(watchpoint, [watchpoint.records(run.log) for run in done], found.position):
            return found
        if not any(run.timed_out for run in done):
            return None
    return None
