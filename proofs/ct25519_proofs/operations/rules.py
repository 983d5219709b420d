"""rules.c: verification refuses just what its rule set does, and else asks for the equation.

The equation itself is not proved, so here it is an unknown function of A, R, S, k and the cofactor.
"""

from collections.abc import Iterator

from ct25519_proofs.engine.call import BYTES, RESULT, WORDS, Call, Run
from ct25519_proofs.engine.image import Image
from ct25519_proofs.engine.unknowns import term_of, word
from ct25519_proofs.operations import hashing
from ct25519_proofs.operations.contracts import Callee, events, install
from ct25519_proofs.operations.public import dispatched
from ct25519_proofs.rfc import ed25519, rules
from ct25519_proofs.rfc.ed25519 import L, P
from ct_symbolic.terms import Term, binary, concat, const, equals, extract, invert, sext, zext

VERIFY, VERIFY_AS = "ct25519_ed25519_verify", "ct25519_ed25519_verify_as"


def _use_equation(call: Call, backend: str) -> None:
    def holds(callee: Callee) -> dict[str, Term]:
        claim = callee.pointer(0, 80, WORDS)
        a, r = (callee.load(callee.span(each, 32, BYTES)) for each in callee.words(claim[:16]))
        s, k = callee.load(claim[16:48]), callee.load(claim[48:])
        cofactored = extract(callee.argument(1), 0, 8)
        of = call.unknowns.sample
        sample = rules.equation_holds(of(a), of(r), of(s), of(k), bool(of(cofactored)))
        answer = call.unknowns.new(1, sample)
        callee.note("equation", (a, r, s, k, cofactored), answer)
        return {RESULT[call.image.arch]: concat(zext(answer, 8), call.unknowns.new(56))}

    function = f"ct25519_{backend}_equation_holds_vartime"
    install(call, function, holds, is_proved=False)


def prove_rules(image: Image, backend: str) -> Iterator[Call]:
    for chosen in (*rules.RULES, None):
        yield _prove(dispatched(image, VERIFY_AS, backend), backend, chosen)


def prove_default_rules(image: Image, backend: str) -> Iterator[Call]:
    yield _prove(dispatched(image, VERIFY, backend), backend, rules.DEFAULT)


def _prove(call: Call, backend: str, chosen: int | None) -> Call:
    """None stands for every number that is no rule set's."""
    message = hashing.any_message(call)
    key = ed25519.expand(0)
    samples = key[2], *ed25519.sign(*key, message.sample)
    a, r, s = (call.number(name, 256, sample=n) for name, n in zip("ARS", samples, strict=True))
    if chosen is None:
        number, refused = call.unknowns.new(32, len(rules.RULES)), const(1, 1)
        call.unknowns.assumptions.append(invert(binary("ult", number, const(len(rules.RULES), 32))))
    else:
        number = const(chosen, 32)
        refused = term_of(rules.refuses(chosen, word(a), word(r), word(s)), 1)
    hashing.use_hash(call, message)
    _use_equation(call, backend)
    call.machine.joins = True
    given = [call.reads("signature", concat(r, s), BYTES), call.reads("key", a, BYTES)]
    first = [concat(number, call.unknowns.new(32))] if call.function == VERIFY_AS else []
    for end in call.paths(*first, *given, message.address, message.length):
        status = extract(call.returned(end), 0, 32)
        if not end.events:
            call.require(end, binary("and", refused, equals(status, -1)), "a refusal")
            continue
        challenge, equation = events(end, "hash", "equation")
        call.require(end, invert(refused), "an admission")
        call.require_equal(end, challenge.given[0], concat(r, a), "what k hashes")
        expected = concat(a, r, s, *challenge.results, const(chosen in rules.COFACTORED, 8))
        call.require_equal(end, concat(*equation.given), expected, "the equation")
        call.require_equal(end, status, sext(invert(equation.results[0]), 32), "the status")

    def holds(run: Run) -> bool:
        accepts = rules.verify(run.of(number), run.of(a), run.of(r), run.of(s), message.sample)
        return run.returned % 2**32 == (0 if accepts else 2**32 - 1)

    # With S = 0, the cofactored equation holds for any two points of small order.
    special = [{a: 1, r: 1, s: 0}, {a: P + 1, r: 0, s: 0}, {s: samples[2] + L}]
    call.confirm(holds, samples=1, special=special)
    return call
