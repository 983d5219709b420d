"""The one reader of ELF files."""

import hashlib
import io
import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from elftools.common.exceptions import ELFError
from elftools.elf.constants import P_FLAGS, SH_FLAGS
from elftools.elf.elffile import ELFFile

from ct_check.binary import symbol_table
from ct_check.binary.symbol_table import Symbol
from ct_check.model.arch import Arch
from ct_check.model.errors import UsageError

_MACHINES = {
    (arch.description.elf_machine, 8 * arch.description.word_size): arch for arch in reversed(Arch)
}
_ARCHIVE = b"!<arch>\n"
_MEMBER_HEADER = 60
_MAGIC = b"\x7fELF"
_SORTED_TABLE_HEADER = b"\x01\x1b\x03\x3b"  # .eh_frame_hdr as every linker writes it
_GLOBAL_DATA = (6, 1025)  # R_X86_64_GLOB_DAT and R_AARCH64_GLOB_DAT
_INDIRECT_RELATIVE = (37, 1032)  # R_X86_64_IRELATIVE and R_AARCH64_IRELATIVE
_LARGEST_KEPT = 4 << 20  # bytes
_reading = threading.Lock()  # a kept file has one position for all threads


@lru_cache(maxsize=16)
def _parsed(content: bytes) -> Any:
    """A check asks dozens of questions of each file, and its headers take longest to read."""
    elf: Any = ELFFile(io.BytesIO(content))
    elf.get_section, elf.get_segment = cache(elf.get_section), cache(elf.get_segment)
    return elf


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    with path.open("rb") as file, _reading:
        try:
            yield _parsed(file.read()) if path.stat().st_size <= _LARGEST_KEPT else ELFFile(file)
        except UsageError:
            raise
        except Exception as error:  # pyelftools raises whatever a damaged file leads it into
            raise UsageError(
                f"{path} is damaged or not an ELF file ({error}); build it again"
            ) from None


def starts_with(path: Path, magic: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(magic)) == magic


def architecture(path: Path) -> Arch | None:
    """None for an archive that does not say. For any Cortex-M it is the first: see abi.py."""
    if starts_with(path, _ARCHIVE):
        return _archive_architecture(path)
    with _opened(path) as elf:
        size = path.stat().st_size
        extents = [(s["p_offset"], s["p_filesz"]) for s in elf.iter_segments()] + [
            (s["sh_offset"], s["sh_size"])
            for s in elf.iter_sections()
            if s["sh_type"] != "SHT_NOBITS"
        ]
        if any(length and offset + length > size for offset, length in extents):
            raise UsageError(f"{path} is damaged: it ends before its contents do; build it again")
        return _architecture(elf, path)


def _architecture(elf: Any, path: Path) -> Arch:
    found = _MACHINES.get((elf["e_machine"], elf.elfclass))
    if found is None or not elf.little_endian:
        order = "" if elf.little_endian else " big-endian"
        raise UsageError(
            f"{path} has the wrong architecture: {elf.elfclass}-bit{order} "
            f"{elf.get_machine_arch()}. ct-check handles little-endian {', '.join(Arch)}"
        )
    return found


def _archive_architecture(path: Path) -> Arch | None:
    with path.open("rb") as file:
        file.seek(len(_ARCHIVE))
        while header := file.read(_MEMBER_HEADER):
            if not header[48:58].strip().isdigit():
                raise UsageError(f"{path} is a damaged archive; build it again")
            size, start = int(header[48:58]), file.tell()
            if (magic := file.read(len(_MAGIC))) == _MAGIC:
                try:
                    member = ELFFile(io.BytesIO(magic + file.read(size)))
                except ELFError:
                    raise UsageError(f"{path} is a damaged archive; build it again") from None
                return _architecture(member, path)
            file.seek(start + size + size % 2)
    return None


def is_shared(path: Path) -> bool:
    if not starts_with(path, _MAGIC):
        return False
    with _opened(path) as elf:
        return bool(elf["e_type"] == "ET_DYN")


def is_linked(path: Path) -> bool:
    """Whether it is an executable with fixed addresses."""
    return starts_with(path, _MAGIC) and fixed_addresses(path) is not None


def soname(path: Path) -> str | None:
    with _opened(path) as elf:
        tags = [t for s in elf.iter_segments("PT_DYNAMIC") for t in s.iter_tags("DT_SONAME")]
        return str(tags[0].soname) if tags else None


def needed(path: Path) -> list[str]:
    """The names of the shared libraries that it asks for."""
    with _opened(path) as elf:
        tags = [t for s in elf.iter_segments("PT_DYNAMIC") for t in s.iter_tags("DT_NEEDED")]
        return [str(tag.needed) for tag in tags]


