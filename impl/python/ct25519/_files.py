"""Key files. `cryptography` reads and writes their contents, and is imported only for that."""

import codecs
import os
import tempfile
from pathlib import Path
from typing import Any, Literal, TypeAlias

Format: TypeAlias = Literal["pem", "der", "openssh"]
FilePath: TypeAlias = str | os.PathLike[str]
Password: TypeAlias = str | bytes | None

MAX_FILE_BYTES = 1 << 16
# The first is also the digit 0, but no text has the second.
_DER_SEQUENCE, _OID_TAG = b"\x30", b"\x06"


def _serialization() -> Any:
    try:
        from cryptography.hazmat.primitives import serialization
    except ImportError as error:
        raise ImportError(
            "key files need the extra `files`: pip install 'cryptography[ssh]'"
        ) from error
    return serialization


def _their_class(name: str) -> Any:
    """`cryptography`'s class that has the same name as ours."""
    from cryptography.hazmat.primitives.asymmetric import ed25519, x25519

    return getattr(ed25519 if name.startswith("Ed") else x25519, name)


def _as_bytes(password: Password) -> bytes | None:
    return password.encode() if isinstance(password, str) else password


def _parse(data: bytes, private: bool, password: bytes | None) -> Any:
    load = _serialization()
    if data.startswith(_DER_SEQUENCE) and _OID_TAG in data:
        if private:
            return load.load_der_private_key(data, password)
        return load.load_der_public_key(data)

    lines = [line.strip() for line in data.removeprefix(codecs.BOM_UTF8).splitlines()]
    text = b"\n".join(lines)
    privates = text.count(b"PRIVATE KEY-----") // 2
    publics = text.count(b"PUBLIC KEY-----") // 2
    ssh_lines = [line for line in lines if line.startswith((b"ssh-", b"ecdsa-", b"sk-"))]
    found = privates if private else publics + len(ssh_lines)
    if found > 1:
        raise ValueError(f"it holds {found} keys, and must hold one")
    if not found and (privates or publics or ssh_lines):
        raise ValueError(f"it holds a {'public' if private else 'private'} key")
    if not found:
        raise ValueError("it has no whole key in PEM, DER or OpenSSH form; text must be UTF-8")
    if not private:
        return load.load_pem_public_key(text) if publics else load.load_ssh_public_key(ssh_lines[0])
    if b"OPENSSH PRIVATE KEY-----" in text:
        return load.load_ssh_private_key(text, password)
    return load.load_pem_private_key(text, password)


def read_key(path: FilePath, kind: str, password: Password = None) -> bytes:
    """Give the raw key from a file. `kind` names its class, such as `X25519PublicKey`."""
    _serialization()
    from cryptography.exceptions import UnsupportedAlgorithm

    if not isinstance(path, str | os.PathLike) or "-----BEGIN" in str(path):
        # The error of open() would repeat the key.
        raise TypeError("load() takes the path of a file, not its contents")
    with Path(path).open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    private = kind.endswith("PrivateKey")
    try:
        if len(data) > MAX_FILE_BYTES:
            raise ValueError(f"it has more than {MAX_FILE_BYTES} bytes")
        key = _parse(data, private, _as_bytes(password))
        if not isinstance(key, _their_class(kind)):
            raise ValueError(f"it holds an {type(key).__name__.lstrip('_')}")
    # `cryptography` raises TypeError for a password that is missing or needless.
    except (ValueError, TypeError, UnsupportedAlgorithm) as error:
        raise ValueError(f"cannot load an {kind} from {path}: {error}") from error
    raw: bytes = key.private_bytes_raw() if private else key.public_bytes_raw()
    return raw


def _encoding(kind: str, format: Format) -> Any:
    if format not in ("pem", "der", "openssh"):
        raise ValueError(f"the format must be 'pem', 'der' or 'openssh', not {format!r}")
    if format == "openssh" and not kind.startswith("Ed"):
        raise ValueError("OpenSSH has no files for X25519 keys")
    encodings = _serialization().Encoding
    return encodings.DER if format == "der" else encodings.PEM


def encode_public(raw: bytes, kind: str, format: Format) -> bytes:
    encoding, names = _encoding(kind, format), _serialization()
    key = _their_class(kind).from_public_bytes(raw)
    if format == "openssh":
        return bytes(key.public_bytes(names.Encoding.OpenSSH, names.PublicFormat.OpenSSH) + b"\n")
    return bytes(key.public_bytes(encoding, names.PublicFormat.SubjectPublicKeyInfo))


def encode_private(raw: bytes, kind: str, format: Format, password: Password) -> bytes:
    encoding, names = _encoding(kind, format), _serialization()
    layout = names.PrivateFormat.OpenSSH if format == "openssh" else names.PrivateFormat.PKCS8
    if password is None:
        encryption = names.NoEncryption()
    else:
        encryption = names.BestAvailableEncryption(_as_bytes(password))
    key = _their_class(kind).from_private_bytes(raw)
    return bytes(key.private_bytes(encoding, layout, encryption))


def _create(path: Path, data: bytes, mode: int) -> None:
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        try:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        except OSError:
            path.unlink()
            raise


def write(path: FilePath, data: bytes, mode: int, overwrite: bool) -> None:
    """Write a whole file or none. An old one is replaced in one step, and only if asked."""
    if overwrite:
        target = Path(path).resolve()
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            _create(Path(folder, target.name), data, mode)
            Path(folder, target.name).replace(target)
        return
    try:
        _create(Path(path), data, mode)
    except FileExistsError as error:
        error.strerror = "File exists, and overwrite=True was not given"
        raise
