"""The variables of a proof. Each has a sample value, so that every term has one too."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Any

from ct_symbolic import terms
from ct_symbolic.terms import Term, binary, const


class Unknowns:
    def __init__(self, seed: str) -> None:
        self.random = Random(seed)
        self.assumptions: list[Term] = []  # bits that are 1
        self._values: dict[Term, int] = {}
        self._seen: set[Term] = set()

    def new(self, bits: int, sample: int | None = None, *, ones: int = -1, labels: int = 0) -> Term:
        """Only the bits in `ones` can be set."""
        term = terms.variable(f"u{len(self._values)}", bits, labels, ones)
        chosen = self.random.getrandbits(bits) if sample is None else sample
        self._values[term] = chosen & term.ones
        return term

    def sample(self, term: Term) -> int:
        if term not in self._values:
            _evaluate(term, self._values, self._seen)
        return self._values[term]

    def under(self, changed: Mapping[Term, int]) -> Unknowns:
        """Another sample, in which some variables have other values."""
        other = Unknowns("")
        other._values = {t: n for t, n in self._values.items() if t.op == "var"} | dict(changed)
        return other


def _evaluate(root: Term, values: dict[Term, int], seen: set[Term]) -> None:
    for term in terms.in_order([root], seen):
        if term.op == "const":
            values[term] = term.value
        elif term.op == "apply" and term.value is None:  # a function that the lifter leaves open
            values[term] = 0
        elif term.args:
            values[term] = terms.evaluate(term, [values[arg] for arg in term.args])


class _Word:
    """Python's operators on a term, at its own width, for running the RFCs' formulas."""

    def __init__(self, term: Term) -> None:
        self.term = term

    def _with(self, op: str, other: _Word | int) -> _Word:
        return _Word(binary(op, self.term, term_of(other, self.term.bits)))

    def __add__(self, other: _Word | int) -> _Word:
        return self._with("add", other)

    def __and__(self, other: _Word | int) -> _Word:
        return self._with("and", other)

    def __or__(self, other: _Word | int) -> _Word:
        return self._with("or", other)

    def __xor__(self, other: _Word | int) -> _Word:
        return self._with("xor", other)

    def __invert__(self) -> _Word:
        return _Word(terms.invert(self.term))

    def __lshift__(self, count: int) -> _Word:
        return self._with("shl", count)

    def __rshift__(self, count: int) -> _Word:
        return self._with("lshr", count)

    def __eq__(self, other: Any) -> Any:
        return self._with("eq", other)

    def __ge__(self, other: int) -> _Word:
        return ~self._with("ult", other)

    def __mod__(self, power_of_two: int) -> int:
        rest = (self & power_of_two - 1).term
        assert rest.op == "const"
        return int(rest.value)

    def __bool__(self) -> bool:
        raise TypeError("a formula cannot branch on an unknown")


def word(term: Term) -> Any:
    """What a formula takes in place of an integer."""
    return _Word(term)


def term_of(value: Any, bits: int) -> Term:
    """The low bits of what a formula gave."""
    return terms.extract(value.term, 0, bits) if isinstance(value, _Word) else const(value, bits)
