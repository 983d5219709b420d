"""The lemmas that the proofs of inversion and of doubling use. None is about machine code."""

from collections.abc import Iterator
from typing import Any

import z3

from ct25519_proofs.kernels.divstep import step
from ct25519_proofs.operations.base import doubling_fractions
from ct25519_proofs.operations.contracts import require
from ct25519_proofs.operations.inversion import RUN
from ct25519_proofs.rfc import ed25519
from ct_proofs.logic.poly import Poly


def _kernel_step(delta: Any, f: Any, g: Any, odd: bool) -> tuple[Any, Any, Any]:
    return step(delta, f, g, z3.BoolVal(odd), z3.And(odd, delta >= 0), z3.If, lambda n: n / 2)


def _size(n: Any) -> Any:
    return z3.If(n < 0, -n, n)


def _same(a: tuple[Any, ...], b: tuple[Any, ...]) -> Any:
    return z3.And(*(x == y for x, y in zip(a, b, strict=True)))


def _divstep_lemmas(odd: bool) -> Iterator[tuple[str, Any]]:
    delta, a, b, m, n, bound, u, v, q, r = z3.Ints("delta a b m n bound u v q r")
    f, g, swaps = 2 * a + 1, 2 * b + int(odd), z3.And(odd, delta >= 0)
    after = next_delta, next_f, next_g = _kernel_step(delta, f, g, odd)

    def linear(x: Any, y: Any) -> tuple[Any, Any]:
        """Twice what a step makes of a pair."""
        return z3.If(swaps, 2 * y, 2 * x), z3.If(swaps, y - x, y + int(odd) * x)

    is_divstep = _same(
        (next_delta, 2 * next_f, 2 * next_g), (z3.If(swaps, -delta, delta + 1), *linear(f, g))
    )
    is_within = z3.And(_size(f) <= bound, _size(g) <= bound)
    stays = z3.Implies(is_within, z3.And(_size(next_f) <= bound, _size(next_g) <= bound))
    yield (
        "1: a step is a divstep, and keeps f odd and both bounded",
        z3.And(is_divstep, stays, next_f % 2 == 1),
    )

    negated = _kernel_step(delta, -f, -g, odd)
    yield "2: −f and −g take the same steps", _same(negated, (next_delta, -next_f, -next_g))

    for bits in range(RUN):
        other = _kernel_step(delta, f + 2 ** (bits + 1) * m, g + 2 ** (bits + 1) * n, odd)
        moved = (x + 2**bits * y for x, y in zip(after[1:], linear(m, n), strict=True))
        yield "3: a step uses up one low bit", _same(other, (next_delta, *moved))

    def rows_within(u: Any, v: Any, q: Any, r: Any, most: Any) -> Any:
        return z3.And(
            _size(u) + _size(v) <= most, _size(q) + _size(r) <= most, u > -most, q > -most
        )

    (next_u, next_q), (next_v, next_r) = linear(u, q), linear(v, r)
    grows = z3.Implies(
        rows_within(u, v, q, r, bound), rows_within(next_u, next_v, next_q, next_r, 2 * bound)
    )
    yield "4: after n steps, rows are within 2^n, and u and q above −2^n", grows


def prove_lemmas() -> None:
    for name, lemma in (*_divstep_lemmas(False), *_divstep_lemmas(True)):
        solver = z3.Solver()
        solver.add(z3.Not(lemma))
        require(solver.check() == z3.unsat, f"found no proof of lemma {name}")

    point: Any = Poly.variable(0), Poly.variable(1)
    (nx, dx), (ny, dy) = ed25519.sum_fractions(point, point)
    curve = ed25519.curve(point)
    is_double = doubling_fractions(*point) == ((nx, dx + curve), (ny, dy - curve))  # type: ignore[comparison-overlap]
    require(is_double, "on the curve, the doubling formula is not the sum")
