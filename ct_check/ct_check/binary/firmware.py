"""The code of a firmware file, where literal pools and tables lie between the instructions."""

import bisect
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Protocol

from ct_check.binary import elf
from ct_check.binary.assembly import FirmwareLine, Flow, Use
from ct_check.binary.machine import Constants, Field, Instruction
from ct_check.binary.riscv import RiscV
from ct_check.binary.thumb import Thumb
from ct_check.model.arch import Arch

# gcc's Thumb-1 code jumps through a table by calling one of these, with the table after the call.
_JUMPS_THROUGH_TABLE = re.compile(r"__gnu_thumb1_case_\w+")


class InstructionSet(Protocol):
    @property
    def word_size(self) -> int: ...

    @property
    def code_bit(self) -> int:
        """What a pointer to a function adds to its address."""

    @property
    def registers(self) -> Sequence[int]:
        """The numbers of those that a debugger is sent together, in their order."""

    @property
    def pc(self) -> Field: ...

    @property
    def arguments(self) -> tuple[Field, Field]:
        """A function's first two."""

    def may_read_counter(self, code: bytes) -> bool:
        """Or a source of entropy. Under an emulator nothing else differs from run to run."""

    def instruction(self, code: bytes, address: int) -> Instruction:
        """Raises ValueError for one that it does not know."""

    def lines(self, code: bytes, address: int) -> Iterator[FirmwareLine]:
        """Of a stretch without data."""

    def addresses(
        self, lines: Sequence[FirmwareLine], constants: Constants
    ) -> Iterator[tuple[int, int, Use]]:
        """Each instruction of a function that forms an address, the address, and its use."""


@cache
def instruction_set(arch: Arch) -> InstructionSet:
    described = arch.description
    sets: dict[str, InstructionSet] = {"EM_ARM": Thumb(), "EM_RISCV": RiscV(described.word_size)}
    return sets[described.elf_machine]


class FirmwareCode:
    def __init__(self, path: Path, arch: Arch) -> None:
        self.isa = instruction_set(arch)
        self._contents = [each for each in elf.memory_sections(path) if each.data]
        labels = elf.labels(path)
        # Mapping symbols: $d begins data, and $t or $x code. Stripping removes them.
        marks = {at: True for name, at in labels if name.startswith("$d")}
        marks |= {at: False for name, at in labels if name.startswith(("$t", "$x"))}
        self._marks = sorted(marks.items())
        self._dispatchers = {at for name, at in labels if _JUMPS_THROUGH_TABLE.fullmatch(name)}
        self.global_pointer = dict(labels).get("__global_pointer$")

    def bytes_at(self, address: int, size: int) -> bytes:
        for each in self._contents:
            if 0 <= (offset := address - each.start) < each.size:
                return each.data[offset : offset + size]
        return b""

    def is_code(self, address: int) -> bool:
        """Linker scripts name the ends of sections and tables just as assembly names a function."""
        last = bisect.bisect_right(self._marks, address, key=lambda mark: mark[0]) - 1
        for each in self._contents:
            if each.executable and each.start <= address < each.start + each.size:
                return last < 0 or self._marks[last][0] < each.start or not self._marks[last][1]
        return False

    @cached_property
    def is_deterministic(self) -> bool:
        return not any(self.isa.may_read_counter(each.data) for each in self._contents)

    def word_at(self, address: int) -> int:
        return int.from_bytes(self.bytes_at(address, self.isa.word_size), "little")

    def words(self) -> Iterator[tuple[int, int]]:
        """The address and the value of every aligned word."""
        size = self.isa.word_size
        for each in self._contents:
            for at in range(-each.start % size, each.size - size + 1, size):
                yield each.start + at, int.from_bytes(each.data[at : at + size], "little")

    def lines(self, start: int, end: int) -> list[FirmwareLine]:
        """Those of the function that lies there."""
        stretches = self._without_data(start, end)
        found = (self.isa.lines(self.bytes_at(at, stop - at), at) for at, stop in stretches)
        return [self._as_meant(line, start, end) for lines in found for line in lines]

    def line_at(self, address: int) -> FirmwareLine | None:
        """Out of its context, so without the condition of an IT block."""
        return next(self.isa.lines(self.bytes_at(address, 4), address), None)

    def _without_data(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        first = bisect.bisect_right(self._marks, start, key=lambda mark: mark[0])
        last = bisect.bisect_left(self._marks, end, key=lambda mark: mark[0])
        code: int | None = start  # where the stretch at hand began
        for at, is_data in [*self._marks[first:last], (end, True)]:
            if is_data and code is not None:
                yield code, at
            code = None if is_data else at if code is None else code

    def _as_meant(self, line: FirmwareLine, start: int, end: int) -> FirmwareLine:
        """Thumb-1 makes its far jumps and its jumps through tables with calls."""
        if line.flow is not Flow.CALL or line.target is None or line.is_guarded:
            return line
        if line.target in self._dispatchers:
            return replace(line, flow=Flow.JUMP, target=None)
        return replace(line, flow=Flow.JUMP) if start < line.target < end else line
