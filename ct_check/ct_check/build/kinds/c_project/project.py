"""Builds what the calls need of a project, from the project's own commands for each file."""

import os
import re
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ct_check.build.flags import added_flags
from ct_check.build.kinds.protocol import Made, Origin, Setting
from ct_check.build.locating import Located, called_names, locate
from ct_check.build.symbols import Symbols, symbols_of
from ct_check.build.toolchain import run_tool
from ct_check.build.units import Command, Unit, compile_unit, for_language
from ct_check.host import process
from ct_check.host.project import relative
from ct_check.model.errors import UsageError, suggestion

# All that tells a static library's files from those of its shared twin.
_OF_SHARED_TWIN = re.compile(r"-f(PIC|pic|PIE|pie|visibility.*)|-D(\w+_EXPORTS|PIC)")
_NEEDED_TO_LINK = re.compile(r"-f(lto.*|openmp.*|sanitize=.*)|-stdlib=.*|--coverage|-pthread")


@dataclass(frozen=True)
class Entry:
    """One file of a project, with the project's own flags."""

    command: Command
    output: str  # where the project puts its object
    group: str = ""  # the library or program that it belongs to, where that is known
    uses: frozenset[str] = frozenset()  # the groups that its own is linked with, and itself
    is_searched: bool = True  # --within has not ruled it out

    @property
    def identity(self) -> tuple[object, ...]:
        flags = (flag for flag in self.command.flags if not _OF_SHARED_TWIN.fullmatch(flag))
        return self.command.source, *flags

    def __str__(self) -> str:
        return f"{relative(self.command.source)} ({self.group or self.output})"


@dataclass(frozen=True, eq=False)
class _Part:
    entry: Entry
    unit: Unit
    symbols: Symbols

    @property
    def is_program(self) -> bool:
        return self.symbols.has_function("main")


def build(
    stages: Iterable[Sequence[Entry]], setting: Setting, kept: Path, folder: Path, label: str
) -> tuple[Made, list[Entry]]:
    """Compiles stage after stage until the functions are found. Also returns what is linked.

    Objects stay in `kept`, and those to link are copied to `folder`.
    """
    names = called_names(setting.layouts) or ["main"]
    required = {layout.calls[-1].function for layout in setting.layouts} or {"main"}
    parts: list[_Part] = []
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
        dict.fromkeys(_home(name, symbol, parts) for name, symbol in located.symbols.items())
    )
    linked, doubts = _closure(homes, parts)
    files = _copies(linked, folder)
    # The other inputs may call any of the rest, and a message may want to suggest a name.
    rest = [part for part in parts if part not in linked and not part.is_program]
    if len(setting.recipe.sources) == 1 and required <= located.symbols.keys():
        rest = []
    elif len(setting.recipe.sources) == 1 and setting.recipe.within:
        _refuse_missing(required - located.symbols.keys(), parts)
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
        conditions={s: [*located.conditions.get(s, ()), *doubts] for s in located.symbols.values()},
    )
    return made, [part.entry for part in used]


def _compile(
    entries: Sequence[Entry], done: Sequence[_Part], setting: Setting, kept: Path
) -> list[_Part]:
    added = [*setting.recipe.given_cflags, "-g", *added_flags(setting.recipe, kept), "-w"]
    new: dict[object, Entry] = {}
    for entry in sorted(entries, key=lambda entry: not entry.is_searched):
        new.setdefault(entry.identity, entry)
    for part in done:
        new.pop(part.entry.identity, None)

    def compiled(entry: Entry) -> _Part:
        own = entry.command
        flags = (*own.flags, *for_language(added, is_cpp=own.is_cpp))
        unit = compile_unit(replace(own, flags=flags), kept)
        return _Part(entry, unit, symbols_of([unit.object], own.tools))

    return process.in_parallel(compiled, new.values(), setting.jobs)


def _replaced(part: _Part, located: Located) -> _Part:
    if not (exposed := located.objects.get(part.unit.object)):
        return part
    unit = replace(part.unit, object=exposed)
    return _Part(part.entry, unit, symbols_of([exposed], unit.command.tools))


