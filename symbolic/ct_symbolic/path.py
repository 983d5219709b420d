"""One way through the code, as far as it has been followed."""

from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple

from ct_symbolic.image import Placed
from ct_symbolic.memory import Memory, V
from ct_symbolic.model import Kind
from ct_symbolic.ranges.facts import Facts
from ct_symbolic.solver import Knowledge

_TRACE_MODULUS = 2**127 - 1
_TRACE_FACTOR = 0x2545F4914F6CDD1D


class Frame(NamedTuple):
    site: int  # of a call, or of a jump that leaves its module
    is_tail: bool
    outer: "Frame | None"
    function: int = 0  # that made the call
    block: int = 0  # that ends with it


class Place(NamedTuple):
    """Where a leak may be. The same instruction of a library is another place for each caller."""

    address: int
    kind: Kind
    caller: int | None


@dataclass(slots=True)
class Path(Generic[V]):
    pc: int
    registers: list[V]
    memory: Memory[V]
    program_break: int
    fresh_memory: int
    entry: int = -1  # which of the program's entries it is in
    stack: Frame | None = None
    depth: int = 0  # of calls; -1 once the entry has returned
    function: int = 0  # the address that the innermost call went to
    came_from: int = 0  # the block before `pc` in that function
    came_by_call: bool = False  # to the block at `pc`
    placed: Placed | None = None  # the block that it is running, or ran last
    libc_function: int | None = None  # through which it entered the C library, while it is there
    libc_argument: int | None = None  # the first of that function, if it is known
    trace: int = 0  # a hash of the blocks so far
    instructions: int = 0
    joined: int = 1  # how many paths this one stands for
    knowledge: Knowledge = field(default_factory=Knowledge)  # of the exact pass
    facts: Facts = field(default_factory=Facts)  # of the flow pass
    at_call: dict[tuple[int, int], V] = field(default_factory=dict)  # cells, at the last entry

    def copy(self) -> "Path[V]":
        return replace(self, registers=self.registers.copy(), memory=self.memory.copy())


def extend_trace(trace: int, event: int) -> int:
    return (trace * _TRACE_FACTOR + event) % _TRACE_MODULUS
