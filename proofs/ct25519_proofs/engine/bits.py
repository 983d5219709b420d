"""A normal form for code that moves bits about and adds words, such as SHA-512.

Each bit is an xor of ands of the bits of *words*. A word is a variable, or a sum modulo 2^64.
A sum is a linear form, in which Ch and Maj come out the same however they were split up. Terms
with one normal form are equal; the converse need not hold.
"""

from collections.abc import Hashable
from functools import reduce
from itertools import combinations
from math import prod
from operator import xor

from ct_symbolic.terms import Term, concat, const, extract, in_order, sext

Bit = frozenset[frozenset[int]]  # bit i of word w is numbered ROOM·w + i
Form = dict[Hashable, int]  # what is added, and how often

ROOM = 1024
MODULUS = 2**64
MOST_WORDS = 4  # in a bitwise function that is taken apart
MOST_PRODUCTS = 64  # in one bit of an and; a larger one counts as a word of its own
ZERO: Bit = frozenset()
ONE: Bit = frozenset([frozenset()])


def _and(a: Bit, b: Bit) -> Bit:
    if a == ONE or b == ONE:
        return b if a == ONE else a
    return reduce(xor, (frozenset([x | y]) for x in a for y in b), ZERO)


def _is_sum(term: Term) -> bool:
    return term.op in ("add", "sub") and term.bits == 64


def _moves_bits(term: Term) -> bool:
    return term.op in ("const", "extract", "concat", "sext", "and", "or", "xor")


def _is_small(term: Term, args: list[tuple[Bit, ...]]) -> bool:
    return term.op not in ("and", "or") or prod(max(map(len, arg)) for arg in args) <= MOST_PRODUCTS


def _moved(term: Term, args: list[tuple[Bit, ...]]) -> tuple[Bit, ...]:
    match term.op:
        case "const":
            return tuple(ONE if term.value >> i & 1 else ZERO for i in range(term.bits))
        case "extract":
            return args[0][term.value : term.value + term.bits]
        case "concat":
            return sum(args, ())
        case "sext":
            return args[0] + args[0][-1:] * (term.bits - len(args[0]))
        case "xor":
            return tuple(map(xor, *args))
        case "and":
            return tuple(map(_and, *args))
    return tuple(a ^ b ^ _and(a, b) if a and b else a or b for a, b in zip(*args, strict=True))


def _bits_of_word(number: int, size: int, ones: int = -1) -> tuple[Bit, ...]:
    return tuple(
        frozenset([frozenset([ROOM * number + i])]) if ones >> i & 1 else ZERO for i in range(size)
    )


def as_fields(term: Term) -> Term | None:
    """The term as fields of other terms side by side, if it only rearranges their bits."""
    bits: dict[Term, tuple[Bit, ...]] = {}
    words: list[Term] = []
    for part in in_order([term], set(), _moves_bits):
        if _moves_bits(part) and _is_small(part, args := [bits[arg] for arg in part.args]):
            bits[part] = _moved(part, args)
        else:
            bits[part] = _bits_of_word(len(words), part.bits, part.ones)
            words.append(part)
    fields, own = [], list(bits[term])
    while len(own) > 1 and own[-1] == own[-2]:  # copies of a sign
        own.pop()
    for bit in own:
        if bit in (ZERO, ONE):
            fields.append(const(bit == ONE, 1))
        elif [len(monomial) for monomial in bit] == [1]:
            number, position = divmod(min(min(bit)), ROOM)
            fields.append(extract(words[number], position, 1))
        else:
            return None
    return sext(concat(*fields), term.bits)


class Bits:
    def __init__(self) -> None:
        self._bits: dict[Term, tuple[Bit, ...]] = {}
        self._forms: dict[Term, Form] = {}
        self._words: dict[Hashable, tuple[Bit, ...]] = {}
        self._form_of_word: list[Form] = []
        self._numbers: dict[tuple[Bit, ...], int] = {}
        self._seen: set[Term] = set()
        self._named: dict[int, list[tuple[Form, Form]]] = {}  # by the number of their terms

    def equal(self, a: Term, b: Term) -> bool:
        self._visit(a, b)
        return self._of(a) == self._of(b)

    def name(self, total: Term) -> None:
        """Makes a sum a word of its own wherever it comes again, which keeps later sums short."""
        self._visit(total)
        if len(form := self._form(total)) > 1:
            name: Form = {frozenset([len(self._form_of_word)]): 1}
            self._named.setdefault(len(form), []).append((form, name))
            self._bits[total], self._forms[total] = self._word(name), name

    def _visit(self, *roots: Term) -> None:
        for term in in_order(roots, self._seen):
            if _is_sum(term):
                self._forms[term] = self._sum(term)
            elif _moves_bits(term) and _is_small(term, args := [*map(self._of, term.args)]):
                self._bits[term] = _moved(term, args)
            else:
                self._bits[term] = self._opaque(term)

    def _of(self, term: Term) -> tuple[Bit, ...]:
        if term not in self._bits:
            self._bits[term] = self._word(self._forms[term])
        return self._bits[term]

    def _word(self, form: Form) -> tuple[Bit, ...]:
        key = frozenset(form.items())
        if key not in self._words:
            self._words[key] = _bits_of_word(len(self._form_of_word), 64)
            self._form_of_word.append(form)
        return self._words[key]

    def _opaque(self, term: Term) -> tuple[Bit, ...]:
        is_open = term.op in ("var", "apply")
        key = term if is_open else (term.op, term.value, term.bits, *map(self._of, term.args))
        if key not in self._words:
            number = len(self._form_of_word)
            self._words[key] = _bits_of_word(number, term.bits, term.ones)
            self._form_of_word.append({frozenset([number]): 1})
        return self._words[key]

    def _sum(self, term: Term) -> Form:
        total, sign = dict(self._form(term.args[0])), 1 if term.op == "add" else -1
        for key, factor in self._form(term.args[1]).items():
            total[key] = (total.get(key, 0) + sign * factor) % MODULUS
            if not total[key]:
                del total[key]
        return next(
            (name for form, name in self._named.get(len(total), ()) if form == total), total
        )

    def _form(self, term: Term) -> Form:
        if term not in self._forms:
            bits = self._bits[term]
            if term.op == "const":
                self._forms[term] = {"one": term.value} if term.value else {}
            else:
                number = self._numbers.setdefault(bits, len(self._numbers))
                self._forms[term] = self._taken_apart(bits) or {number: 1}
        return self._forms[term]

    def _taken_apart(self, bits: tuple[Bit, ...]) -> Form | None:
        """One function of the same bit of a few words is a sum of multiples of their ands."""
        lowest = sorted({n for monomial in bits[0] for n in monomial})
        if len(lowest) > MOST_WORDS or any(n % ROOM for n in lowest):
            return None
        for i, bit in enumerate(bits):
            if bit != {frozenset(n + i for n in monomial) for monomial in bits[0]}:
                return None
        factors: dict[frozenset[int], int] = {}
        total: Form = {}
        for size in range(len(lowest) + 1):
            for chosen in map(frozenset, combinations(lowest, size)):
                value = sum(monomial <= chosen for monomial in bits[0]) % 2
                factors[chosen] = value - sum(f for part, f in factors.items() if part < chosen)
                words = frozenset(n // ROOM for n in chosen)
                product: Form = {words: 1} if words else {"one": -1}
                for key, factor in (
                    self._form_of_word[min(words)] if size == 1 else product
                ).items():
                    total[key] = (total.get(key, 0) + factors[chosen] * factor) % MODULUS
        return {key: factor for key, factor in total.items() if factor}
