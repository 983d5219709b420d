"""The state of one path: registers, and memory at known addresses with unknown contents."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ct25519_proofs.engine.image import Image
from ct25519_proofs.engine.unknowns import Unknowns
from ct_proofs.errors import ProofError
from ct_proofs.hardware.cpu import ARENA, IMAGE_BYTES
from ct_symbolic.terms import Term, concat, const, extract

STACK = range(ARENA + IMAGE_BYTES, ARENA + IMAGE_BYTES + (1 << 18))


class Buffer(NamedTuple):
    name: str
    span: range
    writable: bool


class Event(NamedTuple):
    """A call that a contract stood in for."""

    name: str
    given: tuple[Any, ...]
    results: tuple[Any, ...]


@dataclass
class State:
    pc: int
    registers: list[Term | None]  # None holds anything
    cells: dict[int, Term] = field(default_factory=dict)  # aligned words outside the stack
    stack: dict[int, Term] = field(default_factory=dict)
    conditions: tuple[Term, ...] = ()  # bits that are 1 on this path
    events: tuple[Event, ...] = ()
    has_written: bool = False  # to a buffer

    def copy(self) -> State:
        return replace(
            self, registers=self.registers[:], cells=dict(self.cells), stack=dict(self.stack)
        )


class Memory:
    """Code may touch only its buffers, its own stack, and for reading the library."""

    def __init__(self, image: Image, unknowns: Unknowns) -> None:
        self.image, self._unknowns = image, unknowns
        self.buffers: list[Buffer] = []
        self.stack_top = STACK.stop
        self.may_overlap = False  # then no input may be read once an output is written
        self.constants_read: set[int] = set()

    def load(self, state: State, address: int, size: int) -> Term:
        self.touch(state, address, size, writing=False)
        return self.peek(state, address, size)

    def store(self, state: State, address: int, value: Term) -> None:
        self.touch(state, address, value.bits // 8, writing=True)
        self.poke(state, address, value)

    def touch(self, state: State, address: int, size: int, *, writing: bool) -> None:
        last = address + size - 1
        if STACK.start <= address and last < self.stack_top:
            return
        if not writing and address in self.image.span and last in self.image.span:
            return
        for name, span, writable in self.buffers:
            if address in span and last in span and (writable or not writing):
                if self.may_overlap and state.has_written and not writable:
                    raise ProofError(
                        f"{name} is read after an output is written, and may overlap it"
                    )
                state.has_written |= writing
                return
        verb = "writes" if writing else "reads"
        raise ProofError(f"it {verb} {size} bytes at {self._describe(address)}, which it may not")

    def peek(self, state: State, address: int, size: int) -> Term:
        if size == 8 and not address & 7:
            return self._cell(state, address)
        parts = []
        for at in range(address & -8, address + size, 8):
            start, stop = max(at, address), min(at + 8, address + size)
            parts.append(extract(self._cell(state, at), 8 * (start - at), 8 * (stop - start)))
        return concat(*parts)

    def poke(self, state: State, address: int, value: Term) -> None:
        cells, end = state.stack if address in STACK else state.cells, address + value.bits // 8
        for at in range(address & -8, end, 8):
            start, stop = max(at, address), min(at + 8, end)
            parts = [extract(value, 8 * (start - address), 8 * (stop - start))]
            if start > at:
                parts.insert(0, extract(self._cell(state, at), 0, 8 * (start - at)))
            if stop < at + 8:
                parts.append(extract(self._cell(state, at), 8 * (stop - at), 8 * (at + 8 - stop)))
            cells[at] = concat(*parts)

    def _cell(self, state: State, at: int) -> Term:
        cells = state.stack if at in STACK else state.cells
        if at in cells:
            return cells[at]
        if at in self.image.span and not any(at in span for span in self.image.variable):
            self.constants_read.add(at)
            return const(self.image.number(at), 64)
        cells[at] = self._unknowns.new(64)
        return cells[at]

    def _describe(self, address: int) -> str:
        for name, span, _ in self.buffers:
            if abs(address - span.start) < 4096:
                return f"{name}{address - span.start:+}"
        return self.image.place(address)
