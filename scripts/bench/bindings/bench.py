"""The Python contestants. `__main__.py` describes the arguments and the output."""

import ctypes
import functools
import sys
import time
from collections.abc import Callable
from typing import Any

from cryptography.hazmat.primitives.asymmetric import ed25519, x25519
from nacl import bindings as sodium

import ct25519

INPUTS = range(64)
SECRETS = [bytes([i]) * 32 for i in INPUTS]
MESSAGES = [bytes([i]) * 64 for i in INPUTS]

Passes = dict[str, Callable[[], object]]


def like_cryptography(exchanging: Any, signing: Any) -> tuple[Passes, list[Any], list[Any]]:
    """The passes, the inputs of an exchange and those of a verification."""
    secrets = [exchanging.from_private_bytes(secret) for secret in SECRETS]
    pairs = [(secrets[i - 1], secrets[i].public_key()) for i in INPUTS]
    keys = [(signing.from_private_bytes(SECRETS[i]), MESSAGES[i]) for i in INPUTS]
    items = [(key.public_key(), key.sign(message), message) for key, message in keys]
    passes: Passes = {
        "X25519 key": lambda: [exchanging.generate().public_key() for _ in INPUTS],
        "X25519 shared": lambda: [secret.exchange(peer) for secret, peer in pairs],
        "Ed25519 key": lambda: [signing.generate().public_key() for _ in INPUTS],
        "sign": lambda: [key.sign(message) for key, message in keys],
        "verify": lambda: [key.verify(signature, message) for key, signature, message in items],
    }
    return passes, pairs, items


def ours() -> Passes:
    passes, pairs, items = like_cryptography(ct25519.X25519PrivateKey, ct25519.Ed25519PrivateKey)
    passes["verify batch"] = lambda: ct25519.verify_batch(items)
    passes["X25519 batch"] = lambda: ct25519.exchange_batch(pairs)
    return passes


def pynacl() -> Passes:
    """Its lowest level, which is its fastest."""
    pairs = [(SECRETS[i - 1], sodium.crypto_scalarmult_base(SECRETS[i])) for i in INPUTS]
    keys = [(*sodium.crypto_sign_seed_keypair(SECRETS[i]), MESSAGES[i]) for i in INPUTS]
    signed = [(sodium.crypto_sign(message, secret), public) for public, secret, message in keys]
    return {
        "X25519 key": lambda: [sodium.crypto_box_keypair() for _ in INPUTS],
        "X25519 shared": lambda: [sodium.crypto_scalarmult(secret, peer) for secret, peer in pairs],
        "Ed25519 key": lambda: [sodium.crypto_sign_keypair() for _ in INPUTS],
        "sign": lambda: [sodium.crypto_sign(message, secret) for _, secret, message in keys],
        "verify": lambda: [sodium.crypto_sign_open(both, public) for both, public in signed],
    }


def main() -> None:
    library = ctypes.CDLL(sys.argv[2])

    def baseline(operation: str) -> None:
        if library.baseline_run(operation.encode()):
            sys.exit(f"the baseline failed at {operation}")

    own = ours()
    order: list[tuple[str, Passes]] = [
        ("C", {operation: functools.partial(baseline, operation) for operation in own}),
        ("ct25519", own),
        ("cryptography", like_cryptography(x25519.X25519PrivateKey, ed25519.Ed25519PrivateKey)[0]),
        ("PyNaCl", pynacl()),
    ]
    for operation in own:
        for _ in range(int(sys.argv[1])):
            for name, passes in order:
                if run := passes.get(operation):
                    run()
                    started = time.perf_counter_ns()
                    run()
                    print(operation, name, time.perf_counter_ns() - started, sep="\t")
            order = [*order[1:], order[0]]


if __name__ == "__main__":
    main()
