"""One call of a function with unknown arguments, and its comparison with the CPU."""

from __future__ import annotations

import signal
import struct
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ct25519_proofs.engine.bits import Bits
from ct25519_proofs.engine.bitvectors import BitVectors
from ct25519_proofs.engine.field import Field
from ct25519_proofs.engine.image import Image
from ct25519_proofs.engine.integers import Integers
from ct25519_proofs.engine.machine import Machine
from ct25519_proofs.engine.memory import STACK, Buffer, State
from ct25519_proofs.engine.unknowns import Unknowns
from ct_proofs.errors import ProofError, ProverFaultError, UnprovedError
from ct_proofs.hardware import cpu
from ct_proofs.hardware.cpu import ARENA
from ct_proofs.machine.neon import Neon
from ct_proofs.machine.x86 import X86
from ct_proofs.samples import extreme_value
from ct_symbolic.terms import Term, binary, concat, const, in_order, invert, plus, split

RETURN = STACK.stop + cpu.SLOT_BYTES
THREAD = RETURN + cpu.SLOT_BYTES  # holds the canary of a stack protector
BUFFERS = THREAD + cpu.SLOT_BYTES
BYTES, WORDS = 1, 8  # alignments
ADDRESS, LENGTH, SIGN = 1, 2, 4  # labels, for terms that are computed from such unknowns
PLACES = (4096, 2**62)  # the least and the greatest address of a buffer
MOST_SHOWN = 16  # words of a counterexample
RESULT = {"x86_64": "rax", "aarch64": "x0"}


class Run(NamedTuple):
    """A concrete run, of the CPU or of the model."""

    of: Callable[[Term], int]  # the value of a term made of the inputs
    read: Callable[[int, int], int]  # the bytes at an address afterwards, as a number
    returned: int


class Trial(NamedTuple):
    """A run that is yet to be made on the CPU."""

    requests: bytes
    outputs: list[range]
    of: Callable[[Term], int]
    holds: Callable[[Run], bool]


