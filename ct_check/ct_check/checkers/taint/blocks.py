"""The code that Valgrind ran, from its log of the blocks that it translated."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from ct_check.binary.assembly import AssemblyLine
from ct_check.binary.lookup import binary, is_c_library
from ct_check.execution.modules import Modules
from ct_check.model.site import Site

LOG_LINE = re.compile(
    r"^==== SB \d+ \(evchecks \d+\) \[tid (\d+)\] 0x([0-9a-f]+) (\S+) ?(.*)\n", re.MULTILINE
)
_MARKERS = {"ct_taint_enter": True, "ct_taint_leave": False}
# Valgrind's own code, and the library that answers CPUID under --cpu.
_TOOLS = re.compile(r"/(vgpreload_\w+-\w+-linux\.so|memcheck-\w+-linux|hide_features-\w+\.so)")
_LONGEST_BLOCK = 100  # instructions: the most that --vex-guest-max-insns allows
_ENDS_BLOCK = re.compile(
    r"(bnd |notrack |repz? )?(j\w+|callq?|retq?|loop\w*|ud2|hlt)"
    r"|bl?r?|b\.\w+|[ct]bn?z|(bl?r|ret)a[ab]z?|brk|udf"
)
# The instruction that ends each of Valgrind's client requests, on x86-64 and on AArch64.
_REQUESTS = ("xchgq %rbx, %rbx", "orr x10, x10, x10")
_MAKE_MEM_DEFINED = re.compile(r"0x4d430002\b")
_OTHER_REQUEST = re.compile(r"0x(1001|4d43000[0-9a-f])\b")  # RUNNING_ON_VALGRIND, and memcheck's


@dataclass
class Blocks:
    """The first instruction of each block, without those of Valgrind and of the driver."""

    checked: set[Site] = field(default_factory=set)  # in the checked set-up and call
    unchecked: set[Site] = field(default_factory=set)  # before and between them
    other_thread: bool = False  # one ran after the first trial began
    in_no_file: bool = False  # code that was generated, or unloaded again, ran in a trial

    def add(self, log: str, modules: Modules, driver: Path | None, *, bracketed: bool) -> None:
        """Reads one process's log. Unless the driver `bracketed` its trials, all of it counts."""
        checking = begun = not bracketed
        driver_name = driver.name if driver else None
        for thread, address, function, where in LOG_LINE.findall(log):
            if driver_name and driver_name in where:
                checking = _MARKERS.get(function, checking)
                begun |= checking
                continue
            self.other_thread |= begun and thread != "1"
            if _TOOLS.search(where):
                continue
            if site := modules.site(int(address, 16)):
                (self.checked if checking else self.unchecked).add(site)
            else:
                self.in_no_file |= checking


Listing = dict[Site, Sequence[AssemblyLine]]  # blocks, by their starts


def listing(starts: Iterable[Site]) -> Listing:
    """Each block up to its jump. Valgrind may end one sooner, but then goes on with the rest."""
    return {start: tuple(_up_to_jump(start)) for start in starts}


def _up_to_jump(start: Site) -> Iterator[AssemblyLine]:
    for line in binary(start.module).instructions_from(start.address, _LONGEST_BLOCK):
        yield line
        if _ENDS_BLOCK.fullmatch(line.mnemonic):
            return


def instructions(blocks: Listing) -> frozenset[Site]:
    return frozenset(
        Site(start.module, line.address) for start, lines in blocks.items() for line in lines
    )


def marks(blocks: Listing) -> frozenset[Site]:
    """The client requests that ran, but for those that plainly are no VALGRIND_MAKE_MEM_DEFINED."""
    found, others = set(), set()
    for start, lines in blocks.items():
        before = list(takewhile(lambda line: str(line) not in _REQUESTS, lines))
        if len(before) < len(lines):
            request = Site(start.module, lines[len(before)].address)
            operands = " ".join(line.operands for line in before)
            found.add(request)
            if _OTHER_REQUEST.search(operands) and not _MAKE_MEM_DEFINED.search(operands):
                others.add(request)
    return frozenset(found - others)


def random_instruction(starts: Iterable[Site]) -> str | None:
    """The name of one in these blocks that can draw random bytes, unseen by libc."""
    for lines in listing(s for s in starts if not is_c_library(s.module)).values():
        for line in lines:
            if found := re.match(r"rdrand|rdseed", line.mnemonic):
                return found[0]
            if line.mnemonic in ("syscall", "svc"):
                return "a system call of its own"
    return None
