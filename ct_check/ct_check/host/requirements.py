"""Something that must be installed, for `ct-check doctor` and the report's provenance."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

from ct_check.host import process
from ct_check.model.errors import UndecidedError


@dataclass(frozen=True)
class Requirement:
    name: str
    version: str | None  # None when it is missing
    install: str  # the command that installs it
    optional: bool = False
    note: str = ""

    @staticmethod
    def program(name: str, package: str, *, optional: bool = False) -> "Requirement":
        version = None
        if path := shutil.which(name):
            with suppress(UndecidedError):
                version = _version(path, Path(path).stat().st_ctime_ns)
        return Requirement(name, version, f"sudo apt-get install {package}", optional)

    @staticmethod
    def package(name: str, *, optional: bool = False, without: str = "") -> "Requirement":
        """A Python package. `without` says what is lost if it is missing."""
        try:
            version = metadata.version(name)
        except metadata.PackageNotFoundError:
            version = None
        return Requirement(
            name, version, f"pip install {name}", optional, "" if version else without
        )


@cache
def _version(program: str, _changed: int) -> str:
    lines = process.run([program, "--version"], timeout=120).stdout.splitlines()
    return lines[0] if lines else "unknown version"