class Call:
    def __init__(self, image: Image, function: str) -> None:
        self.image, self.function = image, function
        self.unknowns = Unknowns(function)
        self.solver, self.bits = BitVectors(self.unknowns), Bits()
        self.integers = Integers(self.unknowns)
        self.field = Field(self.integers, self.unknowns)
        self.machine = Machine(image, self.unknowns, self.solver)
        self.memory = self.machine.memory
        self.entry = State(image.find(function).start, [None] * len(self.machine.isa.before))
        self.relies_on: set[str] = set()  # the functions whose contracts were used
        self.trials: list[Trial] = []
        self._inputs: dict[Term, str] = {}
        self._ends: list[State] = []
        self._starts: dict[int, Term] = {}  # the unknown address of each buffer, by its slot
        self.machine.locate, self.machine.settle = self.locate, self.settled

    # Before the call.

    def number(self, name: str, bits: int, *, ones: int = -1, sample: int | None = None) -> Term:
        """An input, made of words."""
        parts = []
        for low in range(0, bits, 64):
            value = None if sample is None else sample >> low
            parts.append(self.unknowns.new(min(64, bits - low), value, ones=ones >> low))
            self._inputs[parts[-1]] = f"{name}[{low // 64}]" if bits > 64 else name
        return concat(*parts)

    def reads(self, name: str, content: Term | None, alignment: int) -> int:
        return self._buffer(name, content, alignment, writable=False)

    def updates(self, name: str, content: Term, alignment: int) -> int:
        return self._buffer(name, content, alignment, writable=True)

    def writes(self, name: str, size: int, alignment: int) -> int:
        garbage = concat(*(self.unknowns.new(64) for _ in range(size // 8)))
        return self._buffer(name, garbage, alignment, writable=True)

    def _buffer(self, name: str, content: Term | None, alignment: int, *, writable: bool) -> int:
        start = BUFFERS + cpu.SLOT_BYTES * len(self.memory.buffers) + alignment
        size = content.bits // 8 if content else 0
        self.memory.buffers.append(Buffer(name, range(start, start + size), writable))
        if content:
            self.memory.poke(self.entry, start, content)
        place = self.integers.ranges.atom(*(each // alignment for each in (*PLACES, start)))
        self._starts[start] = self.integers.variable(alignment * place, labels=ADDRESS)
        return start

    def pointer(self, address: int) -> Term:
        """As the code gets it. A buffer has a slot in our memory, but may really be anywhere."""
        for start, term in self._starts.items():
            if 0 <= address - start < cpu.SLOT_BYTES // 2:
                return plus(term, address - start)
        return const(address, 64)

    def pointers(self, *addresses: int) -> Term:
        return concat(*map(self.pointer, addresses))

    def locate(self, pointer: Term) -> int | None:
        for start, term in self._starts.items() if pointer.labels & ADDRESS else ():
            distance = self.integers.form(pointer) - self.integers.form(term)
            if distance.is_constant and abs(distance.constant) < cpu.SLOT_BYTES // 2:
                return start + distance.constant
        return None

    def settled(self, term: Term) -> Term:
        """A constant, if the term is the same for all addresses and lengths."""
        if term.labels & (ADDRESS | LENGTH) and (value := self.integers.unsigned(term)).is_constant:
            return const(value.constant, term.bits)
        return term

    def start(self, *arguments: Term | int) -> State:
        machine, state, isa = self.machine, self.entry, self.machine.isa
        self.memory.stack_top = top = STACK.stop - 16
        self.memory.buffers.append(Buffer("the thread", range(THREAD, THREAD + 64), False))
        if isa.link_register:
            given = {isa.link_register: RETURN, isa.stack_pointer: top}
        else:
            given = {"dflag": 1, "fs_const": THREAD, isa.stack_pointer: top - 8}
            self.memory.poke(state, top - 8, const(RETURN, 64))
            self.memory.poke(state, THREAD + 40, const(0x5EED, 64))
        for name, value in (*given.items(), *zip(isa.arguments, arguments, strict=False)):
            machine.put(state, name, value if isinstance(value, Term) else self.pointer(value))
        for number in machine.preserved:
            machine.get(state, number)
        return state.copy()

    # The call.

    def paths(self, *arguments: Term | int) -> list[State]:
        machine = self.machine
        self._ends = machine.follow(self.start(*arguments), RETURN)
        for end in self._ends:
            if machine.stack_pointer(end) != self.memory.stack_top:
                raise ProofError("it returns with another stack pointer")
            for name, number in machine.isa.numbers.items():
                if number in machine.preserved and name != machine.isa.stack_pointer:
                    before = machine.get(self.entry, number)
                    self.require_equal(
                        end, machine.get(end, number), before, f"the caller's {name}"
                    )
        return self._ends

    def run(self, *arguments: Term | int) -> State:
        [end] = self.paths(*arguments)
        return end

    # After the call.

    def returned(self, state: State) -> Term:
        return self.machine.get(state, RESULT[self.image.arch])

    def words(self, state: State, address: int, count: int) -> list[Term]:
        return split(self.memory.peek(state, address, 8 * count), 64)

    def require(self, state: State, bit: Term, what: str) -> None:
        example = self.solver.example([*state.conditions, invert(bit)])
        if example is not None:
            values = self.unknowns.under(example)
            inputs = [f"{name} = {values.sample(v):#x}" for v, name in self._inputs.items()]
            # A contract's results are free, so an example that involves them may not be a real one.
            involved = {t for t in in_order([*state.conditions, bit], set()) if t.op == "var"}
            is_real = 0 < len(inputs) <= MOST_SHOWN and involved <= self._inputs.keys()
            given = f" for {', '.join(inputs)}" if is_real else ""
            raise UnprovedError(f"{what} can be wrong{given}")

    def require_equal(self, state: State, ours: Term, theirs: Term, what: str) -> None:
        if ours.bits != theirs.bits:
            raise UnprovedError(f"{what} has the wrong size")
        if not (_alike(ours, theirs) or self.bits.equal(ours, theirs)):
            self.require(state, binary("eq", ours, theirs), what)

    def confirm(
        self,
        holds: Callable[[Run], bool],
        samples: int = 8,
        special: Sequence[dict[Term, int]] = (),
    ) -> None:
        """The statement was proved. It must hold on the model's sample, and then on the CPU.

        The CPU also gets extreme inputs, and the `special` values of some of them.
        """
        sample, random = self.unknowns.sample, self.unknowns.random
        taken = [end for end in self._ends if all(map(sample, end.conditions))]
        if len(taken) != 1 or not all(map(sample, self.unknowns.assumptions)):
            raise ProverFaultError("the sample breaks an assumption, or takes no single path")
        [end] = taken

        def read(address: int, size: int) -> int:
            return sample(self.memory.peek(end, address, size))

        if not holds(Run(sample, read, sample(self.returned(end)))):
            raise ProverFaultError("the statement was proved, but is false on the model's sample")
        changes: list[dict[Term, int]] = [{}]
        for _ in range(samples - 1):
            changes.append({v: extreme_value(random, 0, v.ones) & v.ones for v in self._inputs})
        for chosen in special:
            pairs = (
                (w, n >> 64 * i) for t, n in chosen.items() for i, w in enumerate(split(t, 64))
            )
            changes.append({variable: value & variable.ones for variable, value in pairs})
        for changed in changes:
            self._add_trial(self.unknowns.under(changed).sample, holds)

    def _add_trial(self, of: Callable[[Term], int], holds: Callable[[Run], bool]) -> None:
        requests = [
            cpu.write_request(at - ARENA, of(value).to_bytes(8, "little"))
            for at, value in (self.entry.cells | self.entry.stack).items()
        ]
        numbers = self.machine.isa.numbers
        names = X86.REGISTERS if self.image.arch == "x86_64" else Neon.REGISTERS
        values = (self.entry.registers[numbers["xsp" if n == "sp" else n]] for n in names)
        registers = [of(value) if value else 0 for value in values]
        rest = bytes(cpu.STATE.size - 8 * (3 + len(registers)))
        requests.append(struct.pack("<3Q", cpu.EXECUTE, 0, 0))
        requests.append(struct.pack(f"<{3 + len(names)}Q", self.entry.pc, 0, 0, *registers) + rest)
        outputs = [buffer.span for buffer in self.memory.buffers if buffer.writable]
        requests += [struct.pack("<3Q", cpu.READ, s.start - ARENA, len(s)) for s in outputs]
        self.trials.append(Trial(b"".join(requests), outputs, of, holds))


def _alike(a: Term, b: Term) -> bool:
    """A quick test for copies, which most questions are about."""
    if a is b:
        return True
    if a.op not in ("const", "extract", "concat") or len(a.args) != len(b.args):
        return False
    return (a.op, a.value, a.bits) == (b.op, b.value, b.bits) and all(map(_alike, a.args, b.args))


def run_on_cpu(image: Image, trials: Sequence[Trial]) -> None:
    setup = cpu.write_request(0, image.data)
    setup += cpu.write_request(RETURN - ARENA, cpu.UNDEFINED_INSTRUCTION[image.arch])
    for slot, name in image.imports.items():
        if name in cpu.LINKABLE:
            setup += struct.pack("<3Q", cpu.LINK, slot - ARENA, cpu.LINKABLE.index(name))
    answers = cpu.exchange(image.arch, setup + b"".join(trial.requests for trial in trials))
    for trial in trials:
        pc, _, stopped_by, result, *_ = cpu.STATE.unpack(answers.read(cpu.STATE.size))
        outputs = {span: answers.read(len(span)) for span in trial.outputs}

        def read(address: int, size: int, outputs: dict[range, bytes] = outputs) -> int:
            span = next(span for span in outputs if address in span)
            return int.from_bytes(outputs[span][address - span.start :][:size], "little")

        if (stopped_by, pc) != (signal.SIGILL, RETURN):
            name = signal.Signals(stopped_by).name
            raise ProverFaultError(f"the CPU stopped at {image.place(pc)} with {name}")
        if not trial.holds(Run(trial.of, read, result)):
            raise ProverFaultError("the statement was proved, but is false on the CPU")