def interpreter(path: Path) -> str | None:
    """The dynamic loader that an executable asks for."""
    with _opened(path) as elf:
        return next((str(each.get_interp_name()) for each in elf.iter_segments("PT_INTERP")), None)


def fixed_addresses(path: Path) -> tuple[int, int] | None:
    """Where an executable starts and ends in memory, unless it can be loaded anywhere."""
    with _opened(path) as elf:
        if elf["e_type"] != "ET_EXEC":
            return None
        loads = list(elf.iter_segments("PT_LOAD"))
        return loads[0]["p_vaddr"], loads[-1]["p_vaddr"] + loads[-1]["p_memsz"]


def section(path: Path, name: str) -> bytes:
    """Empty if there is none of that name."""
    with _opened(path) as elf:
        found = elf.get_section_by_name(name)
        return b"" if found is None else bytes(found.data())


def code_segments(path: Path) -> list[tuple[int, bytes]]:
    """The address and the bytes of each."""
    with _opened(path) as elf:
        loads = elf.iter_segments("PT_LOAD")
        return [(each["p_vaddr"], each.data()) for each in loads if each["p_flags"] & P_FLAGS.PF_X]


def unwound_functions(path: Path) -> list[int]:
    """Where the functions in the unwind table start. Stripping leaves that table."""
    with _opened(path) as elf:
        tables = [(each["p_vaddr"], each.data()) for each in elf.iter_segments("PT_GNU_EH_FRAME")]
        return [
            address + offset
            for address, table in tables
            if table.startswith(_SORTED_TABLE_HEADER)
            for offset, _ in struct.iter_unpack("<ii", table[12:])
        ]


def function_symbols(path: Path) -> list[tuple[str, int, int]]:
    """The name, address and size of each symbol that may be a function."""
    with _opened(path) as elf:
        table = elf.get_section_by_name(".symtab") or elf.get_section_by_name(".dynsym")
        return [
            (each.name, each.address, each.size)
            for each in symbol_table.read(elf, table)
            # Hand-written assembly often leaves its global symbols without a type.
            if (each.is_function or each.is_untyped_global) and (each.value or each.is_in_section)
        ]


def labels(path: Path) -> list[tuple[str, int]]:
    """The name and address of each symbol, except those of sections that are not loaded."""
    with _opened(path) as elf:
        sections = enumerate(elf.iter_sections())
        kept = {n for n, each in sections if each["sh_flags"] & SH_FLAGS.SHF_ALLOC}
        return [
            (each.name, each.address)
            for each in symbol_table.read(elf, elf.get_section_by_name(".symtab"))
            if each.section in kept or each.is_absolute
        ]


def defined_symbols(path: Path) -> list[Symbol]:
    """Of a linked file, without those of files and sections."""
    with _opened(path) as elf:
        symbols = symbol_table.read(elf, elf.get_section_by_name(".symtab"))
        return [each for each in symbols if each.name and each.section and each.is_code_or_data]


def definition(path: Path, function: str) -> tuple[str, int] | None:
    """The section and the offset of a global function in an object."""
    with _opened(path) as elf:
        for symbol in elf.get_section_by_name(".symtab").get_symbol_by_name(function) or ():
            kind, index = symbol["st_info"], symbol["st_shndx"]
            is_plain = kind["type"] in ("STT_FUNC", "STT_NOTYPE") and isinstance(index, int)
            if is_plain and kind["bind"] != "STB_LOCAL":
                return elf.get_section(index).name, symbol["st_value"]
    return None


@dataclass(frozen=True)
class FunctionSymbol:
    """In an object."""

    name: str
    is_local: bool
    section: str | None  # None if another file defines it
    offset: int


def pointed_to(path: Path, variable: str) -> FunctionSymbol | None:
    """The function whose address an object's variable starts with, if it is one."""
    with _opened(path) as elf:
        table = elf.get_section_by_name(".symtab")
        (pointer,) = table.get_symbol_by_name(variable)
        relocations = [
            each
            for section in elf.iter_sections()
            if section["sh_type"] in ("SHT_REL", "SHT_RELA")
            and section["sh_info"] == pointer["st_shndx"]
            for each in section.iter_relocations()
            if each["r_offset"] == pointer["st_value"]
        ]
        for relocation in relocations:
            named = table.get_symbol(relocation["r_info_sym"])
            if named["st_shndx"] == "SHN_UNDEF":
                return FunctionSymbol(named.name, False, None, 0)
            # Arm has no addend here, and needs none: it always names a Thumb function itself.
            addend = relocation["r_addend"] if relocation.is_RELA() else 0
            place = named["st_shndx"], named["st_value"] + addend
            for symbol in (named, *table.iter_symbols()):
                kind = symbol["st_info"]
                if kind["type"] == "STT_FUNC" and (symbol["st_shndx"], symbol["st_value"]) == place:
                    section = elf.get_section(place[0]).name
                    return FunctionSymbol(
                        symbol.name, kind["bind"] == "STB_LOCAL", section, place[1]
                    )
    return None


