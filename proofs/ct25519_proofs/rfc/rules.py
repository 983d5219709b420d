"""What each rule set of ct25519.h refuses from the encodings alone, and its equation."""

from functools import cache
from itertools import count

from ct25519_proofs.rfc.ed25519 import NEUTRAL, B, L, P, add, decode, hash_to_scalar, multiply

DEFAULT, ZIP215, OPENSSL, LIBSODIUM = RULES = range(4)
COFACTORED = (DEFAULT, ZIP215)


@cache
def small_order_ys() -> list[int]:
    """Of the multiples of a point of order 8."""
    torsion = (multiply(L, point) for point in map(decode, count(2)) if point)
    generator = next(point for point in torsion if multiply(4, point) != NEUTRAL)
    return sorted({multiply(i, generator)[1] for i in range(8)})


def non_canonical(encoding: int) -> bool:
    """RFC 8032, 5.1.3: y is not reduced, or x is 0 and has a sign."""
    y = encoding & 2**255 - 1
    return (y >= P) | ((y == 1) | (y == P - 1)) & (encoding >> 255 == 1)


def small_order(encoding: int) -> bool:
    y, found = encoding & 2**255 - 1, False
    for each in small_order_ys():
        found = (y == each) | (y == each + P) | found
    return found


def refuses(rules: int, a: int, r: int, s: int) -> bool:
    refused = s >= L
    if rules in (DEFAULT, LIBSODIUM):
        refused |= non_canonical(a) | small_order(a)
    if rules != ZIP215:
        refused |= non_canonical(r)
    if rules == LIBSODIUM:
        refused |= small_order(r)
    return refused


def equation_holds(a: int, r: int, s: int, k: int, cofactored: bool) -> bool:
    key, commitment, factor = decode(a), decode(r), 8 if cofactored else 1
    if not key or not commitment:
        return False
    return multiply(factor * s, B) == multiply(factor, add(commitment, multiply(k, key)))


def verify(rules: int, a: int, r: int, s: int, message: bytes) -> bool:
    if rules not in RULES or refuses(rules, a, r, s):
        return False
    return equation_holds(a, r, s, hash_to_scalar(r, a, message=message), rules in COFACTORED)
