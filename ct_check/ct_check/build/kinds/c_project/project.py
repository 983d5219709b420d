"""Builds what the calls need of a project, from the project's own commands for each file."""

import re
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ct_check.build.flags import added_flags
from ct_check.build.kinds.c_project import choosing
from ct_check.build.kinds.c_project.entry import Entry, Part
from ct_check.build.kinds.protocol import EVERY_CALL, Made, Origin, Setting
from ct_check.build.locating import Located, called_names, locate
from ct_check.build.symbols import symbols_of
from ct_check.build.toolchain import run_tool
from ct_check.build.units import Command, compile_unit, for_language
from ct_check.host import process
from ct_check.model.errors import UsageError, suggestion

_NEEDED_TO_LINK = re.compile(r"-f(lto.*|openmp.*|sanitize=.*)|-stdlib=.*|--coverage|-pthread")


def build(
    stages: Iterable[Sequence[Entry]], setting: Setting, kept: Path, folder: Path, label: str
) -> tuple[Made, list[Entry]]:
    """Compiles stage after stage until the functions are found. Also returns what is linked.

    Objects stay in `kept`, and those to link are copied to `folder`.
    """
    names = called_names(setting.layouts) or ["main"]
    required = {layout.calls[-1].function for layout in setting.layouts} or {"main"}
    parts: list[Part] = []
    located = Located()
    for stage in stages:
        parts += _compile(stage, parts, setting, kept)
        units = [part.unit for part in parts if part.entry.is_searched]
        tools = units[0].command.tools if units else setting.toolchain
        located = locate(names, [unit.object for unit in units], units, tools, kept)
        if required <= located.symbols.keys():
            break
    if not parts:
        raise UsageError(f"{label} compiles no C, C++ or assembly; give a header as the input")
    parts = [_replaced(part, located) for part in parts]

    homes = list(
        dict.fromkeys(
            choosing.home(name, symbol, parts) for name, symbol in located.symbols.items()
        )
    )
    linked, doubts = choosing.to_link(homes, parts)
    files = _copies(linked, folder)
    is_alone, missing = len(setting.recipe.sources) == 1, required - located.symbols.keys()
    if is_alone and missing and setting.recipe.within:
        _refuse_missing(missing, parts)
    # The other inputs may call any of the rest, and a message may want to suggest a name.
    rest, more_doubts = choosing.rest(linked, parts) if missing or not is_alone else ([], [])
    if rest:
        files.append(_archive(rest, folder))

    used = [*linked, *rest] or parts
    first = used[0]
    made = Made(
        files or _copies([first], folder),
        [source for part in used for source in part.unit.sources],
        origin=_origin(first.entry.command, setting, label),
        toolchain=first.entry.command.tools,
        ldflags=_link_flags(used),
        layouts=located.renamed(setting.layouts),
        conditions={**located.conditions, EVERY_CALL: [*doubts, *more_doubts]},
    )
    return made, [part.entry for part in used]


def _compile(
    entries: Sequence[Entry], done: Sequence[Part], setting: Setting, kept: Path
) -> list[Part]:
    added = [*setting.recipe.given_cflags, "-g", *added_flags(setting.recipe, kept), "-w"]
    new: dict[object, Entry] = {}
    for entry in sorted(
        entries, key=lambda each: (not each.is_searched, not each.is_always_linked)
    ):
        new.setdefault(entry.identity, entry)
    for part in done:
        new.pop(part.entry.identity, None)

    def compiled(entry: Entry) -> Part:
        own = entry.command
        flags = (*own.flags, *for_language(added, is_cpp=own.is_cpp))
        unit = compile_unit(replace(own, flags=flags), kept)
        return Part(entry, unit, symbols_of([unit.object], own.tools))

    return process.in_parallel(compiled, new.values(), setting.jobs)


def _replaced(part: Part, located: Located) -> Part:
    if not (exposed := located.objects.get(part.unit.object)):
        return part
    unit = replace(part.unit, object=exposed)
    return Part(part.entry, unit, symbols_of([exposed], unit.command.tools))


def _refuse_missing(names: set[str], parts: Sequence[Part]) -> None:
    name = min(names)
    known = (f for part in parts if part.entry.is_searched for f in part.symbols.functions)
    raise UsageError(f"`{name}` is not in what --within names{suggestion(name, known)}")


def _copies(parts: Sequence[Part], folder: Path) -> list[Path]:
    """Another run may change the kept objects."""
    return [Path(shutil.copy(part.unit.object, folder / f"{n}.o")) for n, part in enumerate(parts)]


def _archive(parts: Sequence[Part], folder: Path) -> Path:
    (folder / "rest").mkdir()
    members = _copies(parts, folder / "rest")
    archiver = parts[0].entry.command.tools.arch.tool("ar")
    run_tool([archiver, "rcsD", folder / "rest.a", *members], "cannot make an archive")
    return folder / "rest.a"


def _link_flags(parts: Sequence[Part]) -> list[str]:
    """Under -flto the link makes the code, so the level and the CPU count there too."""
    flags = [flag for part in parts for flag in part.unit.command.flags]
    needed = list(dict.fromkeys(filter(_NEEDED_TO_LINK.fullmatch, flags)))
    if any(flag.startswith("-flto") for flag in needed):
        needed += [flag for flag in parts[0].unit.command.flags if flag.startswith(("-O", "-m"))]
    return needed


def _origin(command: Command, setting: Setting, label: str) -> Origin:
    flags = [*command.flags, *setting.recipe.given_cflags]
    level = next((flag for flag in reversed(flags) if flag.startswith("-O")), "-O0")
    return Origin(
        f"{Path(command.tools.name).name} {level} ({label})", command.tools.version, flags
    )
