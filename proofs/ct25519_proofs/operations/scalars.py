"""scalar.c: reduction and multiplication modulo ℓ."""

from collections.abc import Iterator

from ct25519_proofs.engine.call import BYTES, WORDS, Call
from ct25519_proofs.engine.image import Image
from ct25519_proofs.engine.integers import UndecidedChoiceError
from ct25519_proofs.operations.contracts import Callee, install, require
from ct25519_proofs.rfc.ed25519 import L
from ct_proofs.logic.poly import Poly
from ct_proofs.search.conjectures import least_residues
from ct_symbolic.terms import Term

FROM_DIGEST, MULTIPLY_ADD = "ct25519_scalar_from_digest", "ct25519_scalar_multiply_add"
REDUCED = 2**253 - 1  # the bits that a number below ℓ can have
WORDS_SIZE = 2**256
MOST_CHOICES = 3


def _require_residue(call: Call, result: list[Term], x: Poly) -> None:
    """The result is x modulo ℓ, whichever way the code's choices go.

    ℓ is odd, so x − result = qℓ + 2^256 k can be solved for polynomials q and k. If q is the code's
    quotient, linear arithmetic shows −1 < k < 1, and then that the result is below ℓ.
    """
    integers, ranges = call.integers, call.integers.ranges
    integers.tightens = True
    waiting: list[dict[Poly, int]] = [{}]
    cases = []
    while waiting:
        integers.assume(case := waiting.pop())
        try:
            value = Poly.dot((2 ** (64 * i), integers.unsigned(w)) for i, w in enumerate(result))
        except UndecidedChoiceError as choice:
            require(len(case) < MOST_CHOICES, "the result depends on too many choices")
            waiting += [case | {choice.bit: side} for side in (0, 1)]
            continue
        quotient = least_residues((x - value) * pow(L, -1, WORDS_SIZE), WORDS_SIZE)
        wraps = (x - value - L * quotient).divided(WORDS_SIZE)
        assert x - value == L * quotient + WORDS_SIZE * wraps
        cases.append(([bit - 1 if side else -bit for bit, side in case.items()], value, wraps))
    # What holds whatever the choices may be needed in another case.
    for _, _, wraps in cases:
        if ranges.is_impossible([wraps - 1]) and ranges.is_impossible([-wraps - 1]):
            ranges.note(wraps, 0, 0)
    for given, value, wraps in cases:
        is_exact = all(ranges.is_impossible([*given, side - 1]) for side in (wraps, -wraps))
        require(is_exact, "the result need not be congruent modulo ℓ")
        is_least = ranges.is_impossible([*given, wraps, -wraps, value - L])
        require(is_least, "the result need not be below ℓ")


def prove_reduction(image: Image) -> Iterator[Call]:
    call = Call(image, FROM_DIGEST)
    digest, r = call.number("digest", 512), call.writes("r", 32, WORDS)
    end = call.run(r, call.reads("digest", digest, BYTES))
    _require_residue(call, call.words(end, r, 4), call.integers.unsigned(digest))
    edges = (L - 1, L, 2**512 // L * L, 2**512 // L * L - 1, 2**512 - 1)
    call.confirm(
        lambda run: run.read(r, 32) == run.of(digest) % L, 32, [{digest: edge} for edge in edges]
    )
    yield call


def prove_multiplication(image: Image) -> Iterator[Call]:
    call = Call(image, MULTIPLY_ADD)
    call.memory.may_overlap = True
    given = {name: call.number(name, 256) for name in "abc"}
    r = call.writes("r", 32, WORDS)
    end = call.run(r, *(call.reads(name, number, WORDS) for name, number in given.items()))
    x, y, z = map(call.integers.unsigned, given.values())
    _require_residue(call, call.words(end, r, 4), x * y + z)
    a, b, c = given.values()
    call.confirm(lambda run: run.read(r, 32) == (run.of(a) * run.of(b) + run.of(c)) % L, 32)
    yield call


def use_scalars(call: Call) -> None:
    sample = call.unknowns.sample

    def reduce(callee: Callee) -> None:
        r, given = callee.pointer(0, 32, WORDS), callee.pointer(1, 64, BYTES)
        callee.apart([r], [given])
        digest = callee.load(given)
        result = callee.result(256, sample(digest) % L, REDUCED)
        callee.store(r, result)
        callee.note("reduce", (digest,), result)

    def multiply_add(callee: Callee) -> None:
        a, b, c = (callee.load(callee.pointer(i, 32, WORDS)) for i in (1, 2, 3))
        result = callee.result(256, (sample(a) * sample(b) + sample(c)) % L, REDUCED)
        callee.store(callee.pointer(0, 32, WORDS), result)
        callee.note("multiply_add", (a, b, c), result)

    install(call, FROM_DIGEST, reduce)
    install(call, MULTIPLY_ADD, multiply_add)
