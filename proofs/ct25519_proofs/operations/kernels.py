"""The contracts of the field kernels, read off the specifications that they are proved to meet."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from ct25519_proofs.engine.call import Call
from ct25519_proofs.engine.field import substituted
from ct25519_proofs.kernels.catalogue import SPECIFICATIONS, operation_of
from ct25519_proofs.operations.contracts import Callee, install
from ct25519_proofs.rfc.x25519 import P
from ct_proofs.errors import ProofError
from ct_proofs.language import VECTOR_BYTES, Memory, Number, OneOf, presented
from ct_proofs.logic.facts import Fact
from ct_proofs.logic.poly import Poly
from ct_symbolic.terms import Term


class KernelCall(NamedTuple):
    operation: str
    inputs: list[Poly]  # the numbers of all arguments, in order
    choice: Term | None  # the integer argument


Meaning = Callable[[KernelCall], Sequence[Poly]]  # gives the results, modulo p


@cache
def formulas(operation: str, choice: int | None) -> list[Poly]:
    """Each result modulo p, with variable i for input i."""
    specification = SPECIFICATIONS[operation]
    inputs, outputs = count(), count(-1, -1)
    given: dict[str, object] = {}
    for name, kind in specification.arguments.items():
        if isinstance(kind, Memory):
            before = [Poly.variable(next(inputs)) for _ in kind.before]
            given[name] = presented(before, [Poly.variable(next(outputs)) for _ in kind.after])
        elif isinstance(kind, OneOf) and choice in kind.values:
            given[name] = choice
        else:
            raise ProofError(f"`{name}` is {choice}, for which the kernel is not proved")
    solved = {}
    for claim in specification.state(given):
        if isinstance(claim, Fact) and claim.modulus == P and claim.poly.variables():
            result = min(claim.poly.variables())
            formula = Poly.variable(result) - claim.poly
            if result < 0 <= min(formula.variables(), default=0):
                solved[result] = formula
    return [solved[result] for result in range(-1, next(outputs), -1)]


def by_formulas(kernel: KernelCall) -> list[Poly]:
    if kernel.choice and kernel.choice.op != "const":
        raise ProofError("its integer argument depends on the input")
    each = formulas(kernel.operation, kernel.choice.value if kernel.choice else None)
    return [substituted(formula, kernel.inputs.__getitem__) for formula in each]


def use_kernels(call: Call, meaning: Meaning = by_formulas) -> None:
    for name in call.image.assembly:
        if (operation := operation_of(name)) and not operation.startswith("divstep"):
            install(call, name, partial(_kernel, operation, meaning))


def _kernel(operation: str, meaning: Meaning, callee: Callee) -> dict[str, Term]:
    specification, call = SPECIFICATIONS[operation], callee.call
    positions, choice = count(), None
    arguments: list[tuple[Memory, range | None]] = []
    for kind in specification.arguments.values():
        if not isinstance(kind, Memory):
            choice = callee.argument(next(positions))
        elif kind.first_register is None:
            size = max(number.end for number in kind.before + kind.after)
            arguments.append((kind, callee.pointer(next(positions), size, kind.alignment)))
        else:
            arguments.append((kind, None))
    written = [span for kind, span in arguments if span and kind.after]
    read = [span for kind, span in arguments if span and not kind.after]
    callee.apart(written, (s for s in read if not (specification.may_alias and s == written[0])))

    inputs, samples = [], []
    for kind, span in arguments:
        for number in kind.before:
            words = [
                call.machine.get(callee.state, at) if isinstance(at, str) else callee.load(at)
                for at in _places(kind, span, number)
            ]
            inputs.append(call.field.value(words, number))
            samples.append(call.field.sample(words, number))
    values = meaning(KernelCall(operation, inputs, choice))
    sampled = formulas(operation, call.unknowns.sample(choice) if choice else None)

    results = [(kind, span, number) for kind, span in arguments for number in kind.after]
    registers = {}
    for (kind, span, number), value, formula in zip(results, values, sampled, strict=True):
        words = call.field.element(number, value, formula.evaluate(samples))
        for at, word in zip(_places(kind, span, number), words, strict=True):
            if isinstance(at, str):
                registers[at] = word
            else:
                callee.store(at, word)
    return registers


def _places(kind: Memory, span: range | None, number: Number) -> Iterator[range | str]:
    """The bytes, or the lane of a register, that each limb lies in."""
    for limb in number.limbs:
        if limb.scale != 1 or limb.low or limb.size != 8:
            raise ProofError("its limbs are not plain words")
        if span:
            yield span[limb.offset : limb.offset + 8]
        else:
            register, lane = divmod(limb.offset, VECTOR_BYTES)
            yield f"v{(kind.first_register or 0) + register}.{lane // 8}"
