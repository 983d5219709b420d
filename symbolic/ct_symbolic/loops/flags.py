"""Comparisons that `setcc` has saved, such as `count < 256`, where paths join before their test.

Joined like any number, such a flag would no longer say anything about the count.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, product

from ct_symbolic.ranges.arithmetic import Algebra
from ct_symbolic.ranges.facts import Bounds, Facts, hull
from ct_symbolic.ranges.forms import ZERO, Form, Op, PublicByte, Ranged
from ct_symbolic.traced import Number, plain


@dataclass(frozen=True)
class Flag:
    """On one path: a value's lowest byte, which is 0 or 1."""

    byte: Form
    facts: Facts
    is_whole: bool  # the value's other bytes are zero

    @staticmethod
    def of(value: Number, facts: Facts, algebra: Algebra) -> "Flag | None":
        low = value.byte if isinstance(value, PublicByte) else plain(value)
        if low < 0 and not isinstance(low, Ranged):
            return None
        algebra.facts = facts
        byte = algebra.unsigned(low, 8)
        if facts.bounds(byte)[1] > 1:
            return None
        return Flag(byte, facts, low is plain(value) and algebra.unsigned(low) == byte)

    def bounds(self, form: Form, truth: int) -> Bounds | None:
        """Where the flag has that value, if it can."""
        facts = self.facts.given(self.byte, truth, truth)
        return facts.bounds(form) if facts else None

    def means_negative(self, form: Form) -> bool:
        when_set, when_clear = self.bounds(form, 1), self.bounds(form, 0)
        return (not when_set or when_set[1] < 0) and (not when_clear or when_clear[0] >= 0)


def holds_a_comparison(value: Number) -> bool:
    low = value.byte if isinstance(value, PublicByte) else value
    return isinstance(low, Ranged) and any(
        symbol.op is not Op.FREE and symbol.op is not Op.MOD and symbol.high == 1
        for symbol, _ in low.form.terms
    )


@dataclass(frozen=True)
class Test:
    """A flag is set exactly if `sign * count + rest` is negative."""

    sign: int
    rest: Form

    @staticmethod
    def between(flags: tuple[Flag, Flag], counts: tuple[Form, Form]) -> "Test | None":
        """One that holds on both paths."""
        for offset in dict.fromkeys(_offsets(flags, counts)):
            sums = [count.plus(offset) for count in counts]
            when_set, when_clear = (_hull(flags, sums, truth) for truth in (1, 0))
            if when_set and when_clear and when_set[1] < when_clear[0]:
                return Test(1, offset.shifted(-when_clear[0]))
            if when_set and when_clear and when_clear[1] < when_set[0]:
                return Test(-1, offset.times(-1).shifted(when_clear[1]))
        return None

    def difference(self, count: Form) -> Form:
        return self.rest.plus(count, self.sign)


def _hull(flags: Sequence[Flag], forms: Sequence[Form], truth: int) -> Bounds | None:
    each = (flag.bounds(form, truth) for flag, form in zip(flags, forms, strict=True))
    found = list(filter(None, each))
    return hull(found[0], found[-1]) if found else None


def _offsets(flags: Sequence[Flag], counts: Sequence[Form]) -> Iterator[Form]:
    """The count may have been compared with a constant, or with another unknown."""
    yield ZERO
    for flag, count in zip(flags, counts, strict=True):
        for compared, sign in product(_compared(flag.byte), (1, -1)):
            rest = compared.times(sign).minus(count)
            if rest.symbols.isdisjoint(count.symbols):
                yield Form(rest.terms, 0)


def _compared(form: Form) -> Iterator[Form]:
    for symbol, _ in form.terms:
        if symbol.op is Op.NEGATIVE:
            yield symbol.operands[0]
        elif symbol.op in (Op.AND, Op.OR):
            yield from chain.from_iterable(map(_compared, symbol.operands))
