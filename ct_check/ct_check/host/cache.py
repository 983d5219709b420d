"""Folders outside the user's tree, in which projects are built and stay between runs."""

import fcntl
import hashlib
import json
import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from ct_check.host import process
from ct_check.model.errors import UsageError

VARIABLE = "CT_CHECK_BUILDS"
_KEPT_SECONDS = 30 * 24 * 3600
_LONGEST_WAIT = 24 * 3600


def home() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "ct-check"


def key(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


@contextmanager
def build_folder(kind: str, *identity: object) -> Iterator[Path]:
    """The same folder for the same identity. Other threads and processes wait for their turn."""
    root = Path(os.environ.get(VARIABLE) or home() / "builds").resolve()
    folder = root / f"{kind}-{key(*identity)}"
    try:
        root.mkdir(parents=True, exist_ok=True)
        lock = folder.with_suffix(".ct-lock").open("w")  # which also dates the folder's last use
    except OSError as error:
        raise UsageError(
            f"cannot build in {root}: {error.strerror}; name another folder in {VARIABLE}"
        ) from None
    with lock:
        if not process.wait_until(lambda pause: _takes(lock, pause), _LONGEST_WAIT):
            raise UsageError(f"another run is still building in {folder}")
        _remove_unused(root)
        folder.mkdir(exist_ok=True)
        yield folder


def _takes(lock: IO[str], pause: float) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        time.sleep(pause)
        return False
    return True


def _remove_unused(root: Path) -> None:
    for lock in root.glob("*.ct-lock"):
        with suppress(OSError):
            if lock.stat().st_mtime < time.time() - _KEPT_SECONDS:
                shutil.rmtree(lock.with_suffix(""), ignore_errors=True)
                lock.unlink()


def write_if_changed(path: Path, text: str) -> Path:
    """Build tools go by the time of a file, so an equal one keeps its own."""
    content = os.fsencode(text)
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return path


def record_files(stamp: Path, files: Iterable[Path]) -> None:
    """By their contents, which no restored date can hide and no rewriting changes."""
    stamp.write_text(json.dumps({str(file): _sha256(file) for file in files}))


def unchanged_files(stamp: Path) -> list[Path] | None:
    """The recorded files, if there is a record and they all agree with it."""
    with suppress(OSError, ValueError):
        recorded = json.loads(stamp.read_text())
        if all(_sha256(Path(file)) == sha256 for file, sha256 in recorded.items()):
            return list(map(Path, recorded))
    return None


def _sha256(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()
