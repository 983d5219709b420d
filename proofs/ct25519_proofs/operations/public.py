"""The public functions on secrets equal the RFCs, given the contracts of what they call.

Each reads all of its inputs before it writes any output, so the buffers may overlap.
"""

from collections.abc import Iterator

from ct25519_proofs.engine.call import BYTES, Call, Run
from ct25519_proofs.engine.image import Image
from ct25519_proofs.engine.memory import Event, State
from ct25519_proofs.engine.unknowns import term_of, word
from ct25519_proofs.operations import hashing
from ct25519_proofs.operations.base import use_base_multiplication
from ct25519_proofs.operations.contracts import events, require
from ct25519_proofs.operations.encoding import use_encodings
from ct25519_proofs.operations.inversion import use_inversion
from ct25519_proofs.operations.kernels import use_kernels
from ct25519_proofs.operations.ladder import swaps_of, use_ladder
from ct25519_proofs.operations.scalars import use_scalars
from ct25519_proofs.rfc import ed25519, x25519
from ct_symbolic.terms import Term, concat, const, equals, extract, sext, split

FEATURES = ("cache.0", "ct25519_cpu_features.cache")  # as gcc and clang name it
DETECTED = 1 << 31


def dispatched(image: Image, function: str, backend: str) -> Call:
    """A call once the backend is chosen, on a CPU with any features."""
    call = Call(image, function)
    table, operations = image.find("backends"), image.find(f"ct25519_{backend}_operations").start
    entries = [at for at in table[:: hashing.BACKEND_BYTES] if image.number(at + 16) == operations]
    require(len(entries) == 1, f"{backend} is not in the table of backends once")
    call.memory.poke(call.entry, image.find("current").start, const(entries[0], 64))
    features = image.find(next((name for name in FEATURES if name in image.named), FEATURES[0]))
    call.memory.poke(call.entry, features.start, concat(call.unknowns.new(31, 0), const(1, 1)))
    call.machine.forks = True
    return call


def _secret_call(image: Image, function: str, backend: str) -> Call:
    call = dispatched(image, function, backend)
    call.memory.may_overlap = True
    use_kernels(call)
    use_scalars(call)
    hashing.use_compression(call)
    for use in use_encodings, use_inversion, use_ladder, use_base_multiplication:
        use(call, backend)
    return call


def _encoded_multiple(call: Call, end: State, multiply: Event, k: Term) -> Term:
    call.require_equal(end, multiply.given[0], k, "the multiplier of B")
    x, y = (word(concat(*call.field.canonical(each))) for each in multiply.results)
    return term_of(ed25519.encode((x, y)), 256)


def prove_x25519(image: Image, backend: str) -> Iterator[Call]:
    call = _secret_call(image, "ct25519_x25519", backend)
    k, u, out = call.number("secret", 256), call.number("peer", 256), call.writes("out", 32, BYTES)
    for end in call.paths(out, call.reads("secret", k, BYTES), call.reads("peer", u, BYTES)):
        [ladder] = events(end, "ladder")
        scalar, coordinate = x25519.decode_scalar(word(k)), x25519.decode_u(word(u))
        expected = concat(swaps_of(term_of(scalar, 256)), term_of(coordinate, 256))
        call.require_equal(end, concat(*ladder.given), expected, "the ladder's input")
        x_2, z_2 = ladder.results
        shared = concat(*call.field.canonical(x_2 * call.field.inverse(z_2)))
        call.require_equal(end, call.memory.peek(end, out, 32), shared, "the result")
        status = extract(call.returned(end), 0, 32)
        call.require_equal(end, status, sext(equals(shared, 0), 32), "the status")

    def holds(run: Run) -> bool:
        shared = x25519.x25519(run.of(k), run.of(u))
        return (run.read(out, 32), run.returned % 2**32) == (shared, 0 if shared else 2**32 - 1)

    call.confirm(holds, special=[{u: 0}, {u: 1}, {u: x25519.P + 9}])
    yield call


