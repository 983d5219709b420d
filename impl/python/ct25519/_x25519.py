"""X25519 key agreement (RFC 7748)."""

import hmac
from collections.abc import Iterable
from typing import Self

from . import _native
from ._arguments import BytesLike, instance, sized
from ._keys import PrivateKey, PublicKey, new_object


class X25519PublicKey(PublicKey):
    """The public half of an X25519 key."""

    _kind = "X25519PublicKey"
    _description = "an X25519 public key"


class X25519PrivateKey(PrivateKey):
    """An X25519 secret, wiped when the object is collected."""

    _kind = "X25519PrivateKey"

    @classmethod
    def generate(cls) -> Self:
        """Make a key from the operating system's randomness, or raise OSError."""
        return cls(_native.x25519_generate())

    @classmethod
    def from_private_bytes(cls, data: BytesLike) -> Self:
        """Take any 32 bytes as a key."""
        return cls(_native.x25519_load(sized(data, "an X25519 private key", 32)))

    def public_key(self) -> X25519PublicKey:
        key = new_object(X25519PublicKey)
        key._raw = _native.public_bytes(self._secret)
        return key

    def exchange(self, peer_public_key: X25519PublicKey) -> bytes:
        """Compute the shared secret, or raise ValueError if the peer's key has small order."""
        peer = instance(peer_public_key, X25519PublicKey, "the peer's key")._raw
        shared = _native.x25519(self._secret, peer)
        if shared is None:
            raise ValueError("the shared secret is all zero: the peer's key has small order")
        return shared


def exchange_batch(pairs: Iterable[tuple[X25519PrivateKey, X25519PublicKey]]) -> list[bytes | None]:
    """Compute many shared secrets, faster. None stands where a peer's key has small order."""
    secrets, peers = [], []
    for private, peer in pairs:
        secrets.append(instance(private, X25519PrivateKey, "the private key")._secret)
        peers.append(instance(peer, X25519PublicKey, "the peer's key")._raw)
    results, failed = _native.x25519_batch(tuple(secrets), b"".join(peers))
    return [None if failed and hmac.compare_digest(x, bytes(32)) else x for x in results]
