"""Trusted: runs a routine as its specification describes, and states what must be proved."""

from __future__ import annotations

import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product
from typing import NamedTuple

from ct_proofs.errors import ProofError
from ct_proofs.language import (
    VECTOR_BYTES,
    Lemma,
    Memory,
    Number,
    OneOf,
    Rounds,
    Signed,
    Specification,
    presented,
)
from ct_proofs.logic.facts import Fact, at_most
from ct_proofs.logic.poly import Poly
from ct_proofs.logic.system import System
from ct_proofs.logic.words import Words
from ct_proofs.machine import memory
from ct_proofs.machine.base import Machine, State
from ct_proofs.machine.library import Routine
from ct_proofs.machine.memory import Pointer, Region
from ct_proofs.machine.models import model_for
from ct_proofs.marks import Element, Marks, read_marks


class Case(NamedTuple):
    """One of the finitely many ways of calling a routine."""

    choices: dict[str, int]
    aliases: tuple[str, ...]  # the arguments that are the same object as the first
    stack_offset: int = 0

    def __str__(self) -> str:
        parts = [f"{name} = {value}" for name, value in self.choices.items()]
        return ", ".join(parts + [f"the result in place of {name}" for name in self.aliases])


@dataclass
class Obligation:
    case: Case
    machine: Machine
    entry: State
    inputs: dict[str, list[Element]]
    outputs: dict[str, list[Element]]
    claims: list[Fact | Lemma]
    marks: Marks
    marks_below: int

    @property
    def system(self) -> System:
        return self.machine.words.system

    @property
    def goals(self) -> list[Fact]:
        return [f for c in self.claims for f in (c.claims if isinstance(c, Lemma) else [c])]


def obligations(routine: Routine, specification: Specification) -> Iterator[Obligation]:
    """Arguments that are only read need no aliased case: they are arbitrary already."""
    arguments = specification.arguments
    options = {name: kind.values for name, kind in arguments.items() if isinstance(kind, OneOf)}
    others = [n for n in list(arguments)[1:] if _may_alias(specification, n)]
    for values, count in product(product(*options.values()), range(len(others) + 1)):
        for aliases in combinations(others, count):
            case = Case(dict(zip(options, values, strict=True)), aliases)
            obligation = _execute(routine, specification, case)
            yield obligation
            if obligation.machine.depends_on_stack_offset:
                yield _execute(routine, specification, case._replace(stack_offset=16))


def _may_alias(specification: Specification, name: str) -> bool:
    return specification.may_alias and isinstance(specification.arguments[name], Memory)


def _execute(routine: Routine, specification: Specification, case: Case) -> Obligation:
    words = Words()
    machine = model_for(routine)(routine, words, case.stack_offset)
    arguments = specification.arguments
    registers = iter(machine.ARGUMENTS)
    if sum(getattr(k, "first_register", None) is None for k in arguments.values()) > len(
        machine.ARGUMENTS
    ):
        raise ProofError(f"only {len(machine.ARGUMENTS)} arguments are passed in registers")
    regions: dict[str, Region] = {}
    inputs: dict[str, list[Element]] = {}
    given: dict[str, object] = dict(case.choices)
    for name, kind in arguments.items():
        if isinstance(kind, OneOf):
            machine.registers[next(registers)] = Poly.of(case.choices[name])
            continue
        if isinstance(kind, Signed):
            given[name] = value = words.system.input(kind.low, kind.high)
            inputs[name] = [Element(value, (value,))]
            machine.registers[next(registers)] = words.unsigned(value, 64)
            continue
        size = max(number.end for number in kind.before + kind.after)
        region = Region(name, range(size), True, kind.alignment)
        regions[name] = regions[next(iter(arguments))] if name in case.aliases else region
        if name in case.aliases[1:]:
            inputs[name] = inputs[case.aliases[0]]
        else:
            inputs[name] = [_arbitrary(words, regions[name], number) for number in kind.before]
        region.writable = bool(kind.after)
        if kind.first_register is None:
            machine.registers[next(registers)] = Pointer(regions[name], 0)
        else:
            _move_to_registers(machine, region, kind.first_register)

    entry = machine.call()
    for flag in machine.flags.values():
        flag()  # defines its variables, for the comparison with the CPU

    pointers = {name: kind for name, kind in arguments.items() if isinstance(kind, Memory)}
    marks = read_marks(machine, (number for kind in pointers.values() for number in kind.before))
    claims: list[Fact | Lemma] = []
    outputs: dict[str, list[Element]] = {}
    for name, kind in pointers.items():
        if kind.first_register is not None:
            _move_from_registers(machine, regions[name], kind.first_register)
        elif kind.after:
            _check_rest_unchanged(regions[name], entry, kind.after)
        outputs[name] = [_result(words, regions[name], number) for number in kind.after]
        for element, number in zip(outputs[name], kind.after, strict=True):
            claims += _bounds(element, number)
        given[name] = presented(*([e.value for e in side[name]] for side in (inputs, outputs)))
    parameters = inspect.signature(specification.claims).parameters
    if "returned" in parameters:
        results = [words.signed(memory.number(machine.registers[r]), 64) for r in machine.RESULTS]
        outputs["returned"] = [Element(value, (value,)) for value in results]
        given["returned"] = results
    if "rounds" in parameters:
        given["rounds"] = Rounds(words, marks.states)
    claims = specification.state(given) + claims
    return Obligation(
        case, machine, entry, inputs, outputs, claims, marks, specification.marks_below
    )


