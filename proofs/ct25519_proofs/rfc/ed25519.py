"""RFC 8032, section 5.1, in affine coordinates. Encodings are taken as little-endian integers."""

from ct25519_proofs.rfc.sha512 import sha512

P = 2**255 - 19
L = 2**252 + 27742317777372353535851937790883648493
D = -121665 * pow(121666, -1, P) % P

Point = tuple[int, int]
NEUTRAL = (0, 1)


def curve(point: Point) -> int:
    """A multiple of P just for the points of the curve."""
    x, y = point
    return -(x**2) + y**2 - 1 - D * x**2 * y**2


def sum_fractions(first: Point, second: Point) -> tuple[Point, Point]:
    """Section 3: the numerator and denominator of the sum's x, and of its y."""
    (x1, y1), (x2, y2) = first, second
    cross = D * x1 * x2 * y1 * y2
    return (x1 * y2 + x2 * y1, 1 + cross), (y1 * y2 + x1 * x2, 1 - cross)


def add(first: Point, second: Point) -> Point:
    x, y = (top * pow(bottom % P, -1, P) % P for top, bottom in sum_fractions(first, second))
    return x, y


def multiply(factor: int, point: Point) -> Point:
    product = NEUTRAL
    for bit in f"{factor:b}":
        product = add(product, product)
        if bit == "1":
            product = add(product, point)
    return product


def encode(point: Point) -> int:
    x, y = point
    return y | (x & 1) << 255


def decode(encoding: int) -> Point | None:
    """Section 5.1.3, without its two refusals of non-canonical forms, which rules.py has."""
    y, x_0 = encoding % 2**255 % P, encoding >> 255
    u, v = y**2 - 1, D * y**2 + 1
    x = u * v**3 * pow(u * v**7, (P - 5) // 8, P) % P
    if (v * x**2 - u) % P:
        if (v * x**2 + u) % P:
            return None
        x = x * pow(2, (P - 1) // 4, P) % P
    return (x if x & 1 == x_0 else -x % P), y


B = decode(4 * pow(5, -1, P) % P) or NEUTRAL


def prune(half: int) -> int:
    return half & 2**255 - 8 | 2**254


def hash_to_scalar(*encodings: int, message: bytes) -> int:
    data = b"".join(encoding.to_bytes(32, "little") for encoding in encodings) + message
    return int.from_bytes(sha512(data), "little") % L


def expand(seed: int) -> tuple[int, int, int]:
    """Section 5.1.5: the secret scalar s, the prefix, and the public key A."""
    prefix, half = divmod(int.from_bytes(sha512(seed.to_bytes(32, "little")), "little"), 2**256)
    s = prune(half)
    return s, prefix, encode(multiply(s, B))


def sign(s: int, prefix: int, public: int, message: bytes) -> tuple[int, int]:
    """Section 5.1.6: R and S."""
    r = hash_to_scalar(prefix, message=message)
    commitment = encode(multiply(r, B))
    k = hash_to_scalar(commitment, public, message=message)
    return commitment, (r + k * s) % L
