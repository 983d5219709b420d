"""The choice of backend."""

import itertools

from . import _native


def backend() -> str:
    """Name the backend in use: the best for this CPU, unless another was chosen."""
    return _native.backend()


def backends() -> list[str]:
    """Name the backends compiled in, whether or not this CPU can run them."""
    names = map(_native.backend_name, itertools.count())
    return [str(name) for name in itertools.takewhile(bool, names)]


def use_backend(name: str) -> None:
    """Choose the backend for the whole process, or raise ValueError."""
    if name not in backends():
        raise ValueError(f"no backend is called {name!r}; there are {', '.join(backends())}")
    if not _native.backend_use(name):
        raise ValueError(f"this CPU lacks the instructions that backend {name} needs")
