"""group/field.c: the least residue of an element, as limbs, bytes, a test for 0 and a parity."""

from collections.abc import Iterator

from ct25519_proofs.engine.call import BYTES, RESULT, WORDS, Call, Run
from ct25519_proofs.engine.image import Image
from ct25519_proofs.kernels.field import ANY
from ct25519_proofs.operations.contracts import Callee, install
from ct25519_proofs.rfc.x25519 import P
from ct_symbolic.terms import Term, binary, concat, const, equals, extract, ite, plus, zext

WRITERS = {"fe_reduce": WORDS, "fe_to_bytes": BYTES}  # with the alignment of the result
TESTS = {"fe_is_zero": lambda n: equals(n, 0), "fe_is_odd": lambda n: extract(n, 0, 1)}
EDGES = (P - 1, P, P + 1, 2**255, 2 * P - 1, 2 * P, 2 * P + 1, 2**256 - 1)


def _least_residue(number: Term) -> Term:
    """Of a number below 2^256, and so below 3p."""
    for _ in range(2):
        number = ite(binary("ult", number, const(P, 256)), number, plus(number, -P))
    return number


def prove_encoding(name: str, image: Image, backend: str) -> Iterator[Call]:
    call = Call(image, f"ct25519_{backend}_{name}")
    a = call.number("a", 256)
    given = call.reads("a", a, WORDS)
    if name in WRITERS:
        r = call.writes("r", 32, WRITERS[name])
        end = call.run(r, given)
        call.require_equal(end, call.memory.peek(end, r, 32), _least_residue(a), "the result")
    else:
        end = call.run(given)
        expected = zext(TESTS[name](_least_residue(a)), 64)
        call.require_equal(end, call.returned(end), expected, "the result")

    def holds(run: Run) -> bool:
        least = run.of(a) % P
        if name in WRITERS:
            return run.read(r, 32) == least
        return run.returned == (least & 1 if name == "fe_is_odd" else least == 0)

    call.confirm(holds, special=[{a: edge} for edge in EDGES])
    yield call


def use_encodings(call: Call, backend: str) -> None:
    def least(callee: Callee, span: range) -> Term:
        words = callee.words(span)
        value, sample = call.field.value(words, ANY), call.field.sample(words, ANY)
        return concat(*call.field.canonical(value, sample))

    for name, alignment in WRITERS.items():

        def writer(callee: Callee, alignment: int = alignment) -> None:
            r, a = callee.pointer(0, 32, alignment), callee.pointer(1, 32, WORDS)
            callee.apart([r], [a])
            callee.store(r, least(callee, a))

        install(call, f"ct25519_{backend}_{name}", writer)

    for name in TESTS:

        def test(callee: Callee, name: str = name) -> dict[str, Term]:
            bit = TESTS[name](least(callee, callee.pointer(0, 32, WORDS)))
            return {RESULT[call.image.arch]: zext(bit, 64)}

        install(call, f"ct25519_{backend}_{name}", test)
