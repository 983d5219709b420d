"""Ed25519, Ed25519ctx and Ed25519ph signatures (RFC 8032)."""

import enum
import functools
from collections.abc import Iterable
from typing import Self

from . import _native
from ._arguments import BytesLike, as_bytes, instance, sized
from ._keys import PrivateKey, PublicKey, new_object
from ._x25519 import X25519PrivateKey, X25519PublicKey

_SEED_HINTS = {
    64: "a 64-byte key from libsodium or Go starts with its seed, so pass key[:32]; "
    "64 hexadecimal digits need bytes.fromhex"
}
_NOT_VALID = "the signature is not valid for this key and message"


class InvalidSignature(Exception):
    """A signature did not verify."""


class InvalidBatch(InvalidSignature):
    """Some signatures of a batch did not verify. `failed` lists their positions."""

    def __init__(self, failed: list[int]) -> None:
        super().__init__(failed)
        self.failed = failed

    def __str__(self) -> str:
        return f"{len(self.failed)} of the signatures failed, the first at index {self.failed[0]}"


class Rules(enum.Enum):
    """Which signatures count as valid. All accept every honestly made signature."""

    DEFAULT = 0
    """Cofactored (RFC 8032). Refuses non-canonical A or R, and small-order A."""
    ZIP215 = 1
    """Cofactored. Refuses only S ≥ ℓ and points off the curve, as all rule sets do."""
    OPENSSL = 2
    """Cofactorless. Refuses non-canonical R."""
    LIBSODIUM = 3
    """Cofactorless. Refuses non-canonical or small-order A or R."""


def _rules(rules: Rules) -> int:
    # Written for speed: `value` is a property, and a call costs as much as all the rest.
    return (rules if type(rules) is Rules else instance(rules, Rules, "rules"))._value_


def _context(context: BytesLike, shortest: int) -> bytes:
    raw = as_bytes(context, "the context")
    if not shortest <= len(raw) <= 255:
        raise ValueError(f"the context must be {shortest} to 255 bytes, not {len(raw)}")
    return raw


def _digest(digest: BytesLike) -> bytes:
    return bytes(sized(digest, "a SHA-512 digest", 64))


def _signature(signature: BytesLike) -> bytes:
    raw = signature if type(signature) is bytes else as_bytes(signature, "the signature")
    if len(raw) != 64:
        raise InvalidSignature(f"an Ed25519 signature must be 64 bytes, not {len(raw)}")
    return raw


class Ed25519PublicKey(PublicKey):
    """The public half of an Ed25519 key."""

    _kind = "Ed25519PublicKey"
    _description = "an Ed25519 public key"

    def verify(
        self,
        signature: BytesLike,
        data: BytesLike,
        *,
        context: BytesLike | None = None,
        rules: Rules = Rules.DEFAULT,
    ) -> None:
        """Raise InvalidSignature unless the signature is valid. A context selects Ed25519ctx."""
        if not _native.ed25519_verify(
            _rules(rules),
            _signature(signature),
            self._raw,
            as_bytes(data, "the message"),
            None if context is None else _context(context, 1),
            False,
        ):
            raise InvalidSignature(_NOT_VALID)

    def verify_prehashed(
        self,
        signature: BytesLike,
        digest: BytesLike,
        *,
        context: BytesLike = b"",
        rules: Rules = Rules.DEFAULT,
    ) -> None:
        """Verify an Ed25519ph signature, given the SHA-512 digest of the message."""
        arguments = (_rules(rules), _signature(signature), self._raw, _digest(digest))
        if not _native.ed25519_verify(*arguments, _context(context, 0), True):
            raise InvalidSignature(_NOT_VALID)

    def prepare(self, *, rules: Rules = Rules.DEFAULT) -> "Ed25519PreparedKey":
        """Make verification faster, or raise ValueError if the rules refuse the key."""
        return Ed25519PreparedKey(self, rules=rules)

    def to_x25519(self) -> X25519PublicKey:
        """Convert the key, or raise ValueError unless it is a point of prime order."""
        converted = _native.ed25519_public_to_x25519(self._raw)
        if converted is None:
            raise ValueError("this Ed25519 public key is not a point of prime order")
        return X25519PublicKey(converted)


class Ed25519PreparedKey:
    """A public key with a table of its multiples, for many signatures of one signer."""

    def __init__(self, key: Ed25519PublicKey, *, rules: Rules = Rules.DEFAULT) -> None:
        self._key, self._rules = instance(key, Ed25519PublicKey, "the key"), rules
        self._table = _native.ed25519_prepare(_rules(rules), key._raw)
        if self._table is None:
            raise ValueError(f"{rules} refuses this Ed25519 public key")

    def verify(self, signature: BytesLike, data: BytesLike) -> None:
        """Raise InvalidSignature unless the signature is valid under the prepared rules."""
        raw, message = _signature(signature), as_bytes(data, "the message")
        if not _native.ed25519_verify_prepared(raw, self._table, message):
            raise InvalidSignature(_NOT_VALID)

    def __reduce__(self) -> tuple[functools.partial[Self], tuple[Ed25519PublicKey]]:
        return functools.partial(type(self), rules=self._rules), (self._key,)


class Ed25519PrivateKey(PrivateKey):
    """An Ed25519 signing key, wiped when the object is collected."""

    _kind = "Ed25519PrivateKey"

    @classmethod
    def generate(cls) -> Self:
        """Make a key from the operating system's randomness, or raise OSError."""
        return cls(_native.ed25519_generate())

    @classmethod
    def from_private_bytes(cls, data: BytesLike) -> Self:
        """Take a 32-byte seed, which RFC 8032 calls the private key."""
        return cls(_native.ed25519_load(sized(data, "an Ed25519 seed", 32, _SEED_HINTS)))

    def public_key(self) -> Ed25519PublicKey:
        key = new_object(Ed25519PublicKey)
        key._raw = _native.public_bytes(self._secret)
        return key

    def sign(self, data: BytesLike, *, context: BytesLike | None = None) -> bytes:
        """Sign a message. A context, of 1 to 255 bytes, selects Ed25519ctx."""
        message = as_bytes(data, "the message")
        checked = None if context is None else _context(context, 1)
        return _native.ed25519_sign(self._secret, message, checked, False)

    def sign_prehashed(self, digest: BytesLike, *, context: BytesLike = b"") -> bytes:
        """Sign with Ed25519ph, given the SHA-512 digest of the message."""
        return _native.ed25519_sign(self._secret, _digest(digest), _context(context, 0), True)

    def to_x25519(self) -> X25519PrivateKey:
        """Convert the key. Its public key converts to the result's public key."""
        return X25519PrivateKey(_native.ed25519_to_x25519(self._secret))


def verify_batch(
    items: Iterable[tuple[Ed25519PublicKey, BytesLike, BytesLike]], *, rules: Rules = Rules.DEFAULT
) -> None:
    """Verify many (key, signature, message) triples, faster, or raise InvalidBatch."""
    fields: list[bytes] = []
    malformed = set()
    for index, (key, signature, data) in enumerate(items):
        public = instance(key, Ed25519PublicKey, "the key")._raw
        raw = as_bytes(signature, "the signature")
        if len(raw) != 64:
            malformed.add(index)
            raw = bytes(64)
        fields += raw, public, as_bytes(data, "the message")

    valid, failed = _native.ed25519_verify_batch(_rules(rules), tuple(fields))
    if failed or malformed:
        raise InvalidBatch([i for i, verdict in enumerate(valid) if not verdict or i in malformed])
