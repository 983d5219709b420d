"""The code under test as files to link: compiled from sources, or prebuilt."""

import glob
import hashlib
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ct_check.binary import elf
from ct_check.build import dudect, lto
from ct_check.build.harness import HARNESS_SOURCES
from ct_check.build.kinds.protocol import InputKind, Setting
from ct_check.build.kinds.registry import KINDS, kind_of
from ct_check.build.toolchain import Toolchain, run_tool, valgrind_headers
from ct_check.host.project import root
from ct_check.model.arch import Arch
from ct_check.model.errors import UsageError
from ct_check.targets.target import OUT, Recipe

PUBLIC_HEADERS = Path(__file__).parents[1] / "include"
# Valgrind 3.19 cannot read the DWARF 5 that clang writes.
_ADDED_FLAGS = ("-gdwarf-4", "-DCT_CHECK")


@dataclass(frozen=True)
class CodeUnderTest:
    files: tuple[Path, ...]  # objects, archives and shared libraries, in link order
    prebuilt: tuple[Path, ...]  # those of them that were not compiled here
    sources: tuple[Path, ...]  # with the project's headers that they include
    sha256: str


def compiles(recipe: Recipe) -> bool:
    """Whether the compiler and its flags have a say in the code."""
    kinds = filter(None, map(kind_of, recipe.sources))
    return bool(recipe.build_command) or any(kind.compiled for kind in kinds)


def gather(
    recipe: Recipe,
    tools: Toolchain,
    folder: Path,
    *,
    other_arches: Sequence[Arch],
) -> CodeUnderTest:
    """Prebuilt files for `other_arches` are passed over: they belong to another build."""
    out = folder / "out"
    if recipe.build_command:
        _run_build_command(recipe, tools, out)
    flags: list[str | Path] = [*recipe.cflags, *_ADDED_FLAGS, f"-fmacro-prefix-map={root()}/="]
    flags += [f"-D{define}" for define in recipe.defines]
    flags += [f"-I{path}" for path in recipe.include]
    flags += ["-idirafter", PUBLIC_HEADERS, *valgrind_headers(folder)]
    given = [Path(str(path).replace(OUT, str(out))) for path in recipe.sources]
    if recipe.written_for == "taint":
        flags += ["-isystem", HARNESS_SOURCES / "program"]
    elif recipe.written_for == "timing":
        given, first = dudect.adapt(given, folder)
        flags = [*first, *flags]

    setting = Setting(recipe, tools, flags)
    files: list[Path] = []
    prebuilt: list[Path] = []
    sources: list[Path] = []
    for number, path in enumerate([*given, *(_library(n, recipe, tools) for n in recipe.libs)]):
        kind = _kind(path)
        (folder / str(number)).mkdir()
        made = kind.make(path, setting, folder / str(number))
        ours = [file for file in made.files if _is_for(tools.arch, file, path, other_arches)]
        files += ours
        prebuilt += [] if kind.compiled else ours
        sources += made.sources
    if not files:
        raise UsageError(f"none of the files is for the architecture {tools.arch}")
    digest = sha256_of(files, tools.arch, folder)
    return CodeUnderTest(tuple(files), tuple(prebuilt), tuple(dict.fromkeys(sources)), digest)


def _kind(path: Path) -> InputKind:
    _require_readable(path)
    if kind := kind_of(path):
        return kind
    *others, last = (name for each in KINDS for name in each.names)
    raise UsageError(f"cannot check {path}: inputs are {', '.join(others)} and {last} files")


def _is_for(wanted: Arch, file: Path, origin: Path, other_arches: Sequence[Arch]) -> bool:
    # clang's -flto objects are bitcode, whose architecture the linker checks.
    arch = None if lto.is_bitcode(file) else elf.architecture(file)
    if arch not in (None, wanted, *other_arches):
        raise UsageError(
            f"{origin} has the wrong architecture: {arch}, not {wanted}; add --arch {arch}"
        )
    return arch not in other_arches


def _require_readable(path: Path) -> None:
    try:
        if path.exists() and not path.is_file():
            raise UsageError(f"cannot read {path}: it is not a file")
        path.open("rb").close()
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None


def _run_build_command(recipe: Recipe, tools: Toolchain, out: Path) -> None:
    out.mkdir()
    cflags = [*recipe.cflags, *_ADDED_FLAGS, *(f"-D{define}" for define in recipe.defines)]
    values = {"{cc}": shlex.join(tools.command), "{cflags}": shlex.join(cflags), OUT: str(out)}
    command = [
        re.sub(r"\{(cc|cflags|out)\}", lambda m: values[m[0]], w) for w in recipe.build_command
    ]
    run_tool(command, f"the build command failed with {tools.name}", recipe.folder)


def _library(name: str, recipe: Recipe, tools: Toolchain) -> Path:
    def search_path() -> Iterator[Path]:
        folders = re.findall(r"(?:^|\0)-L\0?([^\0]+)", "\0".join(recipe.ldflags))
        yield from (recipe.folder / folder for folder in folders)
        listing = run_tool([*tools.command, "-print-search-dirs"], "cannot list library folders")
        yield from map(Path, listing.rpartition("libraries: =")[2].strip().split(":"))
        if tools.arch.native:
            yield Path("/usr/local/lib")

    for folder in search_path():
        archive = folder / f"lib{name}.a"
        if recipe.is_static and archive.is_file():
            return archive.resolve()
        # Without the development package, or where lib*.so is a linker script, take the soname.
        versioned = sorted(folder.glob(f"lib{glob.escape(name)}.so.*"), reverse=True)
        for path in (folder / f"lib{name}.so", *versioned):
            if path.is_file() and elf.is_shared(path):
                return path.resolve()
        if archive.is_file():
            return archive.resolve()
    raise UsageError(
        f"the library lib{name} was not found for {tools.arch}; install it, give its path as an "
        "input, or add its folder with --ldflags=-LFOLDER"
    )


def sha256_of(files: Sequence[Path], arch: Arch, folder: Path) -> str:
    """Of their code and data, without debug information."""
    hashes = "".join(_sha256(file, arch, folder) for file in files)
    return hashlib.sha256(hashes.encode()).hexdigest()


def _sha256(file: Path, arch: Arch, folder: Path) -> str:
    if elf.is_shared(file):
        return elf.loaded_sha256(file)
    stripped = folder / "stripped"
    try:
        run_tool([arch.tool("objcopy"), "-D", "-g", "-R", ".comment", file, stripped], "objcopy")
    except UsageError:
        return elf.file_sha256(file)  # bitcode, say; if it is damaged, the linker says how
    return elf.file_sha256(stripped)
