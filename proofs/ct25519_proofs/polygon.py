"""How many divsteps bring g to zero, for every odd f and 0 ≤ g ≤ f ≤ p, from δ = 1/2.

While g is not zero, δ returns to 1/2 after each phase of 2k + 1 steps: k halvings of an even g,
a swap, and k steps that each add f or not. The phase takes (f, g) to

    (g / 2^k, ((2t + 1) g / 2^k - f) / 2^(k + 1))      for some t in [0, 2^k).

A convex polygon S that every phase maps into λ^(2k + 1) S holds the state, scaled by p λ^n, at
each step n where a phase ends. f is odd, so this cannot go on once that scale is too small for
|f| ≥ 1. Finding S is untrusted; `steps_needed` checks it in exact arithmetic.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count, pairwise
from math import lcm
from typing import TypeVar

from ct_proofs.errors import ProofError

Point = tuple[Fraction, Fraction]
Number = TypeVar("Number", int, Fraction)

RATE = Fraction(74_022, 100_000)  # λ, a little above the best that there is
START = [(Fraction(f), Fraction(g)) for f, g in ((0, 0), (1, 0), (1, 1))]
GRID = 2**24
MOST_ROUNDS = 200
LONGEST_PHASE = 200


def phase(point: Point, k: int, t: int) -> Point:
    f, g = point
    return g / 2**k, ((2 * t + 1) * g / 2**k - f) / 2 ** (k + 1)


def _images(polygon: list[Point], k: int, rate: Fraction) -> Iterator[Point]:
    """The image is affine in t and linear in the point, so the extremes of both are enough."""
    scale = rate ** (2 * k + 1)
    for t in {0, 2**k - 1}:
        for point in polygon:
            f, g = phase(point, k, t)
            yield f / scale, g / scale


def _turn(a: tuple[Number, Number], b: tuple[Number, Number], c: tuple[Number, Number]) -> Number:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _hull(points: list[Point]) -> list[Point]:
    """Anticlockwise, by Andrew's monotone chain. Whole numbers are faster than fractions."""
    scale = lcm(*(part.denominator for point in points for part in point))
    whole = sorted({(int(f * scale), int(g * scale)) for f, g in points})
    hull: list[tuple[int, int]] = []
    for ordered in whole, whole[::-1]:
        chain: list[tuple[int, int]] = []
        for point in ordered:
            while len(chain) > 1 and _turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        hull += chain[:-1]
    return [(Fraction(f, scale), Fraction(g, scale)) for f, g in hull]


def _inside(polygon: list[Point], point: Point) -> bool:
    return all(_turn(a, b, point) >= 0 for a, b in pairwise([*polygon, polygon[0]]))


def find_polygon(rate: Fraction = RATE) -> list[Point]:
    """Adds images until none is new. Each is moved outwards a little, so that this ends."""
    polygon = _hull(START + [(-f, -g) for f, g in START])
    outwards = GRID + GRID // 2**16
    for _ in range(MOST_ROUNDS):
        images = [image for k in range(4) for image in _images(polygon, k, rate)]
        outside = set(_hull(polygon + images)) - set(polygon)
        if not outside:
            return polygon
        moved = [(round(f * outwards), round(g * outwards)) for f, g in outside]
        polygon = _hull(polygon + [(Fraction(f, GRID), Fraction(g, GRID)) for f, g in moved])
    raise ProofError("found no invariant polygon for divstep")


def steps_needed(vertices: list[Point], rate: Fraction, largest_f: int) -> int:
    """A number of steps after which g is zero, if the polygon is invariant."""
    polygon = _hull(vertices)
    if not (Fraction(1, 2) <= rate**2 < 1 and rate > 0 and len(polygon) > 2):
        raise ProofError("the rate must be between √½ and 1, and the polygon not flat")
    if not all(_inside(polygon, point) for point in START):
        raise ProofError("the polygon does not hold every start")
    width, height = (max(abs(point[axis]) for point in polygon) for axis in (0, 1))
    for k in range(LONGEST_PHASE):
        # This box holds the images of phase k, and it shrinks as k grows.
        scale = 2**k * rate ** (2 * k + 1)
        f, g = height / scale, (height + width / 2) / scale
        if all(_inside(polygon, (a, b)) for a in (f, -f) for b in (g, -g)):
            break
        if _hull([*polygon, *_images(polygon, k, rate)]) != polygon:
            raise ProofError(f"the polygon is not invariant under phases of {2 * k + 1} steps")
    else:
        raise ProofError("the polygon is not invariant under long phases")
    # If g ≠ 0 after n steps, then either a phase ends there, with |g| ≥ 1, or one ends later.
    return next(n for n in count() if largest_f * rate**n * max(height, rate * width) < 1)
