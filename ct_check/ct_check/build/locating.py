"""From the names in the calls to symbols that the harness can link to."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NoReturn

from ct_check.binary.demangle import demangle_all
from ct_check.build import exposing
from ct_check.build.symbols import Symbols, symbols_of
from ct_check.build.toolchain import Toolchain
from ct_check.build.units import Unit
from ct_check.host.project import relative
from ct_check.model.errors import UsageError
from ct_check.targets.layout import Layout
from ct_check.targets.names import is_qualified, last_word, without_generics, without_parameters

_MOST_LISTED = 12


@dataclass
class Located:
    symbols: dict[str, str] = field(default_factory=dict)  # by name, for those that were found
    objects: dict[Path, Path] = field(default_factory=dict)  # what takes each one's place
    conditions: dict[str, list[str]] = field(default_factory=dict)  # by symbol

    def renamed(self, layouts: Sequence[Layout]) -> list[Layout]:
        return [
            replace(
                layout,
                calls=[
                    replace(call, function=self.symbols.get(call.function, call.function))
                    for call in layout.calls
                ],
            )
            for layout in layouts
        ]


def called_names(layouts: Sequence[Layout]) -> list[str]:
    return list(dict.fromkeys(call.function for layout in layouts for call in layout.calls))


def locate(
    names: Sequence[str],
    files: Sequence[Path],
    units: Sequence[Unit],
    tools: Toolchain,
    folder: Path,
) -> Located:
    """`units` are those of the files that can be compiled again. Raises UsageError."""
    search = _Search(symbols_of(files, tools), units, folder)
    for name in names:
        if symbol := search.symbol_of(name):
            search.located.symbols[name] = symbol
    return search.located


def mentions(files: Iterable[Path], name: str) -> frozenset[Path]:
    word = re.compile(rb"\b%s\b" % re.escape(last_word(name).encode()))
    return frozenset(file for file in files if file.is_file() and word.search(file.read_bytes()))


def written_names(symbols: Iterable[str]) -> dict[str, str]:
    """By mangled symbol: its name as a call gives it."""
    names = demangle_all(symbols)
    return {symbol: name.replace("(anonymous namespace)::", "") for symbol, name in names.items()}


class _Search:
    def __init__(self, defined: Symbols, units: Sequence[Unit], folder: Path) -> None:
        self.defined, self.units, self.folder = defined, units, folder
        self.located = Located()
        self.exposed: dict[Unit, list[str]] = {}  # one file's functions may share its variables

    def symbol_of(self, name: str) -> str | None:
        if self.defined.has_function(name):
            return name
        overloads = _overloads(name, self.defined.functions)
        try:
            symbol = self.ask_the_compiler(name, set(overloads.values()))
        except exposing.OverloadedError as error:
            others = exposing.every_function(error.unit, self.folder)
            _refuse_overloads(name, _overloads(name, others) | overloads)
        if symbol is None and len(overloads) > 1:
            _refuse_overloads(name, overloads)
        return symbol or next(iter(overloads.values()), None)

    def ask_the_compiler(self, name: str, likely: set[str]) -> str | None:
        """Even with a likely symbol, as an overload that is inline has none."""
        definitions: list[exposing.Exposed] = []
        tried: set[object] = set()
        for unit, naming in self.candidates(name, likely):
            shares_header = any(each.defined_in[name] in unit.sources[1:] for each in definitions)
            if shares_header or (attempt := (naming, unit.command.flags)) in tried:
                continue
            tried.add(attempt)
            exposed = exposing.expose(unit, [*self.exposed.get(unit, ()), name], self.folder)
            if exposed and self.defined.has_function(exposed.symbols[name]):
                return exposed.symbols[name]
            if exposed and name in exposed.defined_in:
                definitions.append(exposed)
        if len(definitions) > 1:
            files = ", ".join(relative(each.unit.command.source) for each in definitions)
            raise UsageError(
                f"`{name}` is a different static function in each of {files}; give only one of "
                "them, or in a project choose with --within"
            )
        return self.keep(definitions[0], name) if definitions else None

    def candidates(self, name: str, likely: set[str]) -> list[tuple[Unit, frozenset[Path]]]:
        """The units that may know the name, each with those of its files that have it."""
        naming = mentions({file for unit in self.units for file in unit.sources}, name)
        found = [
            (unit, naming.intersection(unit.sources))
            for unit in self.units
            if unit.command.source.suffix not in (".S", ".s")
            and (unit.command.is_cpp or not is_qualified(name))
            and not naming.isdisjoint(unit.sources)
        ]

        def rank(candidate: tuple[Unit, frozenset[Path]]) -> tuple[bool, ...]:
            unit = candidate[0]
            own = symbols_of([unit.object], unit.command.tools)
            return (
                likely.isdisjoint(own.letters),
                unit not in self.exposed,
                own.has_function("main"),
                unit.command.source not in naming,
            )

        return sorted(found, key=rank)

    def keep(self, exposed: exposing.Exposed, name: str) -> str:
        unit = next(each for each in self.units if each.command == exposed.unit.command)
        self.exposed[unit] = list(exposed.symbols)
        self.located.objects[unit.object] = exposed.unit.object
        self.located.conditions[exposed.symbols[name]] = [
            f"{name} is static or inline, so a copy of it was compiled on its own with "
            f"{relative(unit.command.source)}; inlined into a caller it can become other code, "
            "so check the callers too"
        ]
        return exposed.symbols[name]


def _overloads(name: str, symbols: Sequence[str]) -> dict[str, str]:
    """The mangled symbols that the name can mean, by their names with parameters."""
    plain, parameters = without_parameters(name)
    wanted = _squeezed(plain).removeprefix("::")
    written = written_names(symbols)
    named = [s for s, n in written.items() if wanted in (_squeezed(n), without_generics(n))]
    found: dict[str, str] = {}
    for symbol, full in demangle_all(sorted(named), parameters=True).items():
        full = full.replace("(anonymous namespace)::", "")
        signature = full[max(full.find(written[symbol]), 0) :]  # without a template's result
        if "[clone" not in full and _squeezed(signature).endswith(_squeezed(parameters)):
            # A constructor has several symbols; Rust's instances differ in their hashes alone.
            found.setdefault(signature if "(" in signature else symbol, symbol)
    return found


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _refuse_overloads(name: str, overloads: Iterable[str]) -> NoReturn:
    listed = sorted(overloads)
    lines = [f"  {each}" for each in listed[:_MOST_LISTED]] + ["  ..."] * bool(
        listed[_MOST_LISTED:]
    )
    if not listed:
        raise UsageError(f"`{name}` is a template or overloaded; give its arguments, as in f<32>")
    raise UsageError(
        "\n".join(
            [
                f"`{name}` is ambiguous; the candidates are:",
                *lines,
                f"put one in its place, as in --call '{listed[0]}(...)'",
            ]
        )
    )
