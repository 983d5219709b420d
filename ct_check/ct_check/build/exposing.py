"""Makes the compiler say which function a name means, and keep a copy that the harness can call.

The file is compiled again with a pointer to the function at its end. That works whether the name is
static, inline, a template's or a macro's, and the pointer's relocation names the symbol.
"""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ct_check.binary import elf
from ct_check.binary.demangle import EXPOSED
from ct_check.build.harness import render
from ct_check.build.symbols import symbols_of
from ct_check.build.toolchain import run_tool
from ct_check.build.units import Command, Unit, compile_unit
from ct_check.model.errors import UsageError
from ct_check.targets.names import without_parameters


class OverloadedError(Exception):
    """In this unit the name means several functions, or a template."""

    def __init__(self, unit: Unit) -> None:
        self.unit = unit


@dataclass(frozen=True)
class Exposed:
    unit: Unit
    symbols: dict[str, str]  # by name; one that is only declared here is undefined in the object
    defined_in: dict[str, Path | None]  # for those that the object defines: in which source


def expose(unit: Unit, names: Sequence[str], folder: Path) -> Exposed | None:
    """None unless each name is a function at the end of the file. Raises OverloadedError."""
    flags = ["-fno-lto", *(["-fno-access-control"] if unit.command.is_cpp else [])]
    text = render(
        "exposed.j2", names=list(map(without_parameters, names)), is_cpp=unit.command.is_cpp
    )
    try:
        made = compile_unit(_with(unit.command, flags), folder, text)
    except UsageError as error:
        if re.search(r"error: .*(overloaded function|unable to deduce .* from '& ?\w)", str(error)):
            raise OverloadedError(unit) from None
        return None

    symbols, defined_in, edits = {}, {}, []
    for number, name in enumerate(names):
        if (target := elf.pointed_to(made.object, f"ct_check_exposes_{number}")) is None:
            return None
        symbols[name] = target.name + EXPOSED * target.is_local
        if target.section:
            defined_in[name] = _source_of(made, target.section, target.offset)
        if target.is_local:  # under another name, or it could take the place of one of libc's
            edits += [f"--redefine-sym={target.name}={symbols[name]}"]
            edits += [f"--globalize-symbol={symbols[name]}"]
    output = Path(shutil.copy(made.object, made.object.with_suffix(".exposed.o")))
    if edits:
        objcopy = unit.command.tools.arch.tool("objcopy")
        run_tool([objcopy, *dict.fromkeys(edits), output], "cannot make a static function global")
    return Exposed(replace(unit, object=output), symbols, defined_in)


def every_function(unit: Unit, folder: Path) -> list[str]:
    """The symbols of all that the file defines, used or not, for a message to choose from."""
    tools = unit.command.tools
    keep = "-femit-all-decls" if tools.is_clang else "-fkeep-inline-functions"
    try:
        made = compile_unit(_with(unit.command, ["-O0", "-g0", "-fno-lto", keep]), folder, "")
    except UsageError:
        return []
    letters = symbols_of([made.object], tools).letters
    return [symbol for symbol, letter in letters.items() if letter in "TtW"]


def _with(command: Command, flags: Sequence[str]) -> Command:
    return replace(command, flags=(*command.flags, *flags))


def _source_of(unit: Unit, section: str, offset: int) -> Path | None:
    command = [unit.command.tools.arch.tool("addr2line"), "-i", "-j", section, f"-e{unit.object}"]
    lines = run_tool([*command, hex(offset)], "cannot read debug information").splitlines()
    file = Path(lines[-1].rpartition(":")[0]).resolve() if lines else None
    return next((source for source in unit.sources if source.resolve() == file), None)
