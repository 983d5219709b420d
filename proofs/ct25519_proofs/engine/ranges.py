"""Integer atoms, polynomials in them, and what is known of their ranges."""

from collections.abc import Iterable, Sequence
from math import gcd

import z3

from ct_proofs.errors import ProverFaultError
from ct_proofs.logic.poly import Monomial, Poly
from ct_proofs.logic.system import Range, System

EFFORT = 20_000_000  # in z3's deterministic units


class Ranges:
    def __init__(self) -> None:
        self._system = System()
        self.samples: list[int] = []
        self._known: dict[Poly, Range] = {}  # of polynomials without a constant or a common factor
        self._facts: dict[Poly, None] = {}  # those of them that do not follow by adding others

    def atom(self, low: int, high: int, sample: int) -> Poly:
        self.samples.append(sample)
        atom = self._system.input(low, high)
        self._require_sample(atom, low, high)
        return atom

    def of(self, poly: Poly) -> Range:
        if poly.is_constant:
            return poly.constant, poly.constant
        primitive, factor = _primitive(poly)
        ends = self._known.get(primitive) or self._system.range(primitive)
        low, high = sorted(factor * end + poly.constant for end in ends)
        return low, high

    def within(self, poly: Poly, low: int, high: int) -> bool:
        least, most = self.of(poly)
        return low <= least and most <= high

    def note(self, poly: Poly, low: int, high: int, *, is_fact: bool = True) -> Poly:
        """The caller answers for the range. A sample outside it shows a mistake of ours."""
        self._require_sample(poly, low, high)
        if not poly.is_constant:
            primitive, factor = _primitive(poly)
            low, high = low - poly.constant, high - poly.constant
            low, high = (low, high) if factor > 0 else (-high, -low)
            old = self._known.get(primitive) or self._system.range(primitive)
            new = max(old[0], -(-low // abs(factor))), min(old[1], high // abs(factor))
            self._known[primitive] = new
            if is_fact and new != self._system.range(primitive):
                self._facts[primitive] = None
        return poly

    def is_impossible(self, claims: Sequence[Poly], relevant: set[int] | None = None) -> bool:
        """Whether no real numbers within the known ranges make all of `claims` at least 0.

        Each product of atoms counts as a number of its own. Facts about atoms that are not
        `relevant` are left out.
        """
        facts = [p for p in self._facts if relevant is None or p.variables() <= relevant]
        monomials = sorted({m for poly in (*facts, *claims) for m in poly.terms if m})
        lines = [f"(declare-const {_name(monomial)} Real)" for monomial in monomials]
        for poly in (*facts, *(Poly({monomial: 1}) for monomial in monomials)):
            low, high = map(_number, self.of(poly))
            lines.append(f"(assert (<= {low} {_sum(poly.terms.items())} {high}))")
        lines += [f"(assert (<= 0 {_sum(poly.terms.items())}))" for poly in claims]
        solver = z3.SimpleSolver()
        solver.set(rlimit=EFFORT)
        solver.from_string("\n".join(lines))
        return bool(solver.check() == z3.unsat)

    def _require_sample(self, poly: Poly, low: int, high: int) -> None:
        if not low <= poly.evaluate(self.samples) <= high:
            raise ProverFaultError("a range that was derived is false on the sample")


def _primitive(poly: Poly) -> tuple[Poly, int]:
    terms = {monomial: factor for monomial, factor in poly.terms.items() if monomial}
    factor = gcd(*terms.values()) * (1 if terms[max(terms)] > 0 else -1)
    return Poly({monomial: c // factor for monomial, c in terms.items()}), factor


def _name(monomial: Monomial) -> str:
    return "".join(f"v{atom}" for atom in monomial) or "1"


def _number(number: int) -> str:
    return str(number) if number >= 0 else f"(- {-number})"


def _sum(terms: Iterable[tuple[Monomial, int]]) -> str:
    return f"(+ 0 {' '.join(f'(* {_number(c)} {_name(m)})' for m, c in terms)})"
