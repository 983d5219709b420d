"""ge_base_multiply gives kB, for every k below 2^255.

The sum k + OFFSET has 256 bits, read as signs. Each look-up is shown to depend on a few of them,
and to give their multiple of B for every pattern. From there on a point is a pair of unknowns
with a known multiple, and each kernel's formulas are matched with the group law.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from ct25519_proofs.engine.call import BYTES, SIGN, WORDS, Call, Run
from ct25519_proofs.engine.image import Image
from ct25519_proofs.engine.lookups import Lookups
from ct25519_proofs.kernels.field import ANY
from ct25519_proofs.operations.contracts import Callee, install, require
from ct25519_proofs.operations.kernels import KernelCall, by_formulas, use_kernels
from ct25519_proofs.operations.tables import COMBS, HALF, SIGNS, Combs, signed_sums
from ct25519_proofs.rfc import ed25519 as rfc
from ct25519_proofs.rfc.ed25519 import B, D, L, P
from ct_proofs.errors import UnprovedError
from ct_proofs.language import Number
from ct_proofs.logic.poly import ONE, Monomial, Poly
from ct_symbolic.terms import Term, binary, const, invert, plus, sign, split

OFFSET = (2**SIGNS - 1) * HALF % L  # so the sum of ±2^i/2, with plus for a set bit, is k
# What a look-up may give of its point.
PARTS: list[Callable[[Any, Any], Any]] = [
    lambda x, y: y + x,
    lambda x, y: y - x,
    lambda x, y: 2 * D * x * y,
    lambda x, y: x * y,
    lambda x, y: 2 * x * y,
    lambda x, y: 2 * x,
    lambda x, y: 2 * y,
]


class Point(NamedTuple):
    x: Poly
    y: Poly
    multiple: Counter[int]  # how often it holds each group's look-up


def doubling_fractions(x: Poly, y: Poly) -> tuple[tuple[Poly, Poly], tuple[Poly, Poly]]:
    """On the curve these are the fractions of the point's sum with itself: see mathematics.py."""
    return (2 * x * y, y**2 - x**2), (y**2 + x**2, 2 - y**2 + x**2)


