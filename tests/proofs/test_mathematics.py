"""The specifications and the divstep argument, against the textbook definitions."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ct25519_proofs import polygon
from ct25519_proofs.kernels import curve
from ct25519_proofs.kernels.field import P
from ct_proofs.errors import ProofError

D = -121665 * pow(121666, -1, P) % P
BASE = 0x216936D3CD6E53FEC0A4E231FDD6DC5C692CC7609525A7B2C9562D608F25D51A, 4 * pow(5, -1, P) % P
scales = st.integers(1, P - 1)


def over(a, b):
    return a * pow(b, -1, P) % P


def add(p, q):
    (x1, y1), (x2, y2) = p, q
    t = D * x1 * x2 * y1 * y2
    return over(x1 * y2 + x2 * y1, 1 + t), over(y1 * y2 + x1 * x2, 1 - t)


MULTIPLES = [(0, 1)]
for _ in range(20):
    MULTIPLES.append(add(MULTIPLES[-1], BASE))


def affine(completed):
    x, y, z, t = curve.extended(completed)
    assert (x * y - z * t) % P == 0
    return over(x, z), over(y, z)


@given(st.integers(5, 10), st.integers(0, 5), scales, scales)
def test_the_edwards_formulas_are_the_group_law(m, n, z1, z2):
    (x1, y1), (x2, y2) = MULTIPLES[m], MULTIPLES[n]
    p = [x1 * z1, y1 * z1, z1, x1 * y1 * z1]
    niels = [y2 + x2, y2 - x2, 2 * D * x2 * y2]
    assert affine(curve.edwards_double(p[:3])) == MULTIPLES[2 * m]
    for q in niels, [z2 * value for value in (*niels, 2)]:
        assert affine(curve.edwards_sum(p, *q)) == MULTIPLES[m + n]
        assert affine(curve.edwards_difference(p, q)) == MULTIPLES[m - n]


@given(st.integers(1, 9), st.integers(0, 1), scales, scales)
def test_the_ladder_step_doubles_and_adds(n, swap, z2, z3):
    def u(multiple):
        return over(1 + MULTIPLES[multiple][1], 1 - MULTIPLES[multiple][1])

    sums = curve.butterflies([u(n) * z2, z2, u(n + 1) * z3, z3])
    x2, z2, x3, z3 = curve.montgomery_step(sums, u(1), swap)
    assert (over(x2, z2), over(x3, z3)) == (u(2 * (n + swap)), u(2 * n + 1))


def divstep(delta, f, g):
    return (
        (-delta, g, (g - f) // 2) if g & 1 and delta >= 0 else (delta + 1, f, (g + g % 2 * f) // 2)
    )


@given(st.integers(-999, 999), st.integers(-999, 999), st.integers(0, 5))
def test_a_phase_is_what_divsteps_do(f, g, k):
    f, g = 2 * f + 1, (2 * g + 1) << k
    state = 0, f, g
    for _ in range(2 * k + 1):
        state = divstep(*state)
    assert state[0] == 0
    assert state[1:] in [polygon.phase((Fraction(f), Fraction(g)), k, t) for t in range(2**k)]


@pytest.fixture(scope="module")
def vertices():
    return polygon.find_polygon()


def test_the_bound_holds_for_all_small_inputs(vertices):
    steps = polygon.steps_needed(vertices, polygon.RATE, 127)
    for state in ((0, f, g) for f in range(1, 128, 2) for g in range(f + 1)):
        for _ in range(steps):
            state = divstep(*state)
        assert state[2] == 0


def test_a_polygon_that_is_not_invariant_is_refused(vertices):
    square = [(Fraction(f), Fraction(g)) for f in (-1, 1) for g in (-1, 1)]
    for shape, rate, message in [
        (square, polygon.RATE, "not invariant"),
        (vertices, Fraction(74, 100), "not invariant"),
        ([(f / 2, g / 2) for f, g in vertices], polygon.RATE, "every start"),
        (vertices, Fraction(7, 10), "the rate"),
    ]:
        with pytest.raises(ProofError, match=message):
            polygon.steps_needed(shape, rate, P)
