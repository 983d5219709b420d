"""RFC 7748, section 5. Strings of 32 bytes are taken as little-endian integers."""

P = 2**255 - 19
BITS = 255
A24 = 121665
BASE_U = 9

State = tuple[int, int, int, int]  # x_2, z_2, x_3, z_3


def decode_scalar(k: int) -> int:
    return k & 2**255 - 8 | 2**254


def decode_u(u: int) -> int:
    return u & 2**255 - 1


def start(u: int) -> State:
    return 1, 0, u, 1


def swap_at(k: int, t: int) -> int:
    """The RFC's `swap` after `swap ^= k_t`."""
    return (k >> t + 1 ^ k >> t) & 1


def step(x_1: int, state: State, swap: int) -> State:
    x_2, z_2, x_3, z_3 = state[2:] + state[:2] if swap else state
    a, b, c, d = x_2 + z_2, x_2 - z_2, x_3 + z_3, x_3 - z_3
    aa, bb, da, cb = a**2, b**2, d * a, c * b
    e = aa - bb
    return aa * bb, e * (aa + A24 * e), (da + cb) ** 2, x_1 * (da - cb) ** 2


def ladder(k: int, u: int) -> tuple[int, int]:
    """x_2 and z_2. A decoded scalar is even, so the RFC's last swap does nothing."""
    state = start(u)
    for t in reversed(range(BITS)):
        x_2, z_2, x_3, z_3 = step(u, state, swap_at(k, t))
        state = x_2 % P, z_2 % P, x_3 % P, z_3 % P
    return state[:2]


def x25519(k: int, u: int) -> int:
    x_2, z_2 = ladder(decode_scalar(k), decode_u(u))
    return x_2 * pow(z_2, P - 2, P) % P