def prove_x25519_public(image: Image, backend: str) -> Iterator[Call]:
    """By RFC 7748, section 4.1, u = (1 + y)/(1 − y), and B is the point with u = 9."""
    call = _secret_call(image, "ct25519_x25519_public", backend)
    k, out = call.number("secret", 256), call.writes("out", 32, BYTES)
    for end in call.paths(out, call.reads("secret", k, BYTES)):
        [multiply] = events(end, "multiply")
        scalar = term_of(x25519.decode_scalar(word(k)), 256)
        call.require_equal(end, multiply.given[0], scalar, "the multiplier of B")
        _, y = multiply.results
        u = concat(*call.field.canonical((1 + y) * call.field.inverse(1 - y)))
        call.require_equal(end, call.memory.peek(end, out, 32), u, "the result")
    call.confirm(lambda run: run.read(out, 32) == x25519.x25519(run.of(k), x25519.BASE_U))
    yield call


def prove_key(image: Image, backend: str) -> Iterator[Call]:
    call = _secret_call(image, "ct25519_ed25519_key_from_seed", backend)
    seed, key = call.number("seed", 256), call.writes("key", 128, BYTES)
    for end in call.paths(key, call.reads("seed", seed, BYTES)):
        compress, multiply = events(end, "compress", "multiply")
        digest = hashing.digest_of(call, end, [compress], hashing.padded(const(32, 64), seed))
        half, prefix = split(digest, 256)
        s = term_of(ed25519.prune(word(half)), 256)
        expected = concat(seed, s, prefix, _encoded_multiple(call, end, multiply, s))
        call.require_equal(end, call.memory.peek(end, key, 128), expected, "the key")

    def holds(run: Run) -> bool:
        parts = [run.read(key + 32 * i, 32) for i in range(4)]
        return parts == [run.of(seed), *ed25519.expand(run.of(seed))]

    call.confirm(holds, samples=3)
    yield call


def prove_public_key(image: Image, backend: str) -> Iterator[Call]:
    call = _secret_call(image, "ct25519_ed25519_public", backend)
    key, out = call.number("key", 1024), call.writes("out", 32, BYTES)
    public = split(key, 256)[3]
    for end in call.paths(out, call.reads("key", key, BYTES)):
        call.require_equal(end, call.memory.peek(end, out, 32), public, "the result")
    call.confirm(lambda run: run.read(out, 32) == run.of(public), samples=1)
    yield call


def prove_signing(image: Image, backend: str) -> Iterator[Call]:
    call = _secret_call(image, "ct25519_ed25519_sign", backend)
    key, out = call.number("key", 1024), call.writes("signature", 64, BYTES)
    _, s, prefix, public = split(key, 256)
    message = hashing.any_message(call)
    hashing.use_hash(call, message)
    for end in call.paths(out, call.reads("key", key, BYTES), message.address, message.length):
        nonce, multiply, challenge, response = events(
            end, "hash", "multiply", "hash", "multiply_add"
        )
        call.require_equal(end, nonce.given[0], prefix, "what the nonce hashes")
        [r], [k] = nonce.results, challenge.results
        commitment = _encoded_multiple(call, end, multiply, r)
        call.require_equal(end, challenge.given[0], concat(commitment, public), "what k hashes")
        factors = concat(s, k) if call.bits.equal(response.given[0], s) else concat(k, s)
        call.require_equal(end, concat(*response.given), concat(factors, r), "the terms of S")
        expected = concat(commitment, *response.results)
        call.require_equal(end, call.memory.peek(end, out, 64), expected, "the signature")

    def holds(run: Run) -> bool:
        signature = ed25519.sign(run.of(s), run.of(prefix), run.of(public), message.sample)
        return (run.read(out, 32), run.read(out + 32, 32)) == signature

    call.confirm(holds, samples=3)
    yield call