def variable_at(path: Path, address: int) -> str | None:
    variables = _variables(path, path.stat().st_mtime_ns)
    return next((name for name, extent in variables if address in extent), None)


@lru_cache(maxsize=16)
def _variables(path: Path, _version: int) -> list[tuple[str, range]]:
    with _opened(path) as elf:
        symbols = elf.get_section_by_name(".symtab") or elf.get_section_by_name(".dynsym")
        return [
            (symbol.name, range(symbol["st_value"], symbol["st_value"] + symbol["st_size"]))
            for symbol in (symbols.iter_symbols() if symbols else ())
            if symbol["st_info"]["type"] == "STT_OBJECT"
        ]


def stub_tables(path: Path) -> dict[int, int]:
    """Where each procedure linkage table starts, and where it ends."""
    with _opened(path) as elf:
        tables = (each for each in elf.iter_sections() if each.name.startswith((".plt", ".iplt")))
        return {each["sh_addr"]: each["sh_addr"] + each["sh_size"] for each in tables}


def dynamic_address(path: Path) -> int:
    """Where the dynamic section is."""
    with _opened(path) as elf:
        return next((int(each["p_vaddr"]) for each in elf.iter_segments("PT_DYNAMIC")), 0)


@dataclass(frozen=True)
class Pointer:
    """A word that the dynamic linker fills."""

    name: str | None  # of the symbol, if it has one
    address: int | None  # None for what another file defines
    is_resolved: bool = False  # `address` is that of an IFUNC's resolver
    is_constant: bool = False  # in the global offset table, and so no variable


def pointers(path: Path) -> dict[int, Pointer]:
    """By the address of the word. Unpacked here: pyelftools takes seconds over a large library."""
    found = {}
    with _opened(path) as elf:
        got = elf.get_section_by_name(".got")
        offsets = range(got["sh_addr"], got["sh_addr"] + got["sh_size"]) if got else range(0)
        for table in elf.iter_sections("SHT_RELA"):
            symbols = elf.get_section(table["sh_link"])
            for address, kind, index, addend in struct.iter_unpack("<QIIq", table.data()):
                if index:
                    symbol = symbols.get_symbol(index)
                    target = (
                        None if symbol["st_shndx"] == "SHN_UNDEF" else symbol["st_value"] + addend
                    )
                    found[address] = Pointer(symbol.name, target, is_constant=kind in _GLOBAL_DATA)
                else:
                    is_resolved = kind in _INDIRECT_RELATIVE
                    is_constant = address in offsets and not is_resolved
                    found[address] = Pointer(None, addend, is_resolved, is_constant)
    return found


def resolvers(path: Path) -> set[int]:
    """Where the resolvers of the exported IFUNCs are."""
    with _opened(path) as elf:
        tables = elf.iter_sections("SHT_DYNSYM")
        symbols = (each for table in tables for each in symbol_table.read(elf, table))
        return {each.value for each in symbols if each.is_resolver and each.value}


def loaded_sha256(path: Path) -> str:
    """Of a linked file's code and data. The build ID is left out: it covers debug information."""
    digest = hashlib.sha256()
    with _opened(path) as elf:
        parts = [
            section
            for section in elf.iter_sections()
            if section["sh_flags"] & SH_FLAGS.SHF_ALLOC and section.name != ".note.gnu.build-id"
        ]
        for part in parts or elf.iter_segments("PT_LOAD"):
            digest.update(part.data())
    return digest.hexdigest()


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@dataclass(frozen=True)
class Section:
    """One that takes up memory."""

    name: str
    start: int
    size: int
    data: bytes  # empty for zeros
    writable: bool
    executable: bool


def memory_sections(path: Path) -> list[Section]:
    """Of a linked file. Thread-local ones are left out, as they have no address of their own."""
    with _opened(path) as elf:
        return [
            Section(
                each.name,
                each["sh_addr"],
                each["sh_size"],
                b"" if each["sh_type"] == "SHT_NOBITS" else each.data(),
                bool(each["sh_flags"] & SH_FLAGS.SHF_WRITE),
                bool(each["sh_flags"] & SH_FLAGS.SHF_EXECINSTR),
            )
            for each in elf.iter_sections()
            if each["sh_flags"] & (SH_FLAGS.SHF_ALLOC | SH_FLAGS.SHF_TLS) == SH_FLAGS.SHF_ALLOC
            and each["sh_size"]
        ]
