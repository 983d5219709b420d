"""ed25519.c: hash_to_scalar gives SHA-512(first ‖ second ‖ message) modulo ℓ, at every length.

Short messages are run at each length. A long one has 128n + r bytes with what goes before it, for
each r and an unknown n. The code may then read only its head, which fills the first block, and its
tail of r bytes, and must pass the n − 1 blocks between them to the compression function whole.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ct25519_proofs.engine.call import BYTES, LENGTH, WORDS, Call, Run
from ct25519_proofs.engine.image import Image
from ct25519_proofs.engine.memory import Event, State
from ct25519_proofs.engine.unknowns import term_of, word
from ct25519_proofs.operations import compression
from ct25519_proofs.operations.contracts import Callee, install, require
from ct25519_proofs.operations.scalars import REDUCED, use_scalars
from ct25519_proofs.rfc import ed25519 as rfc
from ct25519_proofs.rfc import sha512 as fips
from ct25519_proofs.rfc.sha512 import BLOCK
from ct_proofs.errors import ProofError
from ct_symbolic.terms import Term, concat, const, plus, split

HASH_TO_SCALAR = "ct25519_hash_to_scalar"
LEAST_LONG = 2  # n
MOST_LENGTH = 2**62 - 1
BACKEND_BYTES, COMPRESSION_AT = 32, 24  # in `backend` of dispatch.h
MESSAGE_BYTES, PURE = 40, 0  # `message` of ed25519.h


class Middle(NamedTuple):
    """The whole blocks of a long message."""

    address: int
    blocks: Term
    sample: bytes


class Message(NamedTuple):
    """A message of any length, which only hash_to_scalar may read."""

    address: int
    length: Term
    sample: bytes


def _bytes(call: Call, term: Term) -> bytes:
    return call.unknowns.sample(term).to_bytes(term.bits // 8, "little")


def use_compression(call: Call, middle: Middle | None = None) -> None:
    def absorb(callee: Callee, words: range, given: Term | Middle) -> None:
        before = callee.load(words)
        data = given.sample if isinstance(given, Middle) else _bytes(call, given)
        state = fips.absorb([call.unknowns.sample(each) for each in split(before, 64)], data)
        after = concat(*(call.unknowns.new(64, each) for each in state))
        callee.store(words, after)
        callee.note("compress", (before, given), after)

    def compress(callee: Callee) -> None:
        count = callee.argument(2)
        if not count.ones:
            return
        words = callee.pointer(0, 64, WORDS)
        if middle and count.op != "const":
            is_middle = call.integers.unsigned(count) == call.integers.unsigned(middle.blocks)
            is_middle &= callee.pointer(1, 0, BYTES).start == middle.address
            require(is_middle, "these are not the message's whole blocks")
            absorb(callee, words, middle)
            return
        require(count.op == "const" and count.value < 8, "the count of blocks is not a small one")
        blocks = callee.pointer(1, BLOCK * count.value, BYTES)
        callee.apart([words], [blocks])
        for block in split(callee.load(blocks), 8 * BLOCK):
            absorb(callee, words, block)

    for function in compression.functions(call.image):
        install(call, function, compress)


def digest_of(
    call: Call, end: State, made: Sequence[Event], blocks: Sequence[Term | Middle]
) -> Term:
    """Requires that these calls hashed those blocks."""
    names = [event.name for event in made]
    require(names == ["compress"] * len(blocks), f"it does not compress {len(blocks)} blocks")
    state = concat(*(const(each, 64) for each in fips.INITIAL))
    for index, (event, block) in enumerate(zip(made, blocks, strict=True)):
        before, given = event.given
        call.require_equal(end, before, state, f"the state before block {index}")
        if isinstance(given, Middle) or isinstance(block, Middle):
            require(given is block, "the whole blocks are out of place")
        else:
            call.require_equal(end, given, block, f"block {index}")
        [state] = event.results
    return concat(*(term_of(each, 8) for each in fips.digest_of(list(map(word, split(state, 64))))))


def padded(length: Term, *parts: Term | None) -> list[Term]:
    """The blocks of these last bytes of a message."""
    padding = fips.padding(word(concat(length, const(0, 64))))
    return split(concat(*filter(None, parts), *(term_of(byte, 8) for byte in padding)), 8 * BLOCK)


class _Layout(NamedTuple):
    """A message in the call's memory."""

    name: str
    address: int
    total: Term  # its length with what goes before it
    content: Term | None  # of the sample's length
    blocks: Sequence[Term | Middle]  # what must be hashed
    middle: Middle | None = None


def _short(call: Call, before: list[Term], size: int) -> _Layout:
    content = call.number("message", 8 * size) if size else None
    total, address = const(32 * len(before) + size, 64), call.reads("the message", content, BYTES)
    return _Layout(str(size), address, total, content, padded(total, *before, content))


