"""The routines of lanes.h and held.h in impl/src/field/x86_64_ifma."""

from collections.abc import Iterator

from ct25519_proofs.kernels.curve import (
    Point,
    butterflies,
    edwards_double,
    edwards_sum,
    extended,
    montgomery_step,
)
from ct25519_proofs.kernels.field import P, mod_p
from ct_proofs.language import (
    VECTOR_BYTES,
    Change,
    Claims,
    Limb,
    Memory,
    Number,
    OneOf,
    specification,
)
from ct_proofs.logic.facts import Fact
from ct_proofs.logic.poly import Poly

LANES = 8
LIMBS, COLUMNS = 2**52 - 1, 2**60 - 1  # the largest word of each form
FIRST_NEGATED, SECOND_NEGATED = 1 << 2, 1 << 6


def _vectors(largest: int, count: int = 1, lanes: int = LANES) -> tuple[Number, ...]:
    """An array of fe8: all lanes of the first, then of the second, and so on."""
    first = Number(tuple(Limb(VECTOR_BYTES * i, 2 ** (51 * i), high=largest) for i in range(5)))
    size = 5 * VECTOR_BYTES
    return tuple(first.moved(size * i + 8 * lane) for i in range(count) for lane in range(lanes))


def _stored(before: tuple[Number, ...] = (), after: tuple[Number, ...] = ()) -> Memory:
    return Memory(before, after, alignment=VECTOR_BYTES)


def _first_held(lanes: int, before: int, after: int) -> Memory:
    return Memory(_vectors(before, lanes=lanes), _vectors(after, lanes=lanes), first_register=0)


def _second_held(lanes: int) -> Memory:
    return Memory(_vectors(LIMBS, lanes=lanes), first_register=5)


def _products(a: list[Poly], b: list[Poly]) -> list[Poly]:
    return [x * y for x, y in zip(a, b, strict=True)]


def _exchange_t_and_z(point: Point) -> Point:
    """These routines keep (x, y, t, z), where the formulas have (x, y, z, t)."""
    x, y, third, fourth = point
    return [x, y, fourth, third]


def _points(lanes: list[Poly]) -> list[Point]:
    return [lanes[start : start + 4] for start in range(0, len(lanes), 4)]


def _doublings(p: Change) -> Iterator[Fact]:
    for (x, y, _, z), after in zip(_points(p.before), _points(p.after), strict=True):
        # RFC 8032 has every coordinate with the other sign, which is the same point.
        double = [-coordinate for coordinate in extended(edwards_double([x, y, z]))]
        yield from mod_p(_exchange_t_and_z(after), double)


def _additions(p: Change, q: list[Poly], negated: int) -> Iterator[Fact]:
    sides = zip(_points(p.before), _points(q), _points(p.after), strict=True)
    for (before, addend, after), bit in zip(sides, (FIRST_NEGATED, SECOND_NEGATED), strict=False):
        y_minus_x, y_plus_x, t2d, z2 = addend
        signed = -t2d if negated & bit else t2d
        total = edwards_sum(_exchange_t_and_z(before), y_plus_x, y_minus_x, signed, z2)
        yield from mod_p(_exchange_t_and_z(after), extended(total))


READ, WRITTEN = _stored(before=_vectors(LIMBS)), _stored(after=_vectors(LIMBS))
BITS = tuple(Number((Limb(8 * lane, 1, high=1),)) for lane in range(LANES))


@specification(r=WRITTEN, a=READ, b=READ, may_alias=True)
def fe8_mul(r: list[Poly], a: list[Poly], b: list[Poly]) -> Claims:
    """r ≡ ab (mod p) in each of eight lanes, and limbs stay below 2^52. Arguments may alias."""
    return mod_p(r, _products(a, b))


@specification(r=WRITTEN, a=READ, may_alias=True)
def fe8_sqr(r: list[Poly], a: list[Poly]) -> Claims:
    """r ≡ a² (mod p) in each of eight lanes, and limbs stay below 2^52. Arguments may alias."""
    return mod_p(r, _products(a, a))


@specification(p=_stored(_vectors(COLUMNS, 4), _vectors(COLUMNS, 4)), q=_stored(_vectors(LIMBS, 3)))
def ge8_add_niels(p: Change, q: list[Poly]) -> Claims:
    """In each of eight lanes, the point (x, y, t, z) becomes its Edwards sum with an affine q
    (mod p). Columns stay below 2^60, so the addition may be repeated."""
    for lane in range(LANES):
        total = edwards_sum(_exchange_t_and_z(p.before[lane::LANES]), *q[lane::LANES])
        yield from mod_p(_exchange_t_and_z(p.after[lane::LANES]), extended(total))


@specification(state=_stored(_vectors(LIMBS, 4), _vectors(LIMBS, 4)), x1=READ, swaps=_stored(BITS))
def ladder_step_eight(state: Change, x1: list[Poly], swaps: list[Poly]) -> Claims:
    """In each of eight lanes, (x2 + z2, x2 − z2, x3 + z3, x3 − z3) takes one step of RFC 7748's
    ladder (mod p). Limbs stay below 2^52, so the step may be repeated."""
    for lane in range(LANES):
        after = montgomery_step(state.before[lane::LANES], x1[lane], swaps[lane])
        yield from mod_p(state.after[lane::LANES], butterflies(after))


