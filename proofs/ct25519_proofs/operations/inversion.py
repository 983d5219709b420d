"""group/invert.c: fe_invert gives a^(p − 2).

The proof keeps the true integers f and g beside the code, starting from p and a's least residue,
and checks each call of a kernel against them. mathematics.py has the lemmas, by number.

- A run gets the low 20 bits of f and g, beside −2^41 and −2^62. It then takes their steps (3), and
  leaves in each word a row of −2^20 times the steps' matrix (4). The minus changes no step (2).
- An update gets the product of three runs' matrices, whose rows are within 2^60 (4). It divides f
  and g exactly, and they stay within p (1). From d = 0 and e = 1 it keeps f ≡ da and g ≡ ea,
  and adds less than p to |d| and |e|.
- After enough steps g is 0 (polygon.py), so f = ±1 and fd is the inverse. If a is 0, so is every
  g, and d is only ever scaled, so it stays 0.
"""

from collections.abc import Iterator
from functools import cache

from ct25519_proofs import polygon
from ct25519_proofs.engine.call import WORDS, Call
from ct25519_proofs.engine.image import Image
from ct25519_proofs.kernels.divstep import BIAS, PAIR, header_constant
from ct25519_proofs.kernels.field import ANY
from ct25519_proofs.operations.contracts import Callee, install, require
from ct25519_proofs.operations.encoding import use_encodings
from ct25519_proofs.operations.kernels import use_kernels
from ct25519_proofs.rfc.x25519 import P
from ct_proofs.logic.poly import ONE, ZERO, Poly
from ct_symbolic.terms import Term, concat, const

RUN, RUNS, LIMB = 20, 3, 60  # steps in a run, runs in a round, and steps in a round
TAGS = (2**41, 2**62)  # what is taken from the words of f and g
RESULTS = {"x86_64": ("rax", "rdx"), "aarch64": ("x0", "x1")}

Pair = tuple[Poly, Poly]
Matrix = tuple[Pair, Pair]


@cache
def steps_needed() -> int:
    return polygon.steps_needed(polygon.find_polygon(), polygon.RATE, P)


def _times(matrix: Matrix, pair: Pair) -> Pair:
    first, second = (Poly.dot(zip(row, pair, strict=True)) for row in matrix)
    return first, second


def _product(later: Matrix, earlier: Matrix) -> Matrix:
    columns = (earlier[0][0], earlier[1][0]), (earlier[0][1], earlier[1][1])
    return _times(columns, later[0]), _times(columns, later[1])


def _sample_run(delta: int, f: int, g: int) -> tuple[int, list[tuple[int, int]]]:
    """δ afterwards, and the rows of −2^20 times the matrix."""
    u, v, q, r = -1, 0, 0, -1
    for _ in range(RUN):
        if g & 1 and delta >= 0:
            delta, f, g, u, v, q, r = -delta, g, (g - f) // 2, 2 * q, 2 * r, q - u, r - v
        else:
            odd = g & 1
            delta, g, q, r = delta + 1, (g + odd * f) // 2, q + odd * u, r + odd * v
            u, v = 2 * u, 2 * v
    return delta, [(u, v), (q, r)]


