"""A copy of the C library whose debug file names only the functions that memcheck replaces.

With libc6-dbg installed, two fifths of a short run go into lines and symbols that nothing here
uses, and Valgrind has no flag against it. The copy has the same code and data, at the same places.
"""

import os
import re
import tempfile
import zlib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from ct_check.binary import elf
from ct_check.build.harness import Harness
from ct_check.build.toolchain import run_tool
from ct_check.checkers.taint import installation
from ct_check.execution.modules import loaded_with
from ct_check.host import process
from ct_check.model.arch import Arch
from ct_check.model.errors import UndecidedError, UsageError

_NAME = "libc.so.6"
_DEBUG_FILES = Path("/usr/lib/debug/.build-id")
_SPECIAL_IN_SEARCH_PATH = re.compile(r"[:;$]")
# Of --trace-redir: a pattern of libraries, one of functions, and what stands in for those.
_REPLACEMENT = re.compile(r"^--\d+-- +(?!0x)\S+ +(\S+) +[RW][A-Z]?-> ", re.MULTILINE)


def lean_copy(harness: Harness) -> dict[Path, Path]:
    """The copy and its original, or nothing where a copy would not help or cannot be made."""
    if not harness.arch.native or _SPECIAL_IN_SEARCH_PATH.search(str(harness.drivers)):
        return {}
    with suppress(OSError, UndecidedError, UsageError):
        for original in loaded_with(harness.executable):
            if original.name == _NAME:
                folder = harness.drivers / f"lean-libc-{elf.file_sha256(original)[:16]}"
                if folder.exists() or _make(original, folder, harness.arch):
                    return {folder / _NAME: original}
    return {}


def search_path(copies: Collection[Path]) -> dict[str, str]:
    """The environment to add, so that the loader takes the copy."""
    folders = [*(str(copy.parent) for copy in copies), os.environ.get("LD_LIBRARY_PATH")]
    return {"LD_LIBRARY_PATH": ":".join(filter(None, folders))} if copies else {}


def _replaced_functions(arch: Arch) -> set[str]:
    """As patterns, from this very memcheck."""
    command, _, _ = installation.memcheck(arch)
    command += ["--command-line-only=yes", "--trace-redir=yes", "true"]
    done = process.run(command, timeout=60, stderr_kept=1 << 24)
    return set(_REPLACEMENT.findall(done.stderr)) if done.status == 0 else set()


def _make(original: Path, folder: Path, arch: Arch) -> bool:
    """Valgrind looks for a debug file by build ID first, and then beside the library by a link."""
    note = elf.section(original, ".note.gnu.build-id")
    link = elf.section(original, ".gnu_debuglink")
    build_id = note[16:].hex()
    debug_file = _DEBUG_FILES / build_id[:2] / f"{build_id[2:]}.debug"
    if not (note and link and debug_file.exists()):
        return False
    kept = [f"--keep-symbol={pattern}" for pattern in _replaced_functions(arch)]
    if not kept:
        return False

    with tempfile.TemporaryDirectory(dir=folder.parent) as name:
        draft = Path(name, "draft")
        draft.mkdir()
        symbols = draft / Path(os.fsdecode(link.partition(b"\0")[0])).name
        strip = ["objcopy", "--strip-all", "--wildcard", *kept]
        run_tool([*strip, debug_file, symbols], f"cannot strip a copy of {debug_file}")
        note_without_type = note[:8] + bytes(4) + note[12:]
        link_to_symbols = link[:-4] + zlib.crc32(symbols.read_bytes()).to_bytes(4, "little")
        content = original.read_bytes().replace(note, note_without_type, 1)
        (draft / _NAME).write_bytes(content.replace(link, link_to_symbols, 1))
        with suppress(OSError):  # another process was quicker
            draft.rename(folder)
    return folder.exists()
