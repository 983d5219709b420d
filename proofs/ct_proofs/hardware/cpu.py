"""Replays on a CPU what the model executed, and compares everything that the model defines.

A request to runner.c is three words: its kind, an offset in the arena and a length. A write is
followed by its bytes, and an execution by a state. Reads and executions are answered. A link has
the index of a function in place of a length.
"""

from __future__ import annotations

import io
import platform
import signal
import struct
import subprocess
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ct_proofs.errors import ProofError
from ct_proofs.logic.poly import Poly
from ct_proofs.machine.avx512 import Avx512
from ct_proofs.machine.base import Bits, Machine, State
from ct_proofs.machine.memory import Pointer, Region, Value

ARENA = 0x3B_9000_0000  # above 2^32, so that code which cuts an address to 32 bits fails
IMAGE_BYTES = 1 << 23  # the library comes first in the arena, then a slot for each region
SLOT_BYTES = 1 << 16
WRITE, READ, EXECUTE, LINK = range(4)
LINKABLE = ("memcpy", "memmove", "memset", "memcmp")
REGISTERS, MASKS, VECTORS, LANES = 32, 8, 32, 8  # the room in runner.c's state
STATE = struct.Struct(f"<{3 + REGISTERS + MASKS + VECTORS * LANES}Q")
UNDEFINED_INSTRUCTION = {"x86_64": b"\x0f\x0b", "aarch64": bytes(4)}
# A core without SVE, whose signal frames hold the vector registers only once.
EMULATORS = {"x86_64": ["qemu-x86_64"], "aarch64": ["qemu-aarch64", "-cpu", "neoverse-n1"]}


class Replay(NamedTuple):
    """The model went from `entry` to its present state; each run gives all variables' values."""

    machine: Machine
    entry: State
    runs: list[list[int]]


@cache
def _has_ifma() -> bool:
    return "avx512ifma" in Path("/proc/cpuinfo").read_text().split()


def why_not_run(model: type[Machine]) -> str | None:
    """Why no CPU here, real or emulated, can be compared with this model."""
    return "this CPU lacks AVX-512 IFMA" if model is Avx512 and not _has_ifma() else None


def _run(command: list[str], data: bytes = b"") -> bytes:
    try:
        return subprocess.run(command, input=data, capture_output=True, check=True).stdout
    except FileNotFoundError as error:
        raise ProofError(f"{command[0]} is missing; see `ct-check doctor`") from error
    except subprocess.CalledProcessError as error:
        detail = error.stderr.decode(errors="replace").strip()
        raise ProofError(f"{command[0]} failed with status {error.returncode}: {detail}") from error


@cache
def _runner(arch: str) -> bytes:
    compiler = "cc" if arch == platform.machine() else f"{arch}-linux-gnu-gcc"
    # A static program needs no libraries under qemu, and a PIE keeps clear of the arena.
    source = str(Path(__file__).with_name("runner.c"))
    with TemporaryDirectory() as folder:
        program = Path(folder, "runner")
        _run([compiler, "-O1", "-fPIE", "-static-pie", source, "-o", str(program)])
        return program.read_bytes()


def exchange(arch: str, requests: bytes) -> io.BytesIO:
    with TemporaryDirectory() as folder:
        program = Path(folder, "runner")
        program.write_bytes(_runner(arch))
        program.chmod(0o700)
        emulator = [] if arch == platform.machine() else EMULATORS[arch]
        return io.BytesIO(_run([*emulator, str(program)], requests))


def disagreements(arch: str, replays: Sequence[Replay]) -> Iterator[tuple[Replay, str]]:
    trials = [_Trial(replay) for replay in replays]
    answers = exchange(arch, b"".join(part for trial in trials for part in trial.requests()))
    for trial in trials:
        for values in trial.replay.runs:
            if differences := list(trial.differences(values, answers)):
                yield trial.replay, differences[0]


