"""The one list of what no target reached, over all of a report's builds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ct_reports import wording
from ct_reports.model import CodePlace, Missed, Report, Unreached

_MOST_NAMED = 6


class Entry(NamedTuple):
    function: str
    file: str | None
    lines: tuple[int, ...]
    instructions: int | None  # the most in any build; None if no target entered the function
    builds: tuple[str, ...]  # empty if it holds for all

    @property
    def place(self) -> str:
        lines = wording.lines(self.lines)
        return f"{self.file}:{lines}" if self.file and lines else self.file or ""

    @property
    def named(self) -> str:
        builds = f"with {wording.some(self.builds, 2)}" if self.builds else ""
        where = " ".join(filter(None, [self.place, builds]))
        return f"{self.function} ({where})" if where else self.function


def entries(report: Report) -> list[Entry]:
    """Functions that were never entered, and then the gaps in the others."""
    seen: dict[tuple[bool, str, str | None], list[tuple[str, Sequence[int], int]]]
    seen = defaultdict(list)
    for each in report.missed:
        for place in each.not_entered:
            lines = [place.line] if place.line else []
            seen[False, place.function or "", place.file].append((each.build, lines, 0))
        for gap in each.unreached:
            seen[True, gap.function, gap.file].append((each.build, gap.lines, gap.instructions))

    every_build = {each.build for each in report.missed}
    found = []
    for (was_entered, function, file), sightings in seen.items():
        builds, line_lists, counts = zip(*sightings, strict=True)
        # Compilers disagree on a function's first line.
        numbers = sorted({line for each in line_lists for line in each})
        found.append(
            Entry(
                function,
                file,
                tuple(numbers if was_entered else numbers[:1]),
                max(counts) if was_entered else None,
                () if set(builds) == every_build else tuple(dict.fromkeys(builds)),
            )
        )
    return sorted(found, key=lambda e: (e.instructions is not None, e.file or "", e.lines))


def not_entered(report: Report) -> list[str]:
    """One sentence, or none."""
    names = [each.named for each in entries(report) if each.instructions is None]
    if not names:
        return []
    who = "no target of this shard" if report.shard else "no target"
    few = wording.some(names, _MOST_NAMED if len(names) <= 2 * _MOST_NAMED else 2)
    return [
        f"{wording.count(len(names), 'function')} that {who} reached, and no verdict covers: {few}"
    ]


def in_common(records: Iterable[Missed]) -> tuple[Missed, ...]:
    """Of several shards: for each build, what none of those that had it reached."""
    by_code = defaultdict(list)
    for each in records:
        by_code[each.build, each.code_sha256].append(each)
    return tuple(
        Missed(
            build=build,
            code_sha256=code,
            not_entered=tuple(_entered_by_none(alike)),
            unreached=tuple(_reached_by_none(alike)),
        )
        for (build, code), alike in by_code.items()
    )


def _entered_by_none(alike: Sequence[Missed]) -> Iterator[CodePlace]:
    others = [set(each.not_entered) for each in alike[1:]]
    return (place for place in alike[0].not_entered if all(place in each for each in others))


def _reached_by_none(alike: Sequence[Missed]) -> Iterator[Unreached]:
    """Shards give lines, not addresses, so this can only err towards too much."""
    gaps: dict[tuple[str, str | None], list[Unreached]] = defaultdict(list)
    for each in alike:
        for gap in each.unreached:
            gaps[gap.function, gap.file].append(gap)
    absent = [{place.function for place in each.not_entered} for each in alike]
    for (function, file), parts in gaps.items():
        if len(parts) + sum(function in names for names in absent) < len(alike):
            continue
        lines = set.intersection(*(set(part.lines) for part in parts))
        if lines or not any(part.lines for part in parts):
            fewest = min(part.instructions for part in parts)
            yield Unreached(
                function=function, file=file, lines=tuple(sorted(lines)), instructions=fewest
            )
