"""Makes a case of a program that marks its own secrets. See build/harness/program.c."""

import os
import struct
from dataclasses import replace
from pathlib import Path

from ct_check.execution.subject import Subject
from ct_check.host.process import Finished
from ct_check.model.case import Case, Input
from ct_check.model.errors import UndecidedError

_SOURCE = Path(__file__).with_name("marks.c")
_MOST_BYTES = 1 << 16  # of a witness's secret. Later marks are secret too, but no witness sets them


def with_marks_as_inputs(subject: Subject, scratch: Path, timeout: float) -> Subject:
    """Each mark that the program makes with its own values becomes a secret input."""
    listing = scratch / "marks"
    subject.run(subject.harness.driver(_SOURCE), listing, timeout=timeout)
    *sizes, status = (word for (word,) in struct.iter_unpack("<Q", listing.read_bytes()))
    if status:
        ending = Finished(os.waitstatus_to_exitcode(status), "", "").ending()
        raise UndecidedError(f"{subject.target.name} {ending}")
    inputs: list[Input] = []
    left = _MOST_BYTES
    for number, size in enumerate(filter(None, sizes), 1):
        if left:
            inputs.append(Input(f"mark {number}", min(size, left)))
            left -= inputs[-1].size
    if not inputs:
        raise UndecidedError(
            "the program marked no secret with VALGRIND_MAKE_MEM_UNDEFINED, ct_poison, "
            "__msan_poison or make_memory; to check one function instead, give --call"
        )
    return replace(subject, cases=(Case(0, "", tuple(inputs), ()),))
