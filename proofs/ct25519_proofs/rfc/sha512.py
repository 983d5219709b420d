"""SHA-512, by FIPS 180-4. A message is a sequence of bytes."""

from collections.abc import Sequence
from itertools import count, islice

MASK = 2**64 - 1
BLOCK = 128


def _root_fractions(degree: int, how_many: int) -> list[int]:
    """The first 64 bits of the fractional parts of the roots of the first primes."""
    primes = (n for n in count(2) if all(n % d for d in range(2, n)))
    fractions = []
    for prime in islice(primes, how_many):
        root = 0
        for bit in reversed(range(70)):
            if (root | 1 << bit) ** degree <= prime << 64 * degree:
                root |= 1 << bit
        fractions.append(root & MASK)
    return fractions


K = _root_fractions(3, 80)
INITIAL = _root_fractions(2, 8)


def _rotr(x: int, n: int) -> int:
    return (x >> n | x << 64 - n) & MASK


def compress(state: Sequence[int], words: Sequence[int]) -> list[int]:
    """Section 6.4.2, on the 16 words of one block."""
    w = list(words)
    for t in range(16, 80):
        sigma0 = _rotr(w[t - 15], 1) ^ _rotr(w[t - 15], 8) ^ w[t - 15] >> 7
        sigma1 = _rotr(w[t - 2], 19) ^ _rotr(w[t - 2], 61) ^ w[t - 2] >> 6
        w.append(sigma1 + w[t - 7] + sigma0 + w[t - 16] & MASK)
    a, b, c, d, e, f, g, h = state
    for t in range(80):
        ch, maj = e & f ^ ~e & g, a & b ^ a & c ^ b & c
        t1 = h + (_rotr(e, 14) ^ _rotr(e, 18) ^ _rotr(e, 41)) + ch + K[t] + w[t]
        t2 = (_rotr(a, 28) ^ _rotr(a, 34) ^ _rotr(a, 39)) + maj
        a, b, c, d, e, f, g, h = t1 + t2 & MASK, a, b, c, d + t1 & MASK, e, f, g
    return [x + y & MASK for x, y in zip(state, (a, b, c, d, e, f, g, h), strict=True)]


def big_endian(number: int, size: int) -> list[int]:
    return [number >> 8 * i & 0xFF for i in reversed(range(size))]


def padding(length: int) -> list[int]:
    """Section 5.1.2: what follows a message of that many bytes."""
    return [0x80] + [0] * ((111 - length % BLOCK) % BLOCK) + big_endian(length << 3, 16)


def absorb(state: Sequence[int], blocks: bytes) -> list[int]:
    words = [int.from_bytes(blocks[i : i + 8], "big") for i in range(0, len(blocks), 8)]
    for i in range(0, len(words), 16):
        state = compress(state, words[i : i + 16])
    return list(state)


def digest_of(state: Sequence[int]) -> list[int]:
    return [byte for word in state for byte in big_endian(word, 8)]


def sha512(message: bytes) -> bytes:
    return bytes(digest_of(absorb(INITIAL, message + bytes(padding(len(message))))))
