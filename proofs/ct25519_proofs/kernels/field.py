"""The operations of impl/src/field/field.h."""

from ct_proofs.language import Claims, limbs, reads, specification, writes
from ct_proofs.logic.facts import Fact, congruent
from ct_proofs.logic.poly import Poly

P = 2**255 - 19
TIGHT_BOUND = 2**255 + 2**200

ANY = limbs(4)
TIGHT = limbs(4, below=TIGHT_BOUND)


def mod_p(results: list[Poly], expected: list[Poly]) -> list[Fact]:
    return [congruent(*pair, P) for pair in zip(results, expected, strict=True)]


@specification(r=writes(ANY), a=reads(ANY), b=reads(ANY), may_alias=True)
def fe_add(r: Poly, a: Poly, b: Poly) -> Claims:
    """r ≡ a + b (mod p), for all 256-bit a and b. Arguments may alias."""
    return [congruent(r, a + b, P)]


@specification(r=writes(ANY), a=reads(ANY), b=reads(ANY), may_alias=True)
def fe_sub(r: Poly, a: Poly, b: Poly) -> Claims:
    """r ≡ a − b (mod p), for all 256-bit a and b. Arguments may alias."""
    return [congruent(r, a - b, P)]


@specification(r=writes(TIGHT), a=reads(ANY), b=reads(ANY), may_alias=True)
def fe_mul(r: Poly, a: Poly, b: Poly) -> Claims:
    """r ≡ ab (mod p) and r < 2^255 + 2^200, for all 256-bit a and b. Arguments may alias."""
    return [congruent(r, a * b, P)]


@specification(r=writes(TIGHT), a=reads(ANY), may_alias=True)
def fe_sqr(r: Poly, a: Poly) -> Claims:
    """r ≡ a² (mod p) and r < 2^255 + 2^200, for every 256-bit a. Arguments may alias."""
    return [congruent(r, a * a, P)]
