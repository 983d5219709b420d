"""Remembers which checks passed, by a hash of everything that they depend on."""

from __future__ import annotations

import hashlib
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path

import ct_symbolic
from ct25519_proofs.kernels.divstep import HEADER
from ct_proofs.machine.base import instructions
from ct_proofs.machine.library import Routine
from ct_proofs.machine.x86 import WIDTHS

WIDEST_ALIGNMENT = max(WIDTHS.values()) // 8
CONSTANT = re.compile(r"(\w+) ptr \[rip ([+-]) (\w+)\]")
USES_ITS_ADDRESS = re.compile(r"^(j|adr)|rip|^ldr \w+, #")


@cache
def _prover_hash() -> bytes:
    folders = Path(__file__).parents[1], Path(ct_symbolic.__file__).parent
    files = (path for folder in folders for path in folder.rglob("*"))
    sources = sorted(path for path in files if path.suffix in (".py", ".c", ".ml"))
    contents = [
        *map(version, ("capstone", "pyvex", "z3-solver")),
        *(path.read_bytes() for path in [*sources, HEADER]),
    ]
    return hashlib.sha256(repr(contents).encode()).digest()


def meaning(routine: Routine) -> list[object]:
    """All that a proof reads, with constants in place of their addresses, which relinking moves."""
    parts: list[object] = [routine.arch]
    parts += [(mark.address - routine.address, *mark[1:]) for mark in routine.marks]
    for instruction in instructions(routine):
        text = str(instruction)
        if match := CONSTANT.search(text):
            address = instruction.address + len(instruction.code) + int(match[2] + match[3], 0)
            data = routine.constant(address, WIDTHS.get(match[1], 8) // 8)
            shape = text.replace(match[0], match[1]), len(instruction.code)
            parts.append((shape, data, address % WIDEST_ALIGNMENT))
        elif USES_ITS_ADDRESS.search(text):
            return [*parts, routine.address, routine.code, routine.read_only]
        else:
            parts.append(instruction.code)
    return parts


class Cache:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    @staticmethod
    def key(*parts: object) -> str:
        return hashlib.sha256(_prover_hash() + repr(parts).encode()).hexdigest()

    def __contains__(self, key: str) -> bool:
        return self._folder is not None and (self._folder / key).is_file()

    def add(self, key: str) -> None:
        if self._folder is not None:
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / key).touch()
