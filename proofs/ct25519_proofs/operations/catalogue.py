"""Every statement about a library's compiled code, and how one is checked."""

import gc
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ct25519_proofs.engine.bits import Bits
from ct25519_proofs.engine.call import Call, run_on_cpu
from ct25519_proofs.engine.image import Image
from ct25519_proofs.operations import (
    base,
    compression,
    decoding,
    encoding,
    hashing,
    inversion,
    ladder,
    public,
    rules,
    scalars,
    tables,
)
from ct_proofs.errors import ProofError, UnprovedError
from ct_proofs.hardware.cpu import why_not_run
from ct_proofs.machine.avx512 import Avx512

Proof = Callable[[Image], Iterator[Call]]
DEEPEST_TERM = 20_000
MOST_SECONDS = 600  # of processor time for one statement: over ten times what any needs

PUBLIC = {
    "ct25519_x25519": (
        public.prove_x25519,
        "For every secret and peer, the result is X25519 of RFC 7748, and the status is −1 just "
        "if it is all zero.",
    ),
    "ct25519_x25519_public": (
        public.prove_x25519_public,
        "For every secret, the result is X25519 of RFC 7748 at u = 9.",
    ),
    "ct25519_ed25519_key_from_seed": (
        public.prove_key,
        "For every seed, the key holds it with the scalar, prefix and public key of RFC 8032.",
    ),
    "ct25519_ed25519_public": (public.prove_public_key, "The result is the key's public key."),
    "ct25519_ed25519_sign": (
        public.prove_signing,
        "For every key and every message below 2^62 bytes, the signature is that of RFC 8032.",
    ),
    rules.VERIFY_AS: (
        rules.prove_rules,
        "It refuses unknown rule sets and just the encodings that the chosen one refuses. "
        "Otherwise it accepts if the equation's code does, given A, R, S, RFC 8032's k and the "
        "rule set's cofactor. That code is only tested.",
    ),
    rules.VERIFY: (
        rules.prove_default_rules,
        "It refuses just the encodings that the default rules refuse. Otherwise it accepts if the "
        "cofactored equation's code does. That code is only tested.",
    ),
}
OF_EACH_BACKEND = {
    "fe_reduce": "For every 256-bit a, the result is a's least residue modulo p.",
    "fe_to_bytes": "For every 256-bit a, the bytes are a's least residue modulo p.",
    "fe_is_zero": "For every 256-bit a, it returns whether p divides a.",
    "fe_is_odd": "For every 256-bit a, it returns the low bit of a's least residue.",
}
GROUP = {
    "fe_invert": (inversion.prove_inversion, "For every 256-bit a, r ≡ a^(p − 2) (mod p)."),
    "ladder": (
        ladder.prove_ladder,
        "For every decoded scalar and u, the result is RFC 7748's (x_2, z_2), times a unit.",
    ),
    "ge_base_multiply": (base.prove_base_multiplication, "For every k below 2^255, r is kB."),
    "fe_power_p58": (decoding.prove_power, "One or two elements go to the power (p − 5)/8."),
    "ge_decode_vartime": (
        decoding.prove_decoding,
        "For one or two encodings, it returns whether each y has a point on the curve, and gives "
        "the points whose x has the encoded sign or is 0.",
    ),
}


class Statement(NamedTuple):
    symbol: str  # the function or table that it is about
    backend: str | None
    text: str
    proof: Proof

    @property
    def title(self) -> str:
        is_named = not self.backend or self.backend in self.symbol
        return self.symbol if is_named else f"{self.symbol} on {self.backend}"

    @property
    def why_not_run(self) -> str | None:
        needs_avx512 = "ifma" in self.title or "avx512" in self.title
        return why_not_run(Avx512) if needs_avx512 else None


class Outcome(NamedTuple):
    relies_on: set[str]  # the functions whose contracts it used
    instructions: dict[int, int]  # the sizes of those that ran, by address
    constants: set[int]  # the words of the library that they read
    runs: int  # on the CPU


def statements(image: Image) -> Iterator[Statement]:
    """There are none about a file that holds only kernels."""
    if not any(name in image.named for name in PUBLIC):
        return
    if not image.backends:
        raise ProofError("the library has no assembly backend")
    for name in (*tables.COMBS, *tables.ODD_MULTIPLES):
        if name in image.named:
            text = "Each entry is the multiple of B that its place says, in canonical form."
            yield Statement(name, None, text, partial(tables.prove_table, name=name))
    for name in compression.functions(image):
        text = "For every state and any number of blocks, it is FIPS 180-4's compression."
        yield Statement(name, None, text, partial(compression.prove_compression, function=name))
    text = "For every message below 2^62 bytes, r is SHA-512(first ‖ second ‖ message) modulo ℓ."
    yield Statement(hashing.HASH_TO_SCALAR, None, text, hashing.prove_hash)
    text = "For every 512-bit x, r is x modulo ℓ."
    yield Statement(scalars.FROM_DIGEST, None, text, scalars.prove_reduction)
    text = "For all 256-bit a, b and c, r is ab + c modulo ℓ."
    yield Statement(scalars.MULTIPLY_ADD, None, text, scalars.prove_multiplication)
    for backend in image.backends:
        for name, text in OF_EACH_BACKEND.items():
            proof = partial(encoding.prove_encoding, name, backend=backend)
            yield Statement(f"ct25519_{backend}_{name}", backend, text, proof)
        for name, (prove, text) in GROUP.items():
            yield Statement(
                f"ct25519_{backend}_{name}", backend, text, partial(prove, backend=backend)
            )
        for name, (prove, text) in PUBLIC.items():
            yield Statement(name, backend, text, partial(prove, backend=backend))


def _give_up(*_: object) -> None:
    raise UnprovedError("the proof ran out of time")


@contextmanager
def _resources(seconds: int) -> Iterator[None]:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), DEEPEST_TERM))
    thresholds, handler = gc.get_threshold(), signal.signal(signal.SIGPROF, _give_up)
    gc.set_threshold(100_000, 4, 4)  # terms are many and form no cycles, though calls do
    signal.setitimer(signal.ITIMER_PROF, seconds, 1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
        gc.set_threshold(*thresholds)


def check(image: Image, statement: Statement, seconds: int = MOST_SECONDS) -> Outcome:
    """Proves the statement and tries it on the CPU, or raises ProofError."""
    outcome, trials = Outcome(set(), {}, set(), 0), []
    with _resources(seconds):
        for call in statement.proof(image):
            outcome.relies_on.update(call.relies_on)
            outcome.constants.update(call.memory.constants_read)
            for pc, block in call.machine.blocks.items():
                for start, stop in pairwise([*block.offsets, len(block.code)]):
                    outcome.instructions[pc + start] = stop - start
            trials += call.trials
            call.bits = Bits()  # the trials keep the call alive, and this is most of its memory
    if trials and not statement.why_not_run:
        run_on_cpu(image, trials)
        return outcome._replace(runs=len(trials))
    return outcome
