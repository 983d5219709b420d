"""The point formulas of impl/src/field/formulas.h."""

from functools import partial

from ct25519_proofs.kernels.field import ANY, TIGHT, TIGHT_BOUND, mod_p
from ct_proofs import language
from ct_proofs.language import (
    Change,
    Claims,
    OneOf,
    reads,
    updates,
    writes,
)
from ct_proofs.logic.poly import Poly

# Sums of products leave out a carry, which needs the products to be tight.
specification = partial(language.specification, marks_below=TIGHT_BOUND)
Point = list[Poly]
THREE, FOUR = [ANY] * 3, [ANY] * 4


def extended(completed: Point) -> Point:
    x, y, z, t = completed
    return [x * t, y * z, z * t, x * y]


def edwards_double(p: Point) -> Point:
    x, y, z = p
    return [2 * x * y, y**2 + x**2, y**2 - x**2, 2 * z**2 - (y**2 - x**2)]


def completed_sum(p: Point, y_plus_x: Poly, y_minus_x: Poly, t2d: Poly) -> Point:
    """By Hisil, Wong, Carter and Dawson, for p as (y + x, y − x, t, 2z times the other z)."""
    b, a, c, d = p[0] * y_plus_x, p[1] * y_minus_x, p[2] * t2d, p[3]
    return [b - a, b + a, d + c, d - c]


def edwards_sum(p: Point, y_plus_x: Poly, y_minus_x: Poly, t2d: Poly, z2: Poly | int = 2) -> Point:
    """Like the double, a completed point (x/z, y/t)."""
    x, y, z, t = p
    return completed_sum([y + x, y - x, t, z * z2], y_plus_x, y_minus_x, t2d)


def edwards_difference(p: Point, q: Point) -> Point:
    y_plus_x, y_minus_x, t2d, *z2 = q
    return edwards_sum(p, y_minus_x, y_plus_x, -t2d, *z2)


def butterflies(state: Point) -> Point:
    x2, z2, x3, z3 = state
    return [x2 + z2, x2 - z2, x3 + z3, x3 - z3]


def montgomery_step(sums: Point, x1: Poly, swap: Poly | int) -> Point:
    """RFC 7748, section 5, from its (A, B, C, D) to its (x2, z2, x3, z3); `swap` is 0 or 1."""

    def step(a: Poly, b: Poly, c: Poly, d: Poly) -> Point:
        aa, bb, da, cb = a * a, b * b, d * a, c * b
        e = aa - bb
        return [aa * bb, e * (aa + 121665 * e), (da + cb) ** 2, x1 * (da - cb) ** 2]

    pairs = zip(step(*sums), step(*sums[2:], *sums[:2]), strict=True)
    return [(1 - swap) * plain + swap * swapped for plain, swapped in pairs]


@specification(r=writes(*FOUR), p=reads(*THREE))
def ge_double(r: Point, p: Point) -> Claims:
    """r ≡ the Edwards doubling formula of p (mod p), for all 256-bit coordinates."""
    return mod_p(r, edwards_double(p))


@specification(r=writes(*FOUR), p=reads(*FOUR), q=reads(*THREE))
def ge_add_niels(r: Point, p: Point, q: Point) -> Claims:
    """r ≡ the Edwards addition formula for an affine q (mod p), for all 256-bit coordinates."""
    return mod_p(r, edwards_sum(p, *q))


@specification(r=writes(*FOUR), p=reads(*FOUR), q=reads(*THREE))
def ge_sub_niels(r: Point, p: Point, q: Point) -> Claims:
    """r ≡ the Edwards addition formula for an affine −q (mod p), for all 256-bit coordinates."""
    return mod_p(r, edwards_difference(p, q))


@specification(r=writes(*FOUR), p=reads(*FOUR), q=reads(*FOUR))
def ge_add_cached(r: Point, p: Point, q: Point) -> Claims:
    """r ≡ the Edwards addition formula for q (mod p), for all 256-bit coordinates."""
    return mod_p(r, edwards_sum(p, *q))


@specification(r=writes(*FOUR), p=reads(*FOUR), q=reads(*FOUR))
def ge_sub_cached(r: Point, p: Point, q: Point) -> Claims:
    """r ≡ the Edwards addition formula for −q (mod p), for all 256-bit coordinates."""
    return mod_p(r, edwards_difference(p, q))


@specification(r=writes(*[TIGHT] * 3), p=reads(*FOUR))
def ge_to_projective(r: Point, p: Point) -> Claims:
    """r ≡ (xt, yz, zt) (mod p), each below 2^255 + 2^200, for all 256-bit x, y, z and t."""
    return mod_p(r, extended(p)[:3])


@specification(r=writes(*[TIGHT] * 4), p=reads(*FOUR))
def ge_to_extended(r: Point, p: Point) -> Claims:
    """r ≡ (xt, yz, zt, xy) (mod p), each below 2^255 + 2^200, for all 256-bit x, y, z and t."""
    return mod_p(r, extended(p))


@specification(state=updates(*[TIGHT] * 4), x1=reads(ANY), swap=OneOf((0, 1)))
def ladder_step(state: Change, x1: Poly, swap: int) -> Claims:
    """The state takes one step of RFC 7748's ladder (mod p), after a swap if asked.
    Coordinates below 2^255 + 2^200 stay so, so the step may be repeated."""
    return mod_p(state.after, montgomery_step(butterflies(state.before), x1, swap))