class _Points:
    def __init__(self, call: Call, k: Term) -> None:
        self._call, self._field = call, call.field
        self._sums = split(plus(k, OFFSET), 64)
        self._signs = [
            call.unknowns.new(64, call.unknowns.sample(each), labels=SIGN) for each in self._sums
        ]
        self._sought = {call.unknowns.sample(each): i for i, each in enumerate(self._sums)}
        self._missing = set(self._sought.values())
        call.unknowns.assumptions += map(partial(binary, "eq"), self._signs, self._sums)
        self._points: dict[int, Point] = {}  # by the atom of either coordinate
        self._looked_up: dict[int, Point] = {}

    def cut(self, term: Term) -> Term:
        """Puts free signs in place of the words of k + OFFSET, wherever the code computes them."""
        if term.op != "add" or term.bits != 64 or (term.labels and not self._missing):
            return term
        index = self._sought.get(self._call.unknowns.sample(term))
        if index is None:
            return term
        # A word may differ from a partial sum only by a carry that the sample did not have.
        if self._call.solver.example([invert(binary("eq", term, self._sums[index]))]) is not None:
            return term
        self._missing.discard(index)
        return self._signs[index]

    @cached_property
    def _combs(self) -> Combs:
        """Those of the table that the code has read; the wrong ones could only fail the proof."""
        image, read = self._call.image, self._call.memory.constants_read
        for name, combs in COMBS.items():
            if name in image.named and image.named[name].start in read:
                return combs
        raise UnprovedError("it reads no table")

    @cached_property
    def _groups(self) -> list[list[int]]:
        combs = self._combs
        return [[t + j for t in teeth] for teeth in combs.teeth for j in range(combs.sums)]

    @cached_property
    def _lookups(self) -> Lookups:
        return Lookups(self._signs, self._groups)

    def tabulate(self, words: Sequence[Term], number: Number) -> Poly:
        group, tables = self._lookups.table(words)
        for limb, table in zip(number.limbs, tables, strict=True):
            require(max(table) <= limb.high, f"a limb of a look-up is above {limb.high:#x}")
        weights = [limb.weight for limb in number.limbs]
        values = [sum(map(int.__mul__, weights, row)) for row in zip(*tables, strict=True)]
        require(not number.below or max(values) < number.below, "a look-up is too large")
        if group is None:
            return Poly.of(values[0] % P)
        points = signed_sums(tuple(self._combs.teeth[group // self._combs.sums]))
        for part in PARTS:
            if all((part(*p) - value) % P == 0 for p, value in zip(points, values, strict=False)):
                if group not in self._looked_up:
                    self._looked_up[group] = self._new(Counter([group]))
                return self._field.reduced(part(*self._looked_up[group][:2]))
        raise UnprovedError(f"the look-up for signs {self._groups[group]} can be the wrong point")

    def __call__(self, kernel: KernelCall) -> Sequence[Poly]:
        if "_lookups" in vars(self) and not kernel.operation.startswith("fe_"):
            self._lookups.forget()
        sums: dict[tuple[Poly, ...], _Sum] = {}
        results = []
        for result in map(self._field.reduced, by_formulas(kernel)):
            points = self._points_in(result)
            if len(points) == 2 or (len(points) == 1 and "double" in kernel.operation):
                key = tuple(point.x for point in points)
                if key not in sums:
                    sums[key] = _Sum(
                        self._call, points, self._new(points[0].multiple + points[-1].multiple)
                    )
                result = sums[key].rewritten(result)
            results.append(result)
        return results

    def require_product(self, coordinates: list[Poly]) -> None:
        points = self._points_in(coordinates[0])
        is_point = len(points) == 1 and self._field.are_proportional(
            coordinates[::-1], [ONE, points[0].y, points[0].x]
        )
        require(is_point, "the result need not be a point")
        weights: Counter[int] = Counter()
        for group, signs in enumerate(self._groups):
            for bit, tooth in zip(signs, self._combs.teeth[group // self._combs.sums], strict=True):
                weights[bit] += points[0].multiple[group] * 2**tooth
        for bit in range(SIGNS):
            require(weights[bit] == 2**bit, f"sign {bit} counts {weights[bit]} times, not 2^{bit}")

    def _new(self, multiple: Counter[int]) -> Point:
        point = Point(self._field.unknown(), self._field.unknown(), multiple)
        self._points |= dict.fromkeys((point.x + point.y).variables(), point)
        return point

    def _points_in(self, poly: Poly) -> list[Point]:
        found = (self._points[atom] for atom in sorted(poly.variables()) if atom in self._points)
        return list({point.x: point for point in found}.values())


class _Sum:
    """Recognises the coordinates of a sum. The law is complete, so no denominator is zero."""

    def __init__(self, call: Call, operands: list[Point], total: Point) -> None:
        self._field = call.field
        fractions: Any = rfc.sum_fractions
        (nx, dx), (ny, dy) = (
            fractions(*(point[:2] for point in operands))
            if len(operands) == 2
            else doubling_fractions(*operands[0][:2])
        )
        x, y, _ = total
        # Each is its denominators times a function of the sum.
        shapes = [
            *[(nx, "x", x), (dx, "x", ONE), (ny, "y", y), (dy, "y", ONE)],
            *[(nx * dy, "xy", x), (ny * dx, "xy", y), (dx * dy, "xy", ONE), (nx * ny, "xy", x * y)],
            *[(ny * dx + nx * dy, "xy", y + x), (ny * dx - nx * dy, "xy", y - x)],
        ]
        self._shapes = {}
        for shape, denominators, function in shapes:
            constant, _, monic = self._field.factored(shape)
            self._shapes[monic] = denominators, function * pow(constant, -1, P)
        self._scales: dict[tuple[Monomial, str], Poly] = {}

    def rewritten(self, result: Poly) -> Poly:
        constant, scale, monic = self._field.factored(result)
        require(monic in self._shapes, "on these arguments its formulas are not the group law")
        denominators, function = self._shapes[monic]
        if (scale, denominators) not in self._scales:
            self._scales[scale, denominators] = self._field.nonzero()
        return constant * self._scales[scale, denominators] * function


def prove_base_multiplication(image: Image, backend: str) -> Iterator[Call]:
    call = Call(image, f"ct25519_{backend}_ge_base_multiply")
    k = call.number("k", 256, ones=2**255 - 1)
    points = _Points(call, k)
    call.machine.refine, call.field.tabulate = points.cut, points.tabulate
    use_kernels(call, points)
    r = call.writes("r", 96, WORDS)
    end = call.run(r, call.reads("k", k, BYTES))
    points.require_product(
        [call.field.value(call.words(end, r + at, 4), ANY) for at in (0, 32, 64)]
    )

    def holds(run: Run) -> bool:
        x, y, z = (run.read(r + at, 32) % P for at in (0, 32, 64))
        return z != 0 and [x, y] == [each * z % P for each in rfc.multiply(run.of(k), B)]

    call.confirm(holds, samples=3, special=[{k: 0}, {k: 2**255 - 1}])
    yield call


def use_base_multiplication(call: Call, backend: str) -> None:
    def multiply(callee: Callee) -> None:
        r, given = callee.pointer(0, 96, WORDS), callee.pointer(1, 32, BYTES)
        callee.apart([r], [given])
        k, field = callee.load(given), call.field
        call.require_equal(callee.state, sign(k), const(0, 1), "bit 255 of the scalar")
        scale, point = field.nonzero(), [field.unknown(), field.unknown()]
        samples = *rfc.multiply(call.unknowns.sample(k), B), 1
        for at, value, sample in zip((0, 32, 64), (*point, ONE), samples, strict=True):
            callee.store(r[at:], *field.element(ANY, scale * value, sample))
        callee.note("multiply", (k,), *point)

    install(call, f"ct25519_{backend}_ge_base_multiply", multiply)
