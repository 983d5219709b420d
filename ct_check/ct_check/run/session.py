"""What the checks of one process can share, so that each after the first starts sooner.

Nothing of the code under test is shared, and only our own compiled C outlives the process.
"""

import os
import tempfile
from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path

from ct_check.build import own_code
from ct_check.model.errors import UsageError
from ct_check.run.workers import Workers


def _environment() -> dict[str, str]:
    """pytest names each test in the environment, which changes no tool."""
    return {name: value for name, value in os.environ.items() if name != "PYTEST_CURRENT_TEST"}


@dataclass(frozen=True)
class Session:
    workers: Workers
    folder: Path  # for our own C: the fixed parts of the harness, and the checkers' drivers
    passed_controls: set[Hashable] = field(default_factory=set)
    environment: dict[str, str] = field(default_factory=_environment)


_shared: list[Session] = []


@contextmanager
def _new() -> Iterator[Session]:
    workers = Workers()
    with _folder() as folder:
        try:
            yield Session(workers, folder)
        finally:
            workers.stop()


def _folder() -> AbstractContextManager[Path]:
    try:
        return nullcontext(own_code.folder())
    except UsageError:  # as in a container without a home
        return _temporary()


@contextmanager
def _temporary() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="ct-check-", ignore_cleanup_errors=True) as name:
        yield Path(name).resolve()


@contextmanager
def shared() -> Iterator[None]:
    """The checks inside have one session."""
    with _new() as session:
        _shared.append(session)
        try:
            yield
        finally:
            _shared.remove(session)


@contextmanager
def current() -> Iterator[Session]:
    """The shared session, or else one for this check alone.

    Another environment may mean other tools, for which the shared session cannot speak.
    """
    if _shared and _shared[-1].environment == _environment():
        yield _shared[-1]
    else:
        with _new() as session:
            yield session
