"""Chooses the files of a project to link, where the project itself makes several programs."""

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ct_check.build import lto
from ct_check.build.kinds.c_project.entry import Part
from ct_check.model.errors import UsageError

_STRONG, _WEAK = "ABDGRSTi", "CVWu"  # as nm marks global definitions


def home(name: str, symbol: str, parts: Sequence[Part]) -> Part:
    """The one file that defines a function. A test that includes a library's source is passed."""
    homes = [p for p in parts if p.entry.is_searched and p.symbols.has_function(symbol)]
    homes = [part for part in homes if not part.is_program] or homes
    strong = [part for part in homes if _is_strong(part, symbol)]
    if len(strong) > 1:
        listed = "".join(f"\n  {part.entry}" for part in strong)
        raise UsageError(
            f"the project defines `{name}` more than once; choose with --within:{listed}"
        )
    return (strong or homes)[0]


def to_link(homes: Sequence[Part], parts: Sequence[Part]) -> tuple[list[Part], list[str]]:
    """The homes and all that they need, and a sentence for each guess that this took."""
    if not homes:
        return [], []
    needs = _Needs(homes, parts)
    starting = [part for part in needs.allowed if _runs_at_start(part)]
    sure = [p for p in starting if p.entry.is_always_linked and p.entry.group in needs.uses]
    linked, doubts = needs.closure([*homes, *sure])
    doubts += [
        _not_linked(part)
        for part in starting
        if part not in linked and not set(linked).isdisjoint(needs.closure([part])[0])
    ]
    return linked, doubts


def rest(linked: Sequence[Part], parts: Sequence[Part]) -> tuple[list[Part], list[str]]:
    """For an archive, from which the linker takes the first definition. And its guesses."""
    others = [part for part in parts if part not in linked and not part.is_program]
    others.sort(key=lambda part: not part.entry.is_searched)
    first: dict[str, Part] = {}
    doubts: dict[Part, str] = {}
    for part in others:
        for symbol in (each for each in part.symbols.functions if _is_strong(part, each)):
            taken = first.setdefault(symbol, part)
            if taken is not part and taken.entry.is_searched == part.entry.is_searched:
                doubts.setdefault(taken, _one_of_several(symbol, taken))
    starting = (_not_linked(part) for part in others if _runs_at_start(part))
    return others, [*doubts.values(), *starting]


def _one_of_several(symbol: str, part: Part) -> str:
    return f"the project defines {symbol} more than once, and only that of {part.entry} was taken"


def _not_linked(part: Part) -> str:
    return f"{part.entry} may run code at start-up, and is linked only if something calls it"


class _Needs:
    def __init__(self, homes: Sequence[Part], parts: Sequence[Part]) -> None:
        self.uses = frozenset[str]().union(*(each.entry.uses for each in homes))
        self.allowed = [
            part
            for part in parts
            if not part.is_program or part in homes or part.entry.group in self.uses
        ]
        self.definers: dict[str, list[Part]] = defaultdict(list)
        for part in self.allowed:
            for symbol, letter in part.symbols.letters.items():
                if letter in _STRONG + _WEAK:
                    self.definers[symbol].append(part)

    def closure(self, first: Sequence[Part]) -> tuple[list[Part], list[str]]:
        linked, doubts = list(dict.fromkeys(first)), []
        for user in linked:  # which grows
            # A weak definition gives way to another file's.
            weak = (symbol for symbol, letter in user.symbols.letters.items() if letter in _WEAK)
            for symbol in sorted({*user.symbols.undefined, *weak}):
                rivals = self.likeliest(symbol, user)
                present = [part for part in self.definers[symbol] if part in linked]
                if not rivals or any(p in rivals or _is_strong(p, symbol) for p in present):
                    continue
                linked.append(rivals[0])
                if len(rivals) > 1 and _is_strong(rivals[0], symbol):
                    doubts.append(_one_of_several(symbol, rivals[0]))
        return linked, doubts

    def likeliest(self, symbol: str, user: Part) -> list[Part]:
        """Those that the project may well link it from, the nearest to the user first."""

        def rank(part: Part) -> tuple[bool, bool]:
            return part.entry.group not in self.uses, not _is_strong(part, symbol)

        def distance(part: Part) -> tuple[bool, int]:
            shared = os.path.commonpath([each.entry.command.source for each in (part, user)])
            return Path(part.entry.output).parent != Path(user.entry.output).parent, -len(shared)

        best = min(map(rank, self.definers[symbol]), default=None)
        return sorted((part for part in self.definers[symbol] if rank(part) == best), key=distance)


def _is_strong(part: Part, symbol: str) -> bool:
    return part.symbols.letters[symbol] in _STRONG


def _runs_at_start(part: Part) -> bool:
    """An object for -flto does not show its constructors, so there the source has to."""
    unit = part.unit
    if not lto.awaits_link(unit.object):
        return b".init_array" in unit.object.read_bytes()
    return unit.command.is_cpp or any(b"constructor" in file.read_bytes() for file in unit.sources)
