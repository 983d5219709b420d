"""Reads a routine's proof marks as numbers. They only guide the search, and may be wrong."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ct_proofs.language import Number
from ct_proofs.logic.poly import Poly
from ct_proofs.machine.base import Lanes, Machine
from ct_proofs.machine.library import Mark


class Element(NamedTuple):
    """A number that the machine holds in several words."""

    value: Poly
    limbs: tuple[Poly, ...]


class Marks(NamedTuple):
    elements: list[tuple[int, Element]]  # with their offsets in the routine
    integers: list[Poly]
    states: list[list[Poly]]


def read_marks(machine: Machine, arguments: Iterable[Number]) -> Marks:
    """A field element takes the radix of an argument with as many limbs, or else 2^64."""
    radices = {len(number.limbs): [limb.weight for limb in number.limbs] for number in arguments}
    marks = Marks([], [], [])
    for (address, kind, _), limbs in _lanes(machine):
        whole_words = [2 ** (64 * i) for i in range(len(limbs))]
        if kind == "state":
            marks.states.append(list(limbs))
        elif kind == "integer":
            marks.integers.append(Poly.dot(zip(whole_words, limbs, strict=True)))
        else:
            value = Poly.dot(zip(radices.get(len(limbs), whole_words), limbs, strict=True))
            if not value.is_constant:
                element = Element(machine.words.name(value), limbs)
                marks.elements.append((address - machine.routine.address, element))
    return marks


def _lanes(machine: Machine) -> Iterator[tuple[Mark, tuple[Poly, ...]]]:
    """The limbs of each marked number; a mark of vector registers has a number in each lane."""
    early: dict[int, list[Lanes]] = {}  # scalar and vector marks may be interleaved
    for mark, registers in machine.marked:
        if registers:
            limbs = early.pop(len(registers[0]), []) + registers
            if mark.kind == "limbs":
                early[len(registers[0])] = limbs
            else:
                yield from ((mark, lane) for lane in zip(*limbs, strict=False))
