"""Randomness that the code under test draws before any call; see drawn.h."""

import os
import struct
from functools import lru_cache
from pathlib import Path

from ct_check.binary import elf
from ct_check.binary.lookup import is_c_library
from ct_check.execution.subject import Subject

SOURCES = (Path(__file__).with_name("drawn.c"), Path(__file__).with_name("mappings.c"))
FLAGS = (f"-I{Path(__file__).parent}",)
IN_FORKS = {"CT_CHECK_FORKS": "1"}  # the environment that `ct_find_drawn` needs
_DRIVER = Path(__file__).with_name("list_drawn.c")
_DRAW_NOTHING = ("frame_dummy", "ct_harness_print_modules", "ct_harness_fork_if_asked")


def by_constructors(subject: Subject, timeout: float) -> int:
    """How many bytes of memory they fill at random. The answer is kept beside the harness."""
    executable = subject.harness.executable
    if not _may_have_constructors(executable):
        return 0
    listing = executable.with_name(f"drawn-{subject.cpu}")
    if not listing.exists():
        draft = listing.with_suffix(f".{os.getpid()}")
        subject.run(subject.harness.driver(_DRIVER, *SOURCES), draft, timeout=timeout, env=IN_FORKS)
        draft.replace(listing)
    return sum(int(line.split()[2], 16) for line in listing.read_text().splitlines())


@lru_cache  # each harness has a folder of its own, and never changes
def _may_have_constructors(executable: Path) -> bool:
    tables = elf.section(executable, ".preinit_array") + elf.section(executable, ".init_array")
    others = [name for name in elf.needed(executable) if not is_c_library(Path(name))]
    known = {at for name, at, _ in elf.function_symbols(executable) if name in _DRAW_NOTHING}
    return bool(others) or any(entry not in known for (entry,) in struct.iter_unpack("<Q", tables))
