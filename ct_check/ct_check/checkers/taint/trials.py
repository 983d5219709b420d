"""The sample inputs of a subject, and how the driver is told to run them."""

import struct
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntFlag
from pathlib import Path

from ct_check.build.toolchain import valgrind_headers
from ct_check.execution.subject import Subject
from ct_check.model.case import Case

DRIVER_SOURCES = (Path(__file__).with_name("driver.c"), Path(__file__).with_name("drawn.c"))


class Mode(IntFlag):
    """As in driver.c."""

    UNMARKED = 0
    MARK_DECLARED = 1
    MARK_DRAWN = 2  # the random bytes that set-up draws before the inputs
    KEEP_STATE = 4
    EARLY_SET_UP = 8
    GO = 16
    MARKED = MARK_DECLARED | MARK_DRAWN


@dataclass(frozen=True)
class Trial:
    case: Case
    number: int  # of the sample; the public input of sample 1 is all zero

    def __bytes__(self) -> bytes:
        case = self.case
        public = bytes(case.public_size) if self.number == 1 else case.sample_public(self.number)
        inputs = case.sample_secret(self.number) + public
        return struct.pack("<QQ", case.index, len(inputs)) + inputs


def has_early_set_up(subject: Subject) -> bool:
    """Whether some set-up call comes before the first input."""
    return any(layout.before_inputs for layout in subject.target.layouts)


def driver(subject: Subject) -> Path:
    harness = subject.harness
    return harness.driver(*DRIVER_SOURCES, flags=valgrind_headers(harness.drivers))


def arguments(subject: Subject, mode: Mode, trials: Iterable[Trial], scratch: Path) -> list[str]:
    """The harness's arguments. They hold until the next call."""
    (scratch / "trials").write_bytes(b"".join(map(bytes, trials)))
    if has_early_set_up(subject):
        mode |= Mode.EARLY_SET_UP
    if subject.harness.has_go:
        mode |= Mode.GO
    return subject.command(driver(subject), int(mode), scratch / "trials")[1:]
