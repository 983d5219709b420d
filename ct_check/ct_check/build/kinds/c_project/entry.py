"""One file of a project: how the project compiles it, and what came of that."""

import re
from dataclasses import dataclass

from ct_check.build.symbols import Symbols
from ct_check.build.units import Command, Unit
from ct_check.host.project import relative

# All that tells a static library's files from those of its shared twin.
_OF_SHARED_TWIN = re.compile(r"-f(PIC|pic|PIE|pie|visibility.*)|-D(\w+_EXPORTS|PIC)")


@dataclass(frozen=True)
class Entry:
    """With the project's own flags."""

    command: Command
    output: str  # where the project puts its object
    group: str = ""  # the library or program that it belongs to, where that is known
    uses: frozenset[str] = frozenset()  # the groups that its own is linked with, and itself
    is_always_linked: bool = False  # with its group, as that is no static library
    is_searched: bool = True  # --within has not ruled it out

    @property
    def identity(self) -> tuple[object, ...]:
        flags = (flag for flag in self.command.flags if not _OF_SHARED_TWIN.fullmatch(flag))
        return self.command.source, self.command.cwd, *flags

    def __str__(self) -> str:
        return f"{relative(self.command.source)} ({self.group or self.output})"


@dataclass(frozen=True, eq=False)
class Part:
    entry: Entry
    unit: Unit
    symbols: Symbols

    @property
    def is_program(self) -> bool:
        return self.symbols.has_function("main")
