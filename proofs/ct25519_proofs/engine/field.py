"""Numbers in limbs as polynomials modulo p, in unknown elements of the field."""

from collections.abc import Callable, Sequence
from math import prod

from ct25519_proofs.engine.integers import Integers
from ct25519_proofs.engine.unknowns import Unknowns
from ct25519_proofs.rfc.x25519 import P
from ct_proofs.errors import ProofError, UnprovedError
from ct_proofs.language import Number, limbs
from ct_proofs.logic.poly import ONE, ZERO, Monomial, Poly
from ct_symbolic.terms import Term

CANONICAL = limbs(4, below=P)
MOST_MONOMIALS = 2_000


def substituted(poly: Poly, value_of: Callable[[int], Poly]) -> Poly:
    products = ((c, prod(map(value_of, m), start=ONE)) for m, c in poly.terms.items())
    return Poly.dot(products)


class Field:
    def __init__(self, integers: Integers, unknowns: Unknowns) -> None:
        self._integers, self._ranges, self._unknowns = integers, integers.ranges, unknowns
        self.tabulate: Callable[[Sequence[Term], Number], Poly] | None = None  # for labelled limbs
        self._lowest: dict[int, tuple[Poly, Poly]] = {}  # by limb: a number's limbs, and its value
        self._reciprocals: dict[int, int] = {}  # of the unknowns that are not zero
        self._inverses: dict[Poly, Poly] = {}
        self._canonical: dict[Poly, list[Term]] = {}

    def unknown(self) -> Poly:
        """Limbs have samples. This has none that means anything, and is never asked for one."""
        return self._ranges.atom(0, P - 1, 0)

    def nonzero(self) -> Poly:
        [a], [b] = self.unknown().variables(), self.unknown().variables()
        self._reciprocals |= {a: b, b: a}
        return Poly.variable(a)

    def reduced(self, poly: Poly) -> Poly:
        terms: dict[Monomial, int] = {}
        for monomial, factor in poly.terms.items():
            left = list(monomial)
            for atom in monomial:
                if atom in left and self._reciprocals.get(atom) in left:
                    left.remove(atom)
                    left.remove(self._reciprocals[atom])
            terms[tuple(left)] = (terms.get(tuple(left), 0) + factor) % P
        if len(terms) > MOST_MONOMIALS:
            raise UnprovedError("the formula grows too large")
        return Poly(terms)

    def equal(self, a: Poly | int, b: Poly | int) -> bool:
        return not self.reduced(Poly.of(a) - b).terms

    def factored(self, poly: Poly) -> tuple[int, Monomial, Poly]:
        """A constant and a product of unknowns, neither of them zero, and the monic rest."""
        terms = self.reduced(poly).terms
        scales = {tuple(a for a in m if a in self._reciprocals) for m in terms}
        scale = scales.pop() if len(scales) == 1 else ()
        rest = {tuple(a for a in m if a not in scale): c for m, c in terms.items()}
        leading = rest[max(rest)] if rest else 1
        return leading, scale, self.reduced(Poly(rest) * pow(leading, -1, P))

    def inverse(self, poly: Poly) -> Poly:
        """The power p − 2, which is 0 for 0."""
        constant, scale, rest = self.factored(poly)
        if rest not in self._inverses:
            self._inverses[rest] = rest if rest in (ZERO, ONE) else self.unknown()
        reciprocal = Poly(
            {tuple(sorted(self._reciprocals[a] for a in scale)): pow(constant, -1, P)}
        )
        return self.reduced(reciprocal * self._inverses[rest])

    def are_proportional(self, ours: Sequence[Poly], theirs: Sequence[Poly | int]) -> bool:
        """Whether `ours` is `theirs` times one factor that is not zero."""
        a, b = next((a, b) for a, b in zip(ours, theirs, strict=True) if not self.equal(b, 0))
        constant, scale, _ = self.factored(a)
        factor = Poly({scale: constant * pow(self.factored(Poly.of(b))[0], -1, P)})
        return all(self.equal(x, factor * y) for x, y in zip(ours, theirs, strict=True))

    def element(self, number: Number, value: Poly, sample: int) -> list[Term]:
        """New limbs, of which all that is known is their bounds and their value modulo p."""
        rest = sample % P
        atoms: list[Poly] = []
        for limb in reversed(number.limbs):
            high = min(limb.high, (number.below - 1) // limb.weight) if number.below else limb.high
            digit, rest = divmod(rest, limb.weight)
            atoms.insert(0, self._ranges.atom(0, high, digit))
        total = Poly.dot((limb.weight, a) for limb, a in zip(number.limbs, atoms, strict=True))
        if number.below:
            self._ranges.note(total, 0, number.below - 1)
        self._lowest[min(atoms[0].variables())] = total, self.reduced(value)
        return [self._integers.variable(atom) for atom in atoms]

    def named(self, total: Poly) -> Poly:
        """An unknown for the value of a number in limbs, which keeps its powers short."""
        [lowest] = (m[0] for m, factor in total.terms.items() if factor == len(m) == 1)
        self._lowest[lowest] = total, self.unknown()
        return self._lowest[lowest][1]

    def canonical(self, value: Poly, sample: int | None = None) -> list[Term]:
        """The words of the least residue. Without a sample, the code must have computed it."""
        value = self.reduced(value)
        if value not in self._canonical:
            if sample is None:
                raise UnprovedError("the code never reduces the value that the standard asks for")
            self._canonical[value] = self.element(CANONICAL, value, sample)
        return self._canonical[value]

    @property
    def reduced_values(self) -> list[Poly]:
        return list(self._canonical)

    def sample(self, words: Sequence[Term], number: Number) -> int:
        pairs = zip(number.limbs, words, strict=True)
        return sum(limb.weight * self._unknowns.sample(word) for limb, word in pairs)

    def value(self, words: Sequence[Term], number: Number) -> Poly:
        """Of limbs that must be within the bounds of `number`."""
        if self.tabulate and any(word.labels for word in words):
            return self.tabulate(words, number)
        parts = [self._integers.unsigned(word) for word in words]
        for index, (limb, word, part) in enumerate(zip(number.limbs, words, parts, strict=True)):
            if word.ones > limb.high and not self._ranges.within(part, 0, limb.high):
                raise ProofError(f"limb {index} of an argument may be above {limb.high:#x}")
        total = Poly.dot((limb.weight, p) for limb, p in zip(number.limbs, parts, strict=True))
        if number.below and not self._ranges.within(total, 0, number.below - 1):
            raise ProofError(f"an argument may not be below {number.below:#x}")
        return self.residue(total)

    def residue(self, integer: Poly) -> Poly:
        def value_of(atom: int) -> Poly:
            total, value = self._lowest.get(atom, (ZERO, ZERO))
            return Poly.variable(atom) - total + value

        return self.reduced(substituted(integer, value_of))
