"""The libraries that go with some bare-metal code, and what a link with them shows of it."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ct_check.binary import elf, signatures
from ct_check.binary.attributes import abis
from ct_check.binary.signatures import Signature
from ct_check.build import lto
from ct_check.build.bare_metal import missing
from ct_check.build.cores import family
from ct_check.build.toolchain import Toolchain, c_library, run_tool
from ct_check.host import cache as builds
from ct_check.model.errors import UsageError
from ct_reports.model import Borrowed

_STAND_INS = Path(__file__).with_name("stand_ins.c")
_OF_HARNESS = re.compile(r"ct_check_declassify|crypto_declassify|getrandom|getentropy")
# The toolchain's libraries come last anyway, if it has them.
_SUPPLIED = re.compile(
    r"-l(c|g|m|gcc|nosys|stdc\+\+|supc\+\+|pthread|dl|rt)(_nano)?|-pthread|--?specs=.*"
)
# In a linker's map: a section of an archive's member that was kept, then each symbol in it.
_KEPT = re.compile(
    r"(?m)^ (?:\.text\S*)?\s+0x\w+\s+0x0*[1-9a-f]\w* (.+\.a)\(.+\)\n((?: +0x\w+ +\S+\n)+)"
)


@dataclass(frozen=True)
class Runtime:
    compiler: tuple[str, ...]  # a gcc that builds and links for the ABI of the code
    libraries: tuple[str, ...]  # to link last
    missing: Mapping[str, int] = field(default_factory=dict)  # the address of each such symbol
    borrowed: tuple[Borrowed, ...] = ()
    signatures: Mapping[str, Signature] = field(default_factory=dict)  # of the called functions


def runtime_for(
    files: Sequence[Path],
    called: Sequence[str],
    ldflags: Sequence[str],
    tools: Toolchain,
    folder: Path,
    cwd: Path,
) -> Runtime:
    """`cwd` is where `ldflags` hold. Raises UsageError."""
    arch = tools.arch
    if bitcode := next(filter(lto.is_bitcode, files), None):
        raise UsageError(
            f"{bitcode.name} is LLVM bitcode from -flto, which cannot be linked for {arch}; leave "
            "-flto out, or give the linked ELF file"
        )
    gcc = tools.gcc
    variant = arch.description.compiler_flags
    if needs := [each for file in files for each in abis(file, arch)]:
        variant = family(arch).library_flags(needs, gcc, arch)
    compiler = (gcc, *variant, *c_library(gcc).header_flags(is_clang=False))
    libgcc, *installed = _installed(gcc, variant)
    stand_ins = _stand_ins(compiler, tools)
    libraries = [flag for flag in ldflags if not _SUPPLIED.fullmatch(flag)]
    libraries += ["-Wl,--start-group", *installed, libgcc, str(stand_ins), "-Wl,--end-group"]

    images = [file for file in files if elf.is_linked(file)]
    files = [file for file in files if file not in images]
    known = _signatures(images[0], called, tools) if images else {}
    if not files:
        return Runtime(compiler, tuple(libraries), signatures=known)

    linked, listing = folder / "alone.elf", folder / "alone.map"
    command: list[str | Path] = [*compiler, "-nostdlib", "-o", linked, f"-Wl,-Map={listing}"]
    command += ["-Wl,--gc-sections,--entry=0,--emit-relocs,--unresolved-symbols=ignore-all"]
    command += [f"-Wl,--undefined={name}" for name in called]
    command += [word for image in images for word in ("-Xlinker", f"--just-symbols={image}")]
    command += ["-Wl,--start-group", *files, "-Wl,--end-group", *libraries]
    run_tool(command, "cannot link the code", cwd)

    absent = missing.placed([n for n in _undefined(linked, tools) if not _OF_HARNESS.fullmatch(n)])
    if absent:
        source = folder / "missing.s"
        source.write_text(missing.assembly(absent, arch.description.code_bit))
        run_tool([*compiler, "-c", source, "-o", folder / "missing.o"], "cannot assemble")
        libraries.append(str(folder / "missing.o"))
    taken = _taken(listing)
    built_for = " ".join(flag for flag in variant if flag != "-mthumb")
    names = {
        path: f"the {Path(path).stem} of {Path(gcc).name} for {built_for}"
        for path in (libgcc, *installed)
    }
    names[str(stand_ins)] = "ct-check's plain stand-ins for a C library"
    return Runtime(
        compiler,
        tuple(libraries),
        missing=absent,
        borrowed=tuple(
            Borrowed(library=name, functions=tuple(sorted(taken[path])))
            for path, name in names.items()
            if path in taken
        ),
        signatures=known | _signatures(linked, called, tools),
    )


def _signatures(linked: Path, called: Sequence[str], tools: Toolchain) -> dict[str, Signature]:
    addresses = {name: at for name, at, _ in elf.function_symbols(linked) if name in called}
    return signatures.declared(linked, addresses, tools.arch.description.word_size)


def _undefined(linked: Path, tools: Toolchain) -> list[str]:
    nm = [tools.arch.tool("nm"), lto.as_plain_elf(tools.arch), "-P", "--undefined-only"]
    listing = run_tool([*nm, linked], "cannot run nm")
    return re.findall(r'(?m)^([^\s"\\]+) U', listing)


def _taken(listing: Path) -> dict[str, list[str]]:
    """By archive, the functions that the link took from it."""
    found: dict[str, list[str]] = {}
    kept = os.fsdecode(listing.read_bytes()).partition("Linker script and memory map")[2]
    for archive, symbols in _KEPT.findall(kept):
        found.setdefault(archive, []).extend(symbols.split()[1::2])
    return found


@cache
def _installed(gcc: str, variant: tuple[str, ...]) -> list[str]:
    """libgcc, and then what the toolchain has of the libraries of C++ and C."""

    def asked(flag: str) -> str:
        return run_tool([gcc, *variant, flag], f"cannot find the libraries of {gcc}").strip()

    libgcc, library = asked("-print-libgcc-file-name"), c_library(gcc)
    if not library.include:
        return [libgcc]
    names = ("libstdc++.a", "libm.a", "libc.a")
    if library.folder:
        paths = [library.folder / asked("-print-multi-directory") / name for name in names]
    else:
        paths = [Path(asked(f"-print-file-name={name}")) for name in names]
    return [libgcc, *(str(path) for path in paths if path.is_absolute() and path.is_file())]


def _stand_ins(compiler: Sequence[str], tools: Toolchain) -> Path:
    """An archive, without debug information: a finding in it is placed at its caller."""
    gcc = Path(compiler[0]).stat()
    identity = compiler, gcc.st_ctime_ns, _STAND_INS.read_bytes()
    with builds.build_folder("stand-ins", *identity) as kept:
        archive, draft = kept / "libstand-ins.a", kept / "draft.a"
        if not archive.exists():
            failure = "cannot build the stand-ins for the C library"
            flags = ["-O1", "-ffreestanding", "-ffunction-sections", "-fdata-sections"]
            run_tool([*compiler, *flags, "-c", _STAND_INS, "-o", kept / "stand-ins.o"], failure)
            run_tool([tools.arch.tool("ar"), "rcsD", draft, kept / "stand-ins.o"], failure)
            draft.replace(archive)
    return archive
