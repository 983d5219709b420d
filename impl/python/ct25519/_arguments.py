"""Checks of arguments. No message repeats a value, since it might be secret."""

from typing import TYPE_CHECKING, TypeAlias, TypeVar

if TYPE_CHECKING:
    from typing_extensions import Buffer

    BytesLike: TypeAlias = Buffer
else:
    BytesLike = bytes | bytearray | memoryview

T = TypeVar("T")


def _view(value: BytesLike, what: str) -> memoryview:
    try:
        return memoryview(value)
    except TypeError:
        raise TypeError(f"{what} must be bytes-like, not {type(value).__name__}") from None


def as_bytes(value: BytesLike, what: str) -> bytes:
    """Copy anything mutable: a message that another thread changes mid-call can reveal the key."""
    return value if type(value) is bytes else _view(value, what).tobytes()


def sized(
    value: BytesLike, what: str, size: int, hints: dict[int, str] | None = None
) -> bytes | memoryview:
    """View exactly `size` bytes. `hints` explains the usual wrong sizes."""
    if type(value) is bytes and len(value) == size:
        return value
    view = _view(value, what)
    if view.nbytes == size:
        return view.cast("B") if view.c_contiguous else memoryview(view.tobytes())
    message = f"{what} must be {size} bytes, not {view.nbytes}"
    if view.tobytes().lstrip().startswith((b"-----BEGIN", b"ssh-")):
        message += "; read PEM and OpenSSH files with load(), which needs `cryptography`"
    elif hints and view.nbytes in hints:
        message += f"; {hints[view.nbytes]}"
    raise ValueError(message)


def instance(value: T, expected: type[T], what: str) -> T:
    if not isinstance(value, expected):
        given = f"{type(value).__module__}.{type(value).__name__}".removeprefix("builtins.")
        raise TypeError(f"{what} must be a ct25519.{expected.__name__}, not {given}")
    return value