def write_request(offset: int, data: bytes) -> bytes:
    return struct.pack("<3Q", WRITE, offset, len(data)) + data


def _padded(words: list[int], count: int) -> list[int]:
    return words + [0] * (count - len(words))


def _mask_word(bits: Bits) -> Poly:
    return Poly.dot((2**i, bit) for i, bit in enumerate(bits))


class _Trial:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self._machine = machine = replay.machine
        regions = dict.fromkeys([machine.return_address.region, *replay.entry.cells])
        self._bases = {r: IMAGE_BYTES + SLOT_BYTES * (i + 1) for i, r in enumerate(regions)}
        self._bases[machine.image] = 0
        self._end = machine.return_address
        if machine.pc is not None:
            self._end = Pointer(machine.image, machine.pc)
        self._cells = [(r, *cell) for r in regions for cell in r.cells]

    def _place(self, region: Region, offset: int) -> int:
        return self._bases[region] + offset

    def _value(self, value: Value, values: list[int]) -> int:
        return value.evaluate(values) if isinstance(value, Poly) else ARENA + self._place(*value)

    def requests(self) -> Iterator[bytes]:
        machine, entry, routine = self._machine, self.replay.entry, self._machine.routine
        yield write_request(routine.address, routine.code)
        yield from (write_request(*constant) for constant in machine.constants_read)
        yield write_request(self._place(*self._end), UNDEFINED_INSTRUCTION[routine.arch])
        for values in self.replay.runs:
            for region, cells in entry.cells.items():
                for (offset, size), value in cells.items():
                    data = self._value(value, values).to_bytes(size, "little")
                    yield write_request(self._place(region, offset), data)
            flags = sum(f().evaluate(values) << machine.FLAGS[n] for n, f in entry.flags.items())
            registers = [self._value(value, values) for value in entry.registers.values()]
            masks = [_mask_word(entry.masks.get(k, ())).evaluate(values) for k in machine.MASKS]
            words = _padded(registers, REGISTERS) + _padded(masks, MASKS)
            for held in entry.vectors.values():
                words += _padded([lane.evaluate(values) for lane in held], LANES)
            words += [0] * LANES * (VECTORS - len(entry.vectors))
            yield struct.pack("<3Q", EXECUTE, 0, 0)
            yield STATE.pack(ARENA + routine.address, flags, 0, *words)
            for region, offset, size in self._cells:
                yield struct.pack("<3Q", READ, self._place(region, offset), size)

    def differences(self, values: list[int], answers: io.BytesIO) -> Iterator[str]:
        machine = self._machine
        pc, flags, stopped_by, *words = STATE.unpack(answers.read(STATE.size))
        if (stopped_by, pc) != (signal.SIGILL, self._value(self._end, values)):
            place = pc - ARENA - machine.routine.address
            yield f"the CPU stopped at {place:+#x} with {signal.Signals(stopped_by).name}"
        masks, lanes = words[REGISTERS : REGISTERS + MASKS], words[REGISTERS + MASKS :]
        pairs: list[tuple[str, Value, int]] = [
            (name, value, word)
            for (name, value), word in zip(machine.registers.items(), words, strict=False)
        ]
        for name, bits in machine.masks.items():
            pairs.append((name, _mask_word(bits), masks[machine.MASKS.index(name)]))
        for index, (name, held) in enumerate(machine.vectors.items()):
            pairs += [(name, lane, lanes[LANES * index + i]) for i, lane in enumerate(held)]
        pairs += [(n, flag(), flags >> machine.FLAGS[n] & 1) for n, flag in machine.flags.items()]
        for region, offset, size in self._cells:
            word = int.from_bytes(answers.read(size), "little")
            pairs.append((str(Pointer(region, offset)), region.cells[offset, size], word))
        for name, modelled, word in pairs:
            if (expected := self._value(modelled, values)) != word:
                yield f"{name} is {expected:#x} in the model, but {word:#x} on the CPU"
