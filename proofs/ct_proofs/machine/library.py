"""Finds the assembly routines in a shared library, with their bytes and proof marks."""

from __future__ import annotations

import hashlib
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from elftools.common.exceptions import DWARFError, ELFError
from elftools.dwarf.ranges import BaseAddressEntry
from elftools.elf.constants import P_FLAGS, SH_FLAGS
from elftools.elf.elffile import ELFFile

from ct_proofs.errors import ProofError

ARCHITECTURES = {"EM_X86_64": "x86_64", "EM_AARCH64": "aarch64"}
ASSEMBLY_LANGUAGES = {0x8001, 0x31}  # DW_LANG_Mips_Assembler, used for all CPUs; DW_LANG_Assembly
# What the toolchain links into every library, without debugging information.
RUNTIME_FUNCTIONS = re.compile(
    r"_init|_fini|(de)?register_tm_clones|__do_global_dtors_aux|frame_dummy|call_weak_fn"
    r"|init_have_lse_atomics|__aarch64_(cas|swp|ld)\w+"
)


class Mark(NamedTuple):
    address: int
    kind: str
    registers: tuple[str, ...]


@dataclass(frozen=True)
class Routine:
    name: str
    arch: str
    address: int
    code: bytes
    marks: tuple[Mark, ...]
    read_only: tuple[tuple[int, bytes], ...]  # the library's segments that nothing can change

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.code).hexdigest()

    def constant(self, address: int, size: int) -> bytes:
        for start, data in self.read_only:
            if start <= address <= start + len(data) - size:
                return data[address - start : address - start + size]
        raise ProofError(f"address {address:#x} is not read-only data")


@dataclass(frozen=True)
class Library:
    sha256: str
    routines: tuple[Routine, ...]


def read_library(path: Path) -> Library:
    """A function counts as assembly unless debugging information shows that it was compiled."""
    return _read(path, _assembly)


def read_functions(path: Path) -> Library:
    """Every function, however it was made. One without a size ends where the next begins."""
    return _read(path, _functions)


def _read(path: Path, select: Callable[[Any], tuple[Routine, ...]]) -> Library:
    try:
        content = path.read_bytes()
        routines = select(ELFFile(io.BytesIO(content)))
    except (OSError, ELFError, DWARFError, ValueError, ProofError) as error:
        raise ProofError(f"cannot read the routines of {path}: {error}") from error
    return Library(hashlib.sha256(content).hexdigest(), routines)


def _assembly(elf: Any) -> tuple[Routine, ...]:
    if not all(map(elf.get_section_by_name, (".symtab", ".debug_info"))):
        raise ProofError("it has no symbols or no debugging information; build it with -g")
    compiled = _compiled_ranges(elf.get_dwarf_info())
    return _routines(elf, lambda symbol: not any(symbol["st_value"] in span for span in compiled))


def _functions(elf: Any) -> tuple[Routine, ...]:
    def is_function(symbol: Any) -> bool:
        kind, binding = symbol["st_info"]["type"], symbol["st_info"]["bind"]
        return bool(kind == "STT_FUNC" or (kind == "STT_NOTYPE" and binding != "STB_LOCAL"))

    return _routines(elf, is_function, guess_sizes=True)


def _routines(
    elf: Any, is_wanted: Callable[[Any], bool], *, guess_sizes: bool = False
) -> tuple[Routine, ...]:
    arch = ARCHITECTURES.get(elf["e_machine"])
    if arch is None or elf["e_type"] != "ET_DYN":
        raise ProofError("it is not a shared library for x86-64 or AArch64")
    table = elf.get_section_by_name(".symtab") or elf.get_section_by_name(".dynsym")
    if table is None:
        raise ProofError("it has no symbols")
    dynamic = elf.get_section_by_name(".dynamic")
    if dynamic is not None and any(dynamic.iter_tags("DT_TEXTREL")):
        raise ProofError("the loader would change its code (it has text relocations)")
    read_only = tuple(
        (segment["p_vaddr"], segment.data())
        for segment in elf.iter_segments("PT_LOAD")
        if not segment["p_flags"] & P_FLAGS.PF_W
    )
    executable = {
        index: (section["sh_addr"], section.data())
        for index, section in enumerate(elf.iter_sections())
        if section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR
    }
    symbols = [
        symbol
        for symbol in table.iter_symbols()
        if symbol["st_shndx"] in executable
        and symbol["st_info"]["type"] not in ("STT_SECTION", "STT_OBJECT")
        and not symbol.name.startswith("$")  # AArch64's mapping symbols
        and not RUNTIME_FUNCTIONS.fullmatch(symbol.name)
        and is_wanted(symbol)
    ]
    marks, routines = _marks(elf), []
    for symbol in symbols:
        start, size = symbol["st_value"], symbol["st_size"]
        section_start, data = executable[symbol["st_shndx"]]
        if guess_sizes and not size:
            later = (other["st_value"] for other in symbols if other["st_value"] > start)
            size = min([*later, section_start + len(data)]) - start
        code = data[start - section_start : start - section_start + size]
        own = tuple(mark for mark in marks if start <= mark.address < start + size)
        routines.append(Routine(symbol.name, arch, start, code, own, read_only))
    return tuple(sorted(routines, key=lambda routine: routine.name))


def _compiled_ranges(dwarf: Any) -> list[range]:
    spans = []
    for unit in dwarf.iter_CUs():
        attributes = unit.get_top_DIE().attributes
        if attributes["DW_AT_language"].value in ASSEMBLY_LANGUAGES:
            continue
        base = attributes["DW_AT_low_pc"].value if "DW_AT_low_pc" in attributes else 0
        if high := attributes.get("DW_AT_high_pc"):
            spans.append(range(base, high.value + (0 if high.form == "DW_FORM_addr" else base)))
        elif listed := attributes.get("DW_AT_ranges"):
            for entry in dwarf.range_lists().get_range_list_at_offset(listed.value, unit):
                if isinstance(entry, BaseAddressEntry):
                    base = entry.base_address
                else:
                    start = 0 if entry.is_absolute else base
                    spans.append(range(start + entry.begin_offset, start + entry.end_offset))
    return spans


def _marks(elf: Any) -> list[Mark]:
    section = elf.get_section_by_name(".proof_marks")
    marks = []
    for address, text in re.findall(rb"(?s)(.{8})([^\0]*)\0", section.data() if section else b""):
        kind, *registers = re.findall(r"[\w.\[\]]+", text.decode().lower())
        marks.append(Mark(int.from_bytes(address, "little"), kind, tuple(registers)))
    return marks
