"""The library as the loader leaves it in memory."""

from __future__ import annotations

import hashlib
import io
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from elftools.elf.constants import P_FLAGS
from elftools.elf.elffile import ELFFile

from ct_proofs.errors import ProofError
from ct_proofs.hardware.cpu import ARENA
from ct_proofs.machine.library import ARCHITECTURES, read_library

RELATIVE = {"x86_64": 8, "aarch64": 1027}  # the type of relocation that adds the base
PAGE = 4096


class Symbol(NamedTuple):
    name: str
    span: range
    is_function: bool


@dataclass(frozen=True, eq=False)
class Image:
    """It lies at ARENA. Addresses in other libraries are left as 0, so a call there fails."""

    arch: str
    sha256: str
    data: bytes
    symbols: tuple[Symbol, ...]
    assembly: frozenset[str]  # the names of the routines that were not compiled
    variable: tuple[range, ...]  # what the program can change, so that it may hold anything
    imports: dict[int, str]  # by the address of the slot

    @cached_property
    def named(self) -> dict[str, range]:
        return {symbol.name: symbol.span for symbol in self.symbols}

    @cached_property
    def span(self) -> range:
        return range(ARENA, ARENA + len(self.data))

    @property
    def backends(self) -> list[str]:
        """Those with assembly. The portable one has no contracts for its field arithmetic."""
        tables = (name for name in self.named if name.endswith("_operations"))
        names = (name.removeprefix("ct25519_").removesuffix("_operations") for name in tables)
        return sorted(name for name in names if name != "portable")

    def find(self, name: str) -> range:
        if name not in self.named:
            raise ProofError(f"the library has no symbol {name}; was it inlined or stripped?")
        return self.named[name]

    def read(self, address: int, size: int) -> bytes:
        return self.data[address - ARENA : address - ARENA + size]

    def number(self, address: int, size: int = 8) -> int:
        return int.from_bytes(self.read(address, size), "little")

    def symbol_at(self, address: int) -> Symbol | None:
        return next((symbol for symbol in self.symbols if address in symbol.span), None)

    def place(self, address: int) -> str:
        symbol = self.symbol_at(address)
        return f"{symbol.name}+{address - symbol.span.start:#x}" if symbol else f"{address:#x}"

    def patched(self, address: int, content: bytes) -> Image:
        start = address - ARENA
        return replace(self, data=self.data[:start] + content + self.data[start + len(content) :])


def read_image(path: Path) -> Image:
    assembly = frozenset(routine.name for routine in read_library(path).routines)
    content = path.read_bytes()
    elf = ELFFile(io.BytesIO(content))
    arch = ARCHITECTURES[elf["e_machine"]]
    segments = list(elf.iter_segments("PT_LOAD"))
    end = max(segment["p_vaddr"] + segment["p_memsz"] for segment in segments)
    data = bytearray(end + -end % PAGE)
    for segment in segments:
        data[segment["p_vaddr"] : segment["p_vaddr"] + segment["p_filesz"]] = segment.data()
    imports = {}
    for section in elf.iter_sections("SHT_RELA"):
        names = elf.get_section(section["sh_link"])
        for relocation in section.iter_relocations():
            is_ours = relocation["r_info_type"] == RELATIVE[arch]
            target, at = ARENA + relocation["r_addend"] if is_ours else 0, relocation["r_offset"]
            data[at : at + 8] = target.to_bytes(8, "little")
            if not is_ours:
                imports[ARENA + at] = names.get_symbol(relocation["r_info_sym"]).name
    sealed = max(
        (s["p_vaddr"] + s["p_memsz"] for s in elf.iter_segments("PT_GNU_RELRO")), default=0
    )
    variable = tuple(
        range(ARENA + max(s["p_vaddr"], sealed), ARENA + s["p_vaddr"] + s["p_memsz"])
        for s in segments
        if s["p_flags"] & P_FLAGS.PF_W
    )
    symbols = tuple(
        Symbol(s.name, range(start, start + s["st_size"]), s["st_info"]["type"] == "STT_FUNC")
        for s in elf.get_section_by_name(".symtab").iter_symbols()
        if s["st_size"] and (start := ARENA + s["st_value"])
    )
    digest = hashlib.sha256(content).hexdigest()
    return Image(arch, digest, bytes(data), symbols, assembly, variable, imports)
