"""What all contracts share."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product

from ct25519_proofs.engine.call import Call
from ct25519_proofs.engine.memory import STACK, Event, State
from ct_proofs.errors import ProofError, UnprovedError
from ct_symbolic.terms import Term, concat, split


class Callee:
    """A call that a contract stands in for: its arguments, and the memory that they point to."""

    def __init__(self, call: Call, state: State) -> None:
        self.call, self.state = call, state

    def argument(self, position: int) -> Term:
        return self.call.machine.get(self.state, self.call.machine.isa.arguments[position])

    def pointer(self, position: int, size: int, alignment: int) -> range:
        return self.span(self.argument(position), size, alignment)

    def span(self, pointer: Term, size: int, alignment: int) -> range:
        start = self.call.machine.address(pointer)
        if start % alignment:
            raise ProofError(f"an argument is not aligned to {alignment} bytes")
        if STACK.start <= start < self.call.machine.callers_stack(self.state):
            raise ProofError("an argument lies in the callee's own stack")
        return range(start, start + size)

    def apart(self, written: Sequence[range], read: Iterable[range] = ()) -> None:
        """Requires it of these arguments. The callee may then write before it has read all."""
        for span in written:
            self.call.memory.touch(self.state, span.start, len(span), writing=True)
        for a, b in product(written, [*written, *read]):
            if a is not b and a.start < b.stop and b.start < a.stop:
                raise ProofError("a result overlaps another argument")

    def load(self, span: range) -> Term:
        return self.call.memory.load(self.state, span.start, len(span))

    def words(self, span: range) -> list[Term]:
        return split(self.load(span), 64)

    def store(self, span: range, *parts: Term) -> None:
        self.call.memory.store(self.state, span.start, concat(*parts))

    def result(self, bits: int, sample: int, ones: int = -1) -> Term:
        """Unknown words."""
        new = self.call.unknowns.new
        return concat(*(new(64, sample >> low, ones=ones >> low) for low in range(0, bits, 64)))

    def note(self, name: str, given: Sequence[object], *results: object) -> None:
        self.state.events += (Event(name, tuple(given), results),)


Contract = Callable[[Callee], dict[str, Term] | None]  # gives the registers that it sets


def install(call: Call, function: str, contract: Contract, *, is_proved: bool = True) -> None:
    def stand_in(state: State) -> None:
        if is_proved:
            call.relies_on.add(function)
        try:
            registers = contract(Callee(call, state)) or {}
        except ProofError as error:
            raise type(error)(f"calling {function}: {error}") from error
        call.machine.leave(state)
        for name, value in registers.items():
            call.machine.put(state, name, value)

    call.machine.contracts[call.image.find(function).start] = stand_in


def events(state: State, *names: str) -> tuple[Event, ...]:
    """The path's calls of contracts, which must be these."""
    if (made := tuple(event.name for event in state.events)) != names:
        raise UnprovedError(f"it calls {', '.join(made) or 'nothing'}, not {', '.join(names)}")
    return state.events


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise UnprovedError(otherwise)
