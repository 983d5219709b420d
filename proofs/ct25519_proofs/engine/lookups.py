"""Evaluates a table look-up on every pattern of the few bits that it depends on.

The bits of some words are shared out among *groups*. In row r, each group's bits spell r, so the
rows cover every pattern of every group at once. That is all of a term's values if it depends on
one group alone, which a second, cautious calculation shows.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ct_proofs.errors import UnprovedError
from ct_symbolic import terms
from ct_symbolic.terms import Term, mask

Rows = Any  # an array of 64-bit words, or for a wider term of Python's integers
Reach = dict[int, int]  # for each group, the bits of a term that it may influence

_UFUNCS = {
    **{"add": np.add, "sub": np.subtract, "mul": np.multiply},
    **{"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor},
    **{"eq": np.equal, "ult": np.less, "shl": np.left_shift, "lshr": np.right_shift},
}


class Lookups:
    def __init__(self, words: Sequence[Term], groups: Sequence[Sequence[int]]) -> None:
        """Each group lists its bits, counting through the words from the lowest."""
        self._count = 2 ** max(map(len, groups))
        spelt = [
            sum((row >> i & 1) << bit for group in groups for i, bit in enumerate(group))
            for row in range(self._count)
        ]
        self._given: dict[Term, tuple[Rows, Reach]] = {}
        for n, word in enumerate(words):
            rows = np.array([each >> 64 * n & mask(64) for each in spelt], np.uint64)
            reach = {g: sum(1 << b for b in bits) >> 64 * n for g, bits in enumerate(groups)}
            self._given[word] = rows, {g: r & mask(64) for g, r in reach.items() if r & mask(64)}
        self.forget()

    def forget(self) -> None:
        """Frees the rows of the terms so far."""
        self._known = dict(self._given)
        self._seen = set(self._given)

    def table(self, words: Sequence[Term]) -> tuple[int | None, list[list[int]]]:
        """The group that the words depend on, and each word's value in each row."""
        known = self._known
        for term in terms.in_order(words, self._seen):
            if term.op == "const":
                known[term] = np.array([term.value], _type(term.bits)), {}
            elif term.op == "var" or (term.op == "apply" and term.value is None):
                known[term] = np.zeros(1, _type(term.bits)), {-1: term.ones}
            else:
                rows, reaches = zip(*(known[arg] for arg in term.args), strict=True)
                known[term] = self._rows(term, rows), _reach(term, reaches)
        groups = {group for word in words for group in known[word][1]}
        if len(groups) > 1 or -1 in groups:
            raise UnprovedError("an element of a look-up depends on more than its own signs")
        tables = [np.broadcast_to(known[word][0], self._count).tolist() for word in words]
        return min(groups, default=None), tables

    def _rows(self, term: Term, args: Sequence[Rows]) -> Rows:
        kind = _type(max(term.bits, *(arg.bits for arg in term.args)))
        if kind is object:
            args = [arg.astype(object, copy=False) for arg in args]
        first, number = args[0], int if kind is object else np.uint64
        if term.op in _UFUNCS:  # numpy, like terms, gives 0 for a shift by the width or more
            result = _UFUNCS[term.op](*args).astype(kind, copy=False)
        elif term.op == "extract":
            result = first >> number(term.value)
        elif term.op == "concat":
            result = args[-1]
            for part, rows in zip(term.args[-2::-1], args[-2::-1], strict=True):
                result = result << number(part.bits) | rows
        elif term.op == "sext":
            half = number(1 << term.args[0].bits - 1)
            result = (first ^ half) - half
        elif term.op == "ite":
            result = np.where(first, args[1], args[2])
        else:
            columns = zip(*(each.tolist() for each in np.broadcast_arrays(*args)), strict=True)
            result = np.array([terms.evaluate(term, row) for row in columns], kind)
        return (result & number(mask(term.bits))).astype(_type(term.bits), copy=False)


def _type(bits: int) -> Any:
    return np.uint64 if bits <= 64 else object


def _reach(term: Term, reaches: Sequence[Mapping[int, int]]) -> Reach:
    total: Reach = {}
    never_carries = term.op == "add" and not term.args[0].ones & term.args[1].ones
    is_bitwise, start = never_carries or term.op in ("and", "or", "xor"), 0
    for arg, reach in zip(term.args, reaches, strict=True):
        for group, bits in reach.items():
            if term.op == "concat":
                bits <<= start
            elif term.op == "extract":
                bits >>= term.value
            elif term.op == "sext":
                bits |= -(bits >> arg.bits - 1) << arg.bits
            elif not is_bitwise:
                bits = -(bits & -bits) if term.op in ("add", "sub", "mul") else -1
            if bits := bits & term.ones:  # a bit that is always 0 depends on nothing
                total[group] = total.get(group, 0) | bits
        start += arg.bits
    return total
