"""What the key classes have in common."""

import abc
from typing import ClassVar, NoReturn, Self

from . import _files, _native
from ._arguments import BytesLike, sized
from ._files import FilePath, Format, Password

# Makes a public key from bytes that need no check, in half the time of its constructor.
new_object = object.__new__


class PublicKey:
    _kind: ClassVar[str]
    _description: ClassVar[str]

    def __init__(self, data: BytesLike) -> None:
        if type(data) is not bytes or len(data) != 32:
            data = bytes(sized(data, self._description, 32))
        self._raw = data

    @classmethod
    def from_public_bytes(cls, data: BytesLike) -> Self:
        """Take the 32 bytes of a key. Whether they are a valid point is decided at each use."""
        return cls(data)

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Read a PEM, DER or OpenSSH file, or raise ValueError if it holds anything else."""
        return cls(_files.read_key(path, cls._kind))

    def save(self, path: FilePath, format: Format = "pem", *, overwrite: bool = False) -> None:
        """Write a file: SubjectPublicKeyInfo as PEM or DER, or a line of OpenSSH's."""
        _files.write(path, _files.encode_public(self._raw, self._kind, format), 0o666, overwrite)

    def public_bytes_raw(self) -> bytes:
        return self._raw

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._raw == other._raw

    def __hash__(self) -> int:
        return hash(self._raw)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._raw.hex()}>"


class PrivateKey:
    _kind: ClassVar[str]

    def __init__(self, secret: _native.Secret) -> None:
        if type(secret) is not _native.Secret:
            raise TypeError(f"use {type(self).__name__}.generate() or .from_private_bytes()")
        self._secret = secret

    @classmethod
    @abc.abstractmethod
    def from_private_bytes(cls, data: BytesLike) -> Self: ...

    def private_bytes_raw(self) -> bytes:
        """Return the 32 bytes that `from_private_bytes` takes."""
        return _native.private_bytes(self._secret)

    @classmethod
    def load(cls, path: FilePath, password: Password = None) -> Self:
        """Read a PEM, DER or OpenSSH file, or raise ValueError if it holds anything else."""
        return cls.from_private_bytes(_files.read_key(path, cls._kind, password))

    def save(
        self,
        path: FilePath,
        format: Format = "pem",
        *,
        password: Password = None,
        overwrite: bool = False,
    ) -> None:
        """Write a file that only its owner can read: PKCS#8 as PEM or DER, or OpenSSH's."""
        data = _files.encode_private(self.private_bytes_raw(), self._kind, format, password)
        _files.write(path, data, 0o600, overwrite)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    # Keys never change, so a copy can share the memory and leave one less secret to wipe.
    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"cannot pickle {type(self).__name__}: store private_bytes_raw() instead")