class _Divsteps:
    def __init__(self, call: Call, a: Poly) -> None:
        self._call, self._a = call, a
        self._integers, self._ranges = call.integers, call.integers.ranges
        self._delta = const(BIAS, 64)
        self._rounds: list[Matrix] = []
        self._runs: list[Matrix] = []  # of the round that is under way
        self._now: Pair = (ZERO, ZERO)  # f and g within that round
        self._fg: list[Pair] = []  # as the code has them in limbs, after each round
        self._de: list[Pair] = [(ZERO, ONE)]

    def run(self, callee: Callee) -> dict[str, Term]:
        delta = callee.pointer(0, 8, WORDS)
        self._call.require_equal(callee.state, callee.load(delta), self._delta, "δ")
        now = self._now if self._runs else self._after_rounds()
        lows = [self._integers.signed(callee.argument(1 + i)) + tag for i, tag in enumerate(TAGS)]
        for name, low, true in zip("fg", lows, now, strict=True):
            agrees = not any(factor % 2**RUN for factor in (low - true).terms.values())
            is_low = agrees and self._ranges.within(low, 0, 2**RUN - 1)
            require(is_low, f"its word need not hold the low bits of {name}")

        f, g = (low.evaluate(self._ranges.samples) for low in lows)
        after, rows = _sample_run(self._call.unknowns.sample(self._delta) - BIAS, f, g)
        atom, most = self._ranges.atom, 2**RUN
        first, second = ((atom(-most, most - 1, u), atom(-most, most, v)) for u, v in rows)
        rests = [atom(1 - most, most - 1, -(u * f + v * g) >> RUN) for u, v in rows]
        words = [
            x + 2**21 * u + 2**42 * v for x, (u, v) in zip(rests, (first, second), strict=True)
        ]

        self._now = self._divided(_times((first, second), now), RUN)
        self._runs.append((first, second))
        if len(self._runs) == RUNS:
            self._rounds.append(_product(self._runs[2], _product(self._runs[1], self._runs[0])))
            self._runs = []
        self._delta = self._call.unknowns.new(64, BIAS + after)
        callee.store(delta, self._delta)
        return dict(
            zip(RESULTS[self._call.image.arch], map(self._integers.variable, words), strict=True)
        )

    def update(self, callee: Callee, first: int = 0) -> None:
        pair, matrix = callee.pointer(first, 80, WORDS), callee.pointer(first + 1, 32, WORDS)
        callee.apart([pair, *([callee.pointer(0, 8, WORDS)] if first else [])], [matrix])
        given = self._number(callee.words(pair[:40])), self._number(callee.words(pair[40:]))
        history = self._de if given == self._de[-1] else self._fg
        require([given] == history[-1:], "the pair is neither the latest (f, g) nor (d, e)")
        require(len(history) <= len(self._rounds), "the pair is ahead of the runs")
        rows = self._rounds[len(history) - 1]
        entries = [self._integers.signed(word) for word in callee.words(matrix)]
        require(entries == [*rows[0], *rows[1]], "the matrix is not that of the pair's next round")

        bound = P if history is self._fg else 1 + len(history) * P
        numbers: list[Poly] = []
        words: list[Term] = []
        for combination in _times(rows, given):
            sample = combination.evaluate(self._ranges.samples)
            sample = sample + -sample * pow(P, -1, 2**LIMB) % 2**LIMB * P >> LIMB
            limbs = [
                self._ranges.atom(0, 2**LIMB - 1, (sample >> LIMB * i) % 2**LIMB) for i in range(4)
            ]
            limbs.append(
                self._ranges.atom(-bound >> 4 * LIMB, bound >> 4 * LIMB, sample >> 4 * LIMB)
            )
            numbers.append(Poly.dot((2 ** (LIMB * i), limb) for i, limb in enumerate(limbs)))
            words += map(self._integers.variable, limbs)
        history.append((numbers[0], numbers[1]))
        callee.store(pair, *words)

    def run_and_update(self, callee: Callee) -> dict[str, Term]:
        results = self.run(callee)
        self.update(callee, first=3)
        return results

    def inverse(self) -> Poly:
        steps = LIMB * len(self._rounds)
        require(steps >= steps_needed(), f"it takes {steps} divsteps, and needs {steps_needed()}")
        require(len(self._de) > len(self._rounds), "d misses the last round")
        f, _ = self._after_rounds()
        is_negative = self._integers.low(self._integers.floor(f, 1), 1)
        return (1 - 2 * is_negative) * self._de[-1][0]

    def _after_rounds(self) -> Pair:
        """f and g after the rounds so far, from limbs that may be one round behind."""
        if not self._fg:
            words = self._call.field.canonical(self._a)
            self._fg.append((Poly.of(P), self._integers.unsigned(concat(*words))))
        if len(self._fg) > len(self._rounds):
            return self._fg[-1]
        require(len(self._fg) == len(self._rounds), "f and g miss a round")
        return self._divided(_times(self._rounds[-1], self._fg[-1]), LIMB)

    def _divided(self, pair: Pair, bits: int) -> Pair:
        return self._integers.floor(pair[0], bits), self._integers.floor(pair[1], bits)

    def _number(self, words: list[Term]) -> Poly:
        total = ZERO
        for limb, word in zip(PAIR.before[0].limbs, words, strict=True):
            value = self._integers.signed(word)
            require(self._ranges.within(value, limb.low, limb.high), "a limb may be out of range")
            total += limb.weight * value
        return total


def prove_inversion(image: Image, backend: str) -> Iterator[Call]:
    require(header_constant("DIVSTEP_RUN") == RUN, f"the proof is for runs of {RUN} steps")
    call = Call(image, f"ct25519_{backend}_fe_invert")
    call.memory.may_overlap = True
    a = call.number("a", 256)
    steps = _Divsteps(call, call.field.residue(call.integers.unsigned(a)))
    use_kernels(call)
    use_encodings(call, backend)
    install(call, "ct25519_divstep_run", steps.run)
    install(call, "ct25519_divstep_update", steps.update)
    install(call, "ct25519_divstep_run_and_update", steps.run_and_update)
    r = call.writes("r", 32, WORDS)
    end = call.run(r, call.reads("a", a, WORDS))
    result = call.field.value(call.words(end, r, 4), ANY)
    require(call.field.equal(result, steps.inverse()), "the result need not be d with f's sign")
    call.confirm(
        lambda run: run.read(r, 32) % P == pow(run.of(a), P - 2, P),
        special=[{a: edge} for edge in (0, 1, P - 1, P, 2 * P)],
    )
    yield call


def use_inversion(call: Call, backend: str) -> None:
    def invert(callee: Callee) -> None:
        words, field = callee.words(callee.pointer(1, 32, WORDS)), call.field
        value, sample = field.inverse(field.value(words, ANY)), field.sample(words, ANY)
        callee.store(
            callee.pointer(0, 32, WORDS), *field.element(ANY, value, pow(sample, P - 2, P))
        )

    install(call, f"ct25519_{backend}_fe_invert", invert)