def _home(name: str, symbol: str, parts: Sequence[_Part]) -> _Part:
    """The one file that defines a function. A test that includes a library's source is passed."""
    homes = [p for p in parts if p.entry.is_searched and p.symbols.has_function(symbol)]
    homes = [part for part in homes if not part.is_program] or homes
    strong = [part for part in homes if part.symbols.letters[symbol] != "W"]
    if len(strong) > 1:
        listed = "".join(f"\n  {part.entry}" for part in strong)
        raise UsageError(
            f"the project defines `{name}` more than once; choose with --within:{listed}"
        )
    return (strong or homes)[0]


def _refuse_missing(names: set[str], parts: Sequence[_Part]) -> None:
    name = min(names)
    known = (f for part in parts if part.entry.is_searched for f in part.symbols.functions)
    raise UsageError(f"`{name}` is not in what --within names{suggestion(name, known)}")


def _closure(homes: Sequence[_Part], parts: Sequence[_Part]) -> tuple[list[_Part], list[str]]:
    """The homes and all that they need, and where that took a guess."""
    definers: dict[str, list[_Part]] = defaultdict(list)
    for part in parts:
        for symbol, letter in part.symbols.letters.items():
            if letter.isupper() or letter in "iu":
                definers[symbol].append(part)
    linked, doubts = list(homes), []
    for user in linked:  # which grows
        for symbol in sorted(_wanted(user.symbols)):
            rivals = _best(symbol, definers[symbol], user, homes[0])
            if not rivals or any(
                _is_strong(p, symbol) or p in rivals for p in linked if symbol in p.symbols.letters
            ):
                continue
            linked.append(rivals[0])
            if len(rivals) > 1 and _is_strong(rivals[0], symbol):
                doubts.append(
                    f"the project defines {symbol} more than once, and only that of "
                    f"{rivals[0].entry} was checked"
                )
        if user is linked[-1]:
            linked += [
                p for p in _initialisers(linked, parts) if p.entry.group in homes[0].entry.uses
            ]
    doubts += [
        f"{part.entry} runs code at start-up that may change what is called, and was not linked"
        for part in _initialisers(linked, parts)
    ]
    return linked, doubts


def _wanted(symbols: Symbols) -> set[str]:
    """A weak definition gives way to another file's."""
    weak = {symbol for symbol, letter in symbols.letters.items() if letter in "WV"}
    return {*symbols.undefined, *weak}


def _is_strong(part: _Part, symbol: str) -> bool:
    return part.symbols.letters[symbol] in "ABDGRSTi"


def _best(symbol: str, definers: Sequence[_Part], user: _Part, home: _Part) -> list[_Part]:
    """Those that the project most likely links it from, the nearest to the user first."""

    def rank(part: _Part) -> tuple[bool, bool]:
        return part.entry.group not in home.entry.uses, not _is_strong(part, symbol)

    def distance(part: _Part) -> tuple[bool, int]:
        shared = os.path.commonpath([each.entry.command.source for each in (part, user)])
        return Path(part.entry.output).parent != Path(user.entry.output).parent, -len(shared)

    def is_other_program(part: _Part) -> bool:
        is_own = part is home or (part.entry.group and part.entry.group == home.entry.group)
        return part.is_program and not is_own

    allowed = [part for part in definers if not is_other_program(part)]
    best = min(map(rank, allowed), default=None)
    return sorted((part for part in allowed if rank(part) == best), key=distance)


def _initialisers(linked: Sequence[_Part], parts: Sequence[_Part]) -> Iterator[_Part]:
    """Files that nothing calls, but whose constructors can reach the linked ones."""
    defined = {
        s for part in linked for s, letter in part.symbols.letters.items() if letter.isupper()
    }
    for part in parts:
        if part in linked or part.is_program or defined.isdisjoint(part.symbols.undefined):
            continue
        if b".init_array" in part.unit.object.read_bytes():
            yield part


def _copies(parts: Sequence[_Part], folder: Path) -> list[Path]:
    """Another run may change the kept objects."""
    return [Path(shutil.copy(part.unit.object, folder / f"{n}.o")) for n, part in enumerate(parts)]


def _archive(parts: Sequence[_Part], folder: Path) -> Path:
    (folder / "rest").mkdir()
    members = _copies(parts, folder / "rest")
    archiver = parts[0].entry.command.tools.arch.tool("ar")
    run_tool([archiver, "rcsD", folder / "rest.a", *members], "cannot make an archive")
    return folder / "rest.a"


def _link_flags(parts: Sequence[_Part]) -> list[str]:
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
