"""Which compilers made a file, and with which flags, as the file itself says."""

import re
from dataclasses import dataclass
from pathlib import Path

from ct_check.host import process
from ct_check.model.arch import Arch

_COMPILERS = {
    "rustc": r"(clang LLVM \()?rustc version \d.*",
    "clang": r"[\w ]*clang version \d.*",
    "gcc": r"GNU C[\w+]* \d.*|GCC: .*",
}
_GO_VERSION = re.compile(rb"\xff Go buildinf:.{19}(go1[\w.]+)", re.DOTALL)


@dataclass(frozen=True)
class Producer:
    compiler: str  # such as "gcc"
    version: str
    flags: tuple[str, ...] = ()  # gcc records them; clang does under -grecord-command-line

    @property
    def name(self) -> str:
        """Such as "gcc -O2". Where gcc records flags and no level, the level is its default."""
        levels = [flag for flag in self.flags if flag.startswith("-O")]
        default = ["-O0"] if self.flags and self.compiler in ("gcc", "clang") else []
        return " ".join([self.compiler, *(levels[-1:] or default)])


def producers(file: Path, arch: Arch) -> list[Producer]:
    """From the debug information, or without any from the compilers' comments.

    Go's and Rust's files hold some C of their runtimes, which is left out.
    """
    if go := _GO_VERSION.search(file.read_bytes()):
        return [Producer("go", go[1].decode())]
    found = _named_in(file, ".debug_str", arch) or _named_in(file, ".comment", arch)
    return [each for each in found if each.compiler == "rustc"] or found


def _named_in(file: Path, section: str, arch: Arch) -> list[Producer]:
    """By its strings: readelf 2.40 misreads the attributes of an object with clang's DWARF 5."""
    command = [arch.tool("readelf"), "--decompress", f"--string-dump={section}"]
    listing = process.run([*command, file], timeout=600).stdout
    found = []
    for text in dict.fromkeys(re.findall(r"(?m)^ *\[ *\w+\]  (.*(?:version|GNU|GCC).*)", listing)):
        version, *rest = re.split(r" (?=[-/])", text, maxsplit=1)
        flags = tuple(re.findall(r"(?<!\S)-(?:[gO]\S*|\S{2,})", "".join(rest)))
        found += [
            Producer(compiler, version, flags)
            for compiler, pattern in _COMPILERS.items()
            if re.fullmatch(pattern, version)
        ]
    return list(dict.fromkeys(found))