@specification(a=_first_held(4, LIMBS, LIMBS))
def held4_sqr(a: Change) -> Claims:
    """a becomes a² (mod p) in each of four lanes, and limbs stay below 2^52."""
    return mod_p(a.after, _products(a.before, a.before))


@specification(a=_first_held(4, LIMBS, LIMBS), b=_second_held(4))
def held4_mul(a: Change, b: list[Poly]) -> Claims:
    """a becomes ab (mod p) in each of four lanes, and limbs stay below 2^52."""
    return mod_p(a.after, _products(a.before, b))


@specification(p=_first_held(4, COLUMNS, COLUMNS))
def held4_double(p: Change) -> Claims:
    """The lanes (x, y, t, z) become their Edwards double (mod p). Columns stay below 2^60."""
    return _doublings(p)


@specification(p=_first_held(8, COLUMNS, COLUMNS))
def held8_double(p: Change) -> Claims:
    """Each of two points (x, y, t, z) becomes its Edwards double (mod p). Columns stay below
    2^60."""
    return _doublings(p)


@specification(
    p=_first_held(4, COLUMNS, COLUMNS), q=_second_held(4), negated=OneOf((0, FIRST_NEGATED))
)
def held4_add(p: Change, q: list[Poly], negated: int) -> Claims:
    """The lanes (x, y, t, z) become their Edwards sum with (y − x, y + x, ±2dt, 2z) (mod p).
    Columns stay below 2^60."""
    return _additions(p, q, negated)


@specification(
    p=_first_held(8, COLUMNS, COLUMNS),
    q=_second_held(8),
    negated=OneOf((0, FIRST_NEGATED, SECOND_NEGATED, FIRST_NEGATED | SECOND_NEGATED)),
)
def held8_add(p: Change, q: list[Poly], negated: int) -> Claims:
    """Each of two points (x, y, t, z) becomes its Edwards sum with a (y − x, y + x, ±2dt, 2z)
    (mod p). Columns stay below 2^60."""
    return _additions(p, q, negated)


@specification(p=_first_held(8, COLUMNS, LIMBS))
def held8_to_addend(p: Change) -> Claims:
    """Each of two points (x, y, t, z) becomes 121666 (y − x, y + x, 2dt, 2z) (mod p), in limbs
    below 2^52."""
    d = -121665 * pow(121666, -1, P)
    for (x, y, t, z), after in zip(_points(p.before), _points(p.after), strict=True):
        yield from mod_p(after, [121666 * part for part in (y - x, y + x, 2 * d * t, 2 * z)])


def _lanes_of_ladder(state: Point, x1: Poly, swap: int) -> list[Poly]:
    """(x2, z2, x3, z3), then x1 times point 3, then a copy of the point that is to be doubled."""
    return [*state, x1 * state[2], x1 * state[3], *state[2 * swap : 2 * swap + 2]]


def _step_on_any_lanes(lanes: list[Poly], swap: int, next_swap: int) -> list[Poly]:
    """What held8_ladder_step computes, whether or not the lanes are those of a ladder."""
    a, b, c, d = butterflies(lanes[:4])
    c_multiple, d_multiple, a_copy, b_copy = butterflies(lanes[4:])
    plus, minus = d * a + c * b, d * a - c * b
    plus_multiple, minus_multiple = d_multiple * a + c_multiple * b, d_multiple * a - c_multiple * b
    a, b = (c, d) if swap else (a, b)
    double = [a**2 * b**2, (a**2 - b**2) * (121666 * a_copy * a - 121665 * b_copy * b)]
    total = [plus**2, minus * minus_multiple]
    multiples = [plus * plus_multiple, minus_multiple**2]
    return [*double, *total, *multiples, *(total if next_swap else double)]


@specification(state=_first_held(8, COLUMNS, COLUMNS), swaps=OneOf((0, 1, 2, 3)))
def held8_ladder_step(state: Change, swaps: int) -> Claims:
    """Lanes that hold (x2, z2, x3, z3, x1 x3, x1 z3) and a copy of the point to be doubled take one
    step of RFC 7748's ladder (mod p). They have that form again, and columns stay below 2^60, so
    the step may be repeated."""
    swap, next_swap = divmod(swaps, 2)
    yield from mod_p(state.after, _step_on_any_lanes(state.before, swap, next_swap))

    # On a ladder's lanes that formula is RFC 7748's. Any five inputs serve as the unknowns.
    *before, x1 = state.before[:5]
    after = montgomery_step(butterflies(before), x1, swap)
    computed = _step_on_any_lanes(_lanes_of_ladder(before, x1, swap), swap, next_swap)
    yield from mod_p(computed, _lanes_of_ladder(after, x1, next_swap))