def _lane_at(machine: Machine, first_register: int, offset: int) -> tuple[str, int]:
    register, lane = first_register + offset // VECTOR_BYTES, offset % VECTOR_BYTES // 8
    if lane >= machine.LANES:
        raise ProofError("the specification has wider registers than the routine uses")
    return machine.VECTORS[register], lane


def _move_to_registers(machine: Machine, region: Region, first_register: int) -> None:
    for (offset, _), word in region.cells.items():
        register, lane = _lane_at(machine, first_register, offset)
        lanes = list(machine.vectors[register])
        lanes[lane] = memory.number(word)
        machine.vectors[register] = tuple(lanes)


def _move_from_registers(machine: Machine, region: Region, first_register: int) -> None:
    for offset, size in region.cells:
        register, lane = _lane_at(machine, first_register, offset)
        region.cells[offset, size] = machine.vectors[register][lane]


def _check_rest_unchanged(region: Region, entry: State, results: tuple[Number, ...]) -> None:
    limbs = [limb for number in results for limb in number.limbs]
    allowed = {limb.offset + i for limb in limbs for i in range(limb.size)}
    for (offset, size), value in region.cells.items():
        changed = entry.cells[region].get((offset, size)) != value
        if changed and not allowed.issuperset(range(offset, offset + size)):
            raise ProofError(f"{Pointer(region, offset)} is changed, but is not part of a result")


def _element(words: Words, number: Number, limbs: list[Poly]) -> Element:
    weights = (limb.weight for limb in number.limbs)
    return Element(words.name(Poly.dot(zip(weights, limbs, strict=True))), tuple(limbs))


def _arbitrary(words: Words, region: Region, number: Number) -> Element:
    limbs = []
    unsigned = all(limb.low >= 0 for limb in number.limbs)
    for limb in number.limbs:
        high = (number.below - 1) // limb.weight if number.below and unsigned else limb.high
        limbs.append(words.system.input(limb.low, min(limb.high, high)))
        word = words.unsigned(limb.scale * limbs[-1], 8 * limb.size)
        memory.store(words, Pointer(region, limb.offset), limb.size, word)
    element = _element(words, number, limbs)
    if number.below:
        words.system.assumptions.append(at_most(element.value, number.below - 1))
    return element


def _result(words: Words, region: Region, number: Number) -> Element:
    limbs = []
    for limb in number.limbs:
        if limb.scale != 1:
            raise ProofError("only an input can be a mask")
        word = memory.number(memory.load(words, Pointer(region, limb.offset), limb.size))
        limbs.append(words.signed(word, 8 * limb.size) if limb.low < 0 else word)
    return _element(words, number, limbs)


def _bounds(element: Element, number: Number) -> Iterator[Fact]:
    for value, limb in zip(element.limbs, number.limbs, strict=True):
        if limb.low:
            yield at_most(limb.low, value)
        if limb.low < 0 or limb.high < 2 ** (8 * limb.size) - 1:
            yield at_most(value, limb.high)
    if number.below:
        yield at_most(element.value, number.below - 1)
