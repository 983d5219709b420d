"""Unknown values that a buffer's address went into, as in `(address & 4095) + length`.

A branch on one may go a single way only because of where the buffers lie. So such a value is also
computed with its unknown parts at their least and at their greatest. That gives two traced
numbers, from which a placement for the branch's other side can be found.
"""

from collections.abc import Sequence

from ct_symbolic import terms
from ct_symbolic.terms import Term, mask
from ct_symbolic.traced import Number, Traced, plain, select

Extremes = tuple[Number, Number]


def computed(operation: Term, numbers: Sequence[Number]) -> Number:
    """As `terms.evaluate`, on numbers that may be traced."""
    if operation.op == "extract":
        shifted: Number = numbers[0] >> operation.value if operation.value else numbers[0]
        return shifted & mask(operation.bits)
    if operation.op in ("apply", "table", "recipe"):
        return terms.evaluate(operation, list(map(plain, numbers)))
    number: Number = terms.evaluate(operation, numbers)  # type: ignore[arg-type]
    return number


def of_addresses(numbers: Sequence[Number]) -> list[Traced]:
    return [number for number in numbers if isinstance(number, Traced) and number.origin.buffers]


def kept(least: Number, greatest: Number) -> Extremes | None:
    """None once no address goes into them."""
    return (least, greatest) if of_addresses((least, greatest)) else None


def after(operation: Term, operands: Sequence[Extremes]) -> Extremes | None:
    if operation.op in ("apply", "table", "recipe"):
        return None
    if operation.op == "shl":
        least, greatest = (min(plain(count), operation.bits) for count in operands[1])
        operands = operands[0], (least, greatest)
    if operation.op == "ite":
        return kept(operands[2][0], operands[1][1])
    return kept(*(computed(operation, numbers) for numbers in zip(*operands, strict=True)))


def as_number(value: int, extremes: Extremes) -> Number:
    """For an unknown that has only this value here: it changes wherever either extreme does."""
    first, *others = (each + (value - each.value) for each in of_addresses(extremes))
    if not others or not isinstance(first, Traced) or first.same(others[0]):
        return first
    is_unchanged = first == value
    if not isinstance(is_unchanged, Traced):
        return others[0]
    either = select(is_unchanged, others[0], first)
    return first if either is None else either
