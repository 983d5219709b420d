"""Terms as polynomials in integer atoms.

A term's *form* equals it modulo 2^bits. Every carry, shift and mask is written with one kind of
atom, a quotient by a power of two, and quotients have a normal form. So limbs that are cut up and
joined again cancel, whichever instructions a compiler chose for that.
"""

import re
from collections.abc import Iterator

from ct25519_proofs.engine.bits import as_fields
from ct25519_proofs.engine.ranges import Ranges
from ct25519_proofs.engine.unknowns import Unknowns
from ct_proofs.logic.poly import ONE, ZERO, Poly
from ct_symbolic import terms
from ct_symbolic.terms import Term, const, extract

SLACK = 4  # a range that is this close to needing no quotient is worth a question to z3
_BITWISE = ("and", "or", "xor")


class UndecidedChoiceError(Exception):
    def __init__(self, bit: Poly) -> None:
        self.bit = bit


class Integers:
    def __init__(self, unknowns: Unknowns) -> None:
        self.ranges, self._unknowns = Ranges(), unknowns
        self.tightens = False  # keeps each carry apart for linear arithmetic, and asks its range
        self._case: dict[Poly, int] | None = None
        self._variables: dict[Term, Poly] = {}
        self._plain_terms: dict[Term, Term] = {}
        self._forms: dict[Term, Poly] = {}
        self._unsigned: dict[Term, Poly] = {}
        self._quotients: dict[tuple[Poly, int], Poly] = {}
        self._divisions: dict[int, tuple[Poly, int]] = {}  # by the quotient's atom
        self._asked: set[Poly] = set()

    def variable(self, form: Poly, bits: int = 64, labels: int = 0) -> Term:
        """A new term with that form."""
        low, high = self.ranges.of(form)
        ones = terms.mask(high.bit_length()) if low >= 0 else -1
        sample = form.evaluate(self.ranges.samples)
        term = self._unknowns.new(bits, sample, ones=ones, labels=labels)
        self._variables[term] = form
        return term

    def assume(self, case: dict[Poly, int]) -> None:
        """From now on, a choice on one of these bits is made, and one on another is an error."""
        self._case, self._forms, self._unsigned = case, {}, {}

    def _plain(self, term: Term) -> Term:
        """Without bitwise operations, if they only cut and join fields."""
        if term not in self._plain_terms:
            is_bitwise = (term.args[0] if term.op == "extract" else term).op in _BITWISE
            self._plain_terms[term] = (is_bitwise and as_fields(term)) or term
        return self._plain_terms[term]

    def unsigned(self, term: Term) -> Poly:
        term = self._plain(term)
        if term not in self._unsigned:
            if term.op == "concat":
                self._unsigned[term] = self._joined(term, self.unsigned(term.args[-1]))
            elif term.op == "extract":
                above = self.floor(self.form(term.args[0]), term.value + term.bits)
                field = self.form(term) - 2**term.bits * above
                self._unsigned[term] = self.ranges.note(field, 0, terms.mask(term.bits))
            else:
                self._unsigned[term] = self.low(self.form(term), term.bits)
        return self._unsigned[term]

    def signed(self, term: Term) -> Poly:
        form, half = self.form(term), 1 << term.bits - 1
        if self.ranges.within(form, 0, 2 * half - 1):  # with the quotient that a shift would have
            return self.ranges.note(
                form - 2 * half * self.floor(form, term.bits - 1), -half, half - 1
            )
        return self.low(form + half, term.bits) - half

    def low(self, poly: Poly, bits: int) -> Poly:
        quotient = self.floor(poly, bits)
        return (
            self.ranges.note(poly - 2**bits * quotient, 0, 2**bits - 1) if quotient.terms else poly
        )

    def floor(self, poly: Poly, bits: int) -> Poly:
        """The quotient by 2^bits."""
        if not bits:
            return poly
        low, high = self._range_for(poly, bits)
        known = None
        if low >> bits == high >> bits:
            known = Poly.of(low >> bits)
        elif high == low + 1:
            known = poly - low + (low >> bits)
        if known and not self.tightens:
            return known
        size = 2**bits
        rest = Poly({m: size // 2 - (size // 2 - c) % size for m, c in poly.terms.items()})
        whole = (poly - rest).divided(size)
        if known and whole.variables().isdisjoint(self._divisions):
            return known
        quotient = self.ranges.note(whole + self._quotient(rest, bits), low >> bits, high >> bits)
        if known:  # a carry that is never set ties two quotients together
            self.ranges.note(quotient - known, 0, 0)
        return known or quotient

    def _quotient(self, rest: Poly, bits: int) -> Poly:
        if (rest, bits) in self._quotients:
            return self._quotients[rest, bits]
        low, high = self.ranges.of(rest)
        inner = [
            m[0] for m, c in rest.terms.items() if c == len(m) == 1 and m[0] in self._divisions
        ]
        if low >> bits == high >> bits:
            quotient = Poly.of(low >> bits)
        elif not any(c & 1 for m, c in rest.terms.items() if m):
            quotient = self.floor(rest.divided(2), bits - 1)
        elif inner and not self.tightens:  # ⌊(⌊x/a⌋ + y)/b⌋ = ⌊(x + ay)/ab⌋
            dividend, shift = self._divisions[max(inner)]
            others = rest - Poly.variable(max(inner))
            quotient = self.floor(dividend + 2**shift * others, shift + bits)
        else:
            sample = rest.evaluate(self.ranges.samples) >> bits
            quotient = self.ranges.atom(low >> bits, high >> bits, sample)
            self._divisions[min(quotient.variables())] = rest, bits
        self.ranges.note(rest - 2**bits * quotient, 0, 2**bits - 1)
        self._quotients[rest, bits] = quotient
        return quotient

    def _range_for(self, poly: Poly, bits: int) -> tuple[int, int]:
        low, high = self.ranges.of(poly)
        if (
            not self.tightens
            or low >> bits == high >> bits
            or high - low < 2
            or poly in self._asked
        ):
            return low, high
        self._asked.add(poly)
        if high - low < SLACK:
            least, most = low + 1, high - 1
        else:
            least, most = -(-low >> bits) << bits, (high >> bits << bits) - 1
        sample, behind = poly.evaluate(self.ranges.samples), self.atoms_behind(poly)
        if low < least <= min(sample, low + SLACK):
            low = least if self.ranges.is_impossible([least - 1 - poly], behind) else low
        if max(sample, high - SLACK) <= most < high:
            high = most if self.ranges.is_impossible([poly - most - 1], behind) else high
        self.ranges.note(poly, low, high)
        return low, high

    def atoms_behind(self, poly: Poly) -> set[int]:
        found, waiting = set(), poly.variables()
        while waiting:
            found.add(atom := waiting.pop())
            if atom in self._divisions:
                waiting |= self._divisions[atom][0].variables() - found
        return found

    def form(self, term: Term) -> Poly:
        term = self._plain(term)
        if term in self._variables:
            return self._variables[term]
        if term not in self._forms:
            self._forms[term] = self._translated(term)
        return self._forms[term]

    def _translated(self, term: Term) -> Poly:
        args = term.args
        match term.op:
            case "const":
                return Poly.of(term.value - (term.value >> term.bits - 1 << term.bits))
            case "add" | "sub":
                sign = 1 if term.op == "add" else -1
                return self._sum((1, self.form(args[0])), (sign, self.form(args[1])))
            case "mul":
                a, b = map(self.form, args)
                corners = [x * y for x in self.ranges.of(a) for y in self.ranges.of(b)]
                return self.ranges.note(a * b, min(corners), max(corners))
            case "extract":
                return self.floor(self.form(args[0]), term.value)
            case "concat":
                return self._joined(term, self.form(args[-1]))
            case "sext":
                return self.signed(args[0])
            case "slt" if not args[1].ones:
                return self.unsigned(terms.sign(args[0]))
            case "ult" | "slt":
                a, b = map(self.unsigned if term.op == "ult" else self.signed, args)
                return -self.floor(self._sum((1, a), (-1, b)), args[0].bits)
            case "eq":
                low, high = self.ranges.of(self.unsigned(args[0]) - self.unsigned(args[1]))
                if low == high == 0 or not low <= 0 <= high:
                    return ZERO if low or high else ONE
            case "ite":
                return self._choice(self.unsigned(args[0]), args[1], args[2])
            case "and" | "or" | "xor":
                if (form := self._bitwise(term)) is not None:
                    return form
        self._variables[term] = self.ranges.atom(0, term.ones, self._unknowns.sample(term))
        return self._variables[term]

    def _joined(self, term: Term, last: Poly) -> Poly:
        parts = [*map(self.unsigned, term.args[:-1]), last]
        weights = (2 ** sum(arg.bits for arg in term.args[:i]) for i in range(len(parts)))
        return self._sum(*zip(weights, parts, strict=True))

    def _sum(self, *parts: tuple[int, Poly]) -> Poly:
        ends = [sorted(weight * end for end in self.ranges.of(poly)) for weight, poly in parts]
        low, high = map(sum, zip(*ends, strict=True))
        return self.ranges.note(Poly.dot(parts), low, high, is_fact=False)

    def _choice(self, bit: Poly, if_set: Term, if_clear: Term) -> Poly:
        known = bit.constant if bit.is_constant else (self._case or {}).get(bit)
        if known is not None:
            return self.form(if_set if known else if_clear)
        if (step := self.form(if_set) - self.form(if_clear)).is_constant:
            return self._sum((1, self.form(if_clear)), (step.constant, bit))
        if self._case is not None:
            raise UndecidedChoiceError(bit)
        one, zero = self.unsigned(if_set), self.unsigned(if_clear)
        ends = self.ranges.of(one) + self.ranges.of(zero)
        return self.ranges.note(zero + bit * (one - zero), min(ends), max(ends))

    def _bitwise(self, term: Term) -> Poly | None:
        (a, b), full = term.args, terms.mask(term.bits)
        if term.op != "and" and not a.ones & b.ones:
            return self._sum((1, self.unsigned(a)), (1, self.unsigned(b)))
        if term.op == "xor" and b.op == "const" and b.value == full:
            return -1 - self.form(a)
        if b.op == "const":
            runs = [run.span() for run in re.finditer("1+", f"{b.value:b}"[::-1])]
            both = self._sum(*((2**i, self.unsigned(extract(a, i, j - i))) for i, j in runs))
            if term.op == "and":
                return both
            either = self.unsigned(a) + b.value - (1 if term.op == "or" else 2) * both
            return self.ranges.note(either, 0, term.ones)
        for leaf in _leaves(term):
            if leaf.op != "const" and self.ranges.within(mask := self.signed(leaf), -1, 0):
                if_set, if_clear = (_with(term, leaf, const(n, leaf.bits)) for n in (full, 0))
                return self._choice(-mask, if_set, if_clear)
        return None


def _leaves(term: Term) -> Iterator[Term]:
    for arg in term.args:
        yield from _leaves(arg) if arg.op in _BITWISE else [arg]


def _with(term: Term, leaf: Term, value: Term) -> Term:
    """A bitwise function, with a value in place of one of its operands."""
    if term is leaf or term.op not in _BITWISE:
        return value if term is leaf else term
    return terms.rebuild(term, [_with(arg, leaf, value) for arg in term.args])
