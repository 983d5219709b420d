"""The four-lane routines of impl/src/field/x86_64_avx2/vector.h."""

from collections.abc import Iterable

from ct25519_proofs.kernels.curve import completed_sum, extended, montgomery_step
from ct25519_proofs.kernels.field import ANY, TIGHT_BOUND, mod_p
from ct_proofs.language import (
    Change,
    Claims,
    Limb,
    Memory,
    Number,
    OneOf,
    reads,
    specification,
)
from ct_proofs.logic.poly import Poly

LANES = 4
LARGEST_LIMBS = [2**29 + 2**16 - 1] * 8 + [2**23 - 1]


def _element(offsets: Iterable[int]) -> Number:
    limbs = enumerate(zip(offsets, LARGEST_LIMBS, strict=True))
    return Number(tuple(Limb(offset, 2 ** (29 * i), high=high) for i, (offset, high) in limbs))


def _vectors(count: int) -> tuple[Number, ...]:
    """An array of fe4: all lanes of the first, then of the second, and so on."""
    first = _element(range(0, 288, 32))
    return tuple(first.moved(288 * i + 8 * lane) for i in range(count) for lane in range(LANES))


READ = Memory(before=_vectors(1), alignment=32)
WRITTEN = Memory(after=_vectors(1), alignment=32)
MASK = Number((Limb(0, 1, high=1, scale=2**64 - 1),))


@specification(r=WRITTEN, a=READ, b=READ, may_alias=True)
def fe4_mul(r: list[Poly], a: list[Poly], b: list[Poly]) -> Claims:
    """r ≡ ab (mod p) in each of four lanes, and the limb bounds are kept. Arguments may alias."""
    return mod_p(r, [x * y for x, y in zip(a, b, strict=True)])


@specification(r=WRITTEN, a=READ, may_alias=True)
def fe4_sqr(r: list[Poly], a: list[Poly]) -> Claims:
    """r ≡ a² (mod p) in each of four lanes, and the limb bounds are kept. Arguments may alias."""
    return mod_p(r, [x * x for x in a])


@specification(
    p=Memory(_vectors(4), _vectors(4), alignment=32), q=Memory(_vectors(3), alignment=32)
)
def ge4_add_niels(p: Change, q: list[Poly]) -> Claims:
    """In each of four lanes, the point (y + x, y − x, t, 2z) becomes its Edwards sum with an
    affine q (mod p). The limb bounds are kept, so the addition may be repeated."""
    for lane in range(LANES):
        x, y, z, t = extended(completed_sum(p.before[lane::LANES], *q[lane::LANES]))
        yield from mod_p(p.after[lane::LANES], [y + x, y - x, t, 2 * z])


@specification(
    state=Memory(_vectors(1), _vectors(1), alignment=32),
    x1=reads(ANY),
    swap=OneOf((0, 1)),
    marks_below=TIGHT_BOUND,
)
def ladder_step_across(state: Change, x1: Poly, swap: int) -> Claims:
    """The lanes (x2 + z2, z2 − x2, x3 + z3, z3 − x3) take one step of RFC 7748's ladder (mod p),
    with x2 and z2 both scaled by 4. The limb bounds are kept, so the step may be repeated."""
    a, minus_b, c, minus_d = state.before
    x2, z2, x3, z3 = montgomery_step([a, -minus_b, c, -minus_d], x1, swap)
    return mod_p(state.after, [4 * (x2 + z2), 4 * (z2 - x2), x3 + z3, z3 - x3])


@specification(
    state=Memory(_vectors(4), _vectors(4), alignment=32),
    x1=READ,
    swaps=Memory(tuple(MASK.moved(8 * lane) for lane in range(LANES))),
)
def ladder_step_four(state: Change, x1: list[Poly], swaps: list[Poly]) -> Claims:
    """In each of four lanes, (x2 + z2, z2 − x2, x3 + z3, z3 − x3) takes one step of RFC 7748's
    ladder (mod p). The limb bounds are kept, so the step may be repeated."""
    for lane in range(LANES):
        a, minus_b, c, minus_d = state.before[lane::LANES]
        x2, z2, x3, z3 = montgomery_step([a, -minus_b, c, -minus_d], x1[lane], swaps[lane])
        yield from mod_p(state.after[lane::LANES], [x2 + z2, z2 - x2, x3 + z3, z3 - x3])
