"""The inversion kernels of impl/src/divstep.h."""

import re
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

from ct25519_proofs.kernels.field import P
from ct_proofs.errors import ProofError
from ct_proofs.language import (
    Change,
    Claims,
    Lemma,
    Limb,
    Number,
    Rounds,
    Signed,
    reads,
    specification,
    updates,
)
from ct_proofs.logic.facts import Fact, at_most, congruent, equal
from ct_proofs.logic.poly import ZERO, Poly

HEADER = Path(__file__).resolve().parents[3] / "impl" / "src" / "divstep.h"
BIAS = 2**63  # δ is stored with this added


def header_constant(name: str) -> int:
    values = re.findall(rf"(?m)^#define {name} ([1-9]\d*)\s*(?:/\*.*)?$", HEADER.read_text())
    if len(values) != 1:
        raise ProofError(f"{HEADER} must define {name} once, as a decimal number")
    return int(values[0])


def steps_taken() -> int:
    """How many divsteps one inversion takes."""
    runs = header_constant("DIVSTEP_RUNS_PER_ROUND") * header_constant("DIVSTEP_ROUNDS")
    return header_constant("DIVSTEP_RUN") * runs


def _signed(low: int, high: int) -> Number:
    return Number((Limb(0, 1, low, high),))


def _within(value: Poly, bound: int) -> list[Fact]:
    return [at_most(-bound, value), at_most(value, bound - 1)]


def _biased(bound: int) -> Number:
    return Number((Limb(0, 1, BIAS - bound, BIAS + bound - 1),))


DELTA = updates(_biased(2**32), into=[_biased(2**33)])
WORD = Signed(-(2**62), 2**62 - 1)


def step(
    delta: Any,
    f: Any,
    g: Any,
    odd: Any,
    swap: Any,
    select: Callable[..., Any],
    half: Callable[[Any], Any],
) -> tuple[Any, Any, Any]:
    """The next δ, f and g. `odd` is g's low bit, and `swap` is set if δ ≥ 0 as well."""
    # Where f and g are odd, halving drops this 1 again. The kernels need it to carry.
    twice_g = g + select(swap, -f, select(odd, f + 1, 0 * f))
    return select(swap, -delta, delta + 1), select(swap, g, f), half(twice_g)


def _run(before: list[Poly], after: list[Poly], rounds: Rounds) -> Claims:
    """The states before and after are each δ with its bias, f and g."""
    words, states = rounds
    if [len(marked) for marked in states] != [3] * (header_constant("DIVSTEP_RUN") + 1):
        raise ProofError("`proof_state delta, f, g` must come first, and after each of the steps")

    def values(marked: list[Poly]) -> list[Poly]:
        return [marked[0] - BIAS, words.signed(marked[1], 64), words.signed(marked[2], 64)]

    for marked, (biased, f, g) in (states[0], before), (states[-1], after):
        yield from (equal(a, b) for a, b in zip(values(marked), [biased - BIAS, f, g], strict=True))

    for count, (old, new) in enumerate(pairwise(states)):
        delta, f, g = values(old)
        next_delta, next_f, next_g = values(new)
        odd = words.low(old[2], 1)
        swap = words.select(odd, words.sign(old[0], 64), ZERO)
        expected = step(delta, f, g, odd, swap, words.select, lambda n: words.high(n, 1))
        taken = [equal(*pair) for pair in zip(values(new), expected, strict=True)]
        # The bound on δ grows, so it is kept apart: then all steps can share one search.
        yield Lemma(
            [*taken, *_within(next_f, 2**62), *_within(next_g, 2**62)],
            [*_within(delta, 2**33), *_within(f, 2**62), *_within(g, 2**62)],
            old,
        )
        grown = _within(next_delta, 2**32 + count + 1)
        yield Lemma(grown, [taken[0], *_within(delta, 2**32 + count)], [old[0], new[0], swap])


def _limbs_of_60_bits(top: int) -> Number:
    limbs = [Limb(8 * i, 2 ** (60 * i), 0, 2**60 - 1) for i in range(4)]
    return Number((*limbs, Limb(32, 2**240, -top, top)))


PAIR = updates(*[_limbs_of_60_bits(2**32)] * 2, into=[_limbs_of_60_bits(2**34)] * 2)
MATRIX = reads(*[_signed(-(2**60), 2**60)] * 4)


def _update(pair: Change, matrix: list[Poly]) -> Claims:
    (a, b), (u, v, q, r) = pair.before, matrix
    for result, combination in zip(pair.after, [u * a + v * b, q * a + r * b], strict=True):
        added = 2**60 * result - combination
        yield from [congruent(added, 0, P), at_most(0, added), at_most(added, (2**60 - 1) * P)]


@specification(delta=DELTA, f=WORD, g=WORD)
def divstep_run(delta: Change, f: Poly, g: Poly, returned: list[Poly], rounds: Rounds) -> Claims:
    """(δ, f, g) takes exactly DIVSTEP_RUN divsteps, for odd f, |δ| < 2^32 and
    −2^62 ≤ f, g < 2^62."""
    return _run([*delta.before, f, g], [*delta.after, *returned], rounds)


@specification(pair=PAIR, matrix=MATRIX)
def divstep_update(pair: Change, matrix: list[Poly]) -> Claims:
    """(a, b) becomes ((ua + vb + mp)/2^60, (qa + rb + np)/2^60) exactly, with m and n in
    [0, 2^60), for |u|, |v|, |q|, |r| ≤ 2^60 and top limbs within ±2^32."""
    return _update(pair, matrix)


@specification(delta=DELTA, f=WORD, g=WORD, pair=PAIR, matrix=MATRIX)
def divstep_run_and_update(
    delta: Change,
    f: Poly,
    g: Poly,
    pair: Change,
    matrix: list[Poly],
    returned: list[Poly],
    rounds: Rounds,
) -> Claims:
    """The statements of divstep_run and of divstep_update both hold."""
    yield from _run([*delta.before, f, g], [*delta.after, *returned], rounds)
    yield from _update(pair, matrix)
