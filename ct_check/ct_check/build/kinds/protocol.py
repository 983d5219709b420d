"""What a kind of input is given, and what it makes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

from ct_check.build.toolchain import Toolchain
from ct_check.build.units import Unit
from ct_check.targets.layout import Layout
from ct_check.targets.target import Recipe

# What --sweep can vary: the C compiler and the level, the level alone, or nothing.
Sweeps = Literal["compilers", "levels"] | None
EVERY_CALL = ""  # as a key of conditions


@dataclass(frozen=True)
class Setting:
    """Of one build."""

    recipe: Recipe
    toolchain: Toolchain
    flags: Sequence[str]  # for a C compiler: the user's, and those that ct-check adds
    layouts: Sequence[Layout]  # the calls; none for a program with its own `main`
    jobs: int | None = None


@dataclass(frozen=True)
class Origin:
    """How some code was built, as the report gives it."""

    name: str  # such as "gcc -O2"
    compiler: str | None  # its version line
    flags: Sequence[str] = ()


@dataclass(frozen=True)
class Made:
    files: Sequence[Path]  # objects, archives and shared libraries, in link order
    sources: Sequence[Path] = ()  # what they were compiled from, for the report's hashes
    units: Sequence[Unit] = ()  # of objects in which static functions may be looked for
    is_prebuilt: bool = False
    origin: Origin | None = None  # unless it was built with the setting's compiler and flags
    toolchain: Toolchain | None = None  # a project's own, to link with
    ldflags: Sequence[str] = ()
    layouts: Sequence[Layout] | None = None  # the setting's, with the symbols to call instead
    # What limits a clean result, by the symbol that is called.
    conditions: Mapping[str, Sequence[str]] = field(default_factory=dict)


class InputKind(Protocol):
    names: Sequence[str]  # of its files, as messages list them
    sweeps: Sweeps

    def takes(self, path: Path) -> bool: ...

    def make(self, path: Path, setting: Setting, folder: Path) -> Made:
        """`folder` is empty, and this input's own. Raises UsageError."""