def _long(call: Call, before: list[Term], size: int) -> _Layout:
    """`size` is that of the tail, which is a buffer of its own at an address that depends on n."""
    integers, n = call.integers, compression.unknown_length(call, LEAST_LONG, 56)
    total = concat(const(size, 7), n, const(0, 1))
    head = call.number("head", 8 * (BLOCK - 32 * len(before)))
    between = call.unknowns.random.randbytes(BLOCK * (call.unknowns.sample(n) - 1))
    last = call.number("tail", 8 * size) if size else None
    address = call.reads("the message", head, BYTES)
    middle = Middle(address + head.bits // 8, plus(concat(n, const(0, 8)), -1), between)
    whole_blocks = const(int.from_bytes(between, "little"), 8 * len(between))
    content = concat(*filter(None, [head, whole_blocks, last]))
    call.memory.poke(call.entry, address, content)  # for the CPU

    tail = call.reads("the message's tail", last, BYTES)
    tail_start = integers.form(call.pointer(address)) + BLOCK * integers.unsigned(n)
    tail_start -= 32 * len(before)

    def locate(term: Term) -> int | None:
        if not term.labels & LENGTH:
            return call.locate(term)
        distance = integers.form(term) - tail_start
        is_in_tail = distance.is_constant and 0 <= distance.constant <= size
        return tail + distance.constant if is_in_tail else call.locate(term)

    call.machine.locate = locate
    blocks: list[Term | Middle] = [concat(*before, head), middle, *padded(total, last)]
    return _Layout(f"128n{size - 32 * len(before):+}", address, total, content, blocks, middle)


def _any_backend(call: Call) -> int:
    """Which compression function it has is unknown to the code."""
    function = call.image.find(compression.PREFIX + "portable").start
    pointer, locate = call.unknowns.new(64, function), call.machine.locate
    call.machine.locate = lambda term: function if term is pointer else locate(term)
    others = (call.unknowns.new(64) for _ in range(COMPRESSION_AT // 8))
    return call.reads("the backend", concat(*others, pointer), WORDS)


def prove_hash(image: Image) -> Iterator[Call]:
    for encodings in 1, 2:
        for lay_out, sizes in (_long, BLOCK), (_short, BLOCK * LEAST_LONG - 32 * encodings):
            for size in range(sizes):
                call = Call(image, HASH_TO_SCALAR)
                before = [call.number(name, 256) for name in ("first", "second")[:encodings]]
                yield _prove_length(call, before, lay_out(call, before, size))


def _prove_length(call: Call, before: list[Term], layout: _Layout) -> Call:
    use_compression(call, layout.middle)
    use_scalars(call)
    length, content = plus(layout.total, -32 * len(before)), layout.content
    unused = (call.unknowns.new(bits) for bits in (32, 64, 64))  # padding, and the context
    m = concat(call.pointer(layout.address), length, const(PURE, 32), *unused)
    r = call.writes("r", 32, WORDS)
    first, second, *_ = *(call.reads("an encoding", each, BYTES) for each in before), 0
    try:
        end = call.run(_any_backend(call), r, first, second, call.reads("m", m, WORDS))
        require(bool(end.events) and end.events[-1].name == "reduce", "it does not reduce a digest")
        *made, reduce = end.events
        digest = digest_of(call, end, made, layout.blocks)
        call.require_equal(end, reduce.given[0], digest, "the digest")
        call.require_equal(end, call.memory.peek(end, r, 32), reduce.results[0], "the result")
    except ProofError as error:
        raise type(error)(f"with a message of {layout.name} bytes, {error}") from error

    def holds(run: Run) -> bool:
        message = run.of(content).to_bytes(content.bits // 8, "little") if content else b""
        return run.read(r, 32) == rfc.hash_to_scalar(*map(run.of, before), message=message)

    call.confirm(holds, samples=1)
    return call


def any_message(call: Call) -> Message:
    sample = call.unknowns.random.randbytes(200)
    address = call.reads("the message", None, BYTES)
    call.memory.poke(call.entry, address, const(int.from_bytes(sample, "little"), 8 * len(sample)))
    return Message(address, call.unknowns.new(64, len(sample), ones=MOST_LENGTH), sample)


def use_hash(call: Call, message: Message) -> None:
    known = {call.image.find(name).start: name for name in compression.functions(call.image)}

    def hash_to_scalar(callee: Callee) -> None:
        on, r = callee.pointer(0, BACKEND_BYTES, WORDS), callee.pointer(1, 32, WORDS)
        spans = [callee.pointer(i, 32, BYTES) for i in (2, 3) if i == 2 or callee.argument(i).ones]
        m = callee.pointer(4, MESSAGE_BYTES, WORDS)
        callee.apart([r], [on, m, *spans])
        function = known.get(call.machine.address(callee.load(on[COMPRESSION_AT:])))
        require(function is not None, "the backend has no proved compression function")
        call.relies_on.add(function or "")
        expected = concat(call.pointer(message.address), message.length, const(PURE, 32))
        call.require_equal(callee.state, callee.load(m[:20]), expected, "the message")
        is_late = call.memory.may_overlap and callee.state.has_written
        require(not is_late, "the message is read after an output is written, and may overlap it")
        given = [callee.load(span) for span in spans]
        sample = rfc.hash_to_scalar(*map(call.unknowns.sample, given), message=message.sample)
        result = callee.result(256, sample, REDUCED)
        callee.store(r, result)
        callee.note("hash", (concat(*given),), result)

    install(call, HASH_TO_SCALAR, hash_to_scalar)
