"""What stands beside a verdict in every format: code that did not run, and conditions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from ct_reports import wording
from ct_reports.model import CodePlace, Condition, NotRun, Occurrence, Report, Result

MOST_PLACES = 8


def beside_verdict(report: Report, most: int | None = None) -> list[tuple[str, str]]:
    """A label and a sentence for each limit, or for the first few of each label."""
    everyone: dict[str, set[str]] = defaultdict(set)
    for result in report.results:
        everyone[result.target].add(wording.subject(result))
    said = {
        "not run": [
            _not_run(group) + _whose(group, everyone) for group in by_decision(report.not_run)
        ],
        "condition": [
            group[0].text + _whose(group, everyone) for group in _by_text(report.conditions)
        ],
    }
    for sentences in said.values():
        if most is not None and len(sentences) > most + 1:
            sentences[most:] = [f"{len(sentences) - most:,} more are in the report"]
    return [(label, sentence) for label, sentences in said.items() for sentence in sentences]


def of_result(report: Report, result: Result) -> list[tuple[str, str]]:
    """The limits of one result's target, backend and build."""

    def applies(to: Occurrence) -> bool:
        return (to.target, to.backend, to.build) == (result.target, result.backend, result.build)

    own = {
        "results": (result,),
        "not_run": tuple(filter(applies, report.not_run)),
        "conditions": tuple(filter(applies, report.conditions)),
    }
    return beside_verdict(report.model_copy(update=own), MOST_PLACES)


def by_decision(not_run: Iterable[NotRun]) -> list[list[NotRun]]:
    """The same place in all targets together, and the most telling first."""
    groups = defaultdict(list)
    for each in sorted(not_run, key=lambda each: -each.weight):
        groups[each.decided_at].append(each)
    return list(groups.values())


def _by_text(conditions: Iterable[Condition]) -> list[list[Condition]]:
    groups = defaultdict(list)
    for each in conditions:
        groups[each.text].append(each)
    return list(groups.values())


def _not_run(group: Sequence[NotRun]) -> str:
    code = list(dict.fromkeys(_brief(place) for each in group for place in each.code))
    more = max(each.more for each in group) + len(code[MOST_PLACES:])
    causes = wording.some((cause for each in group for cause in each.causes), 2)
    where = _brief(group[0].decided_at)
    if not code:
        return f"the other outcome at {where}; decided by {causes}" if where else causes
    named = ", ".join(_without_repeated_folders(code[:MOST_PLACES])) + (
        f" and at least {more:,} more" if more else ""
    )
    return f"{named}; decided at {where} by {causes}"


def _without_repeated_folders(places: Iterable[str]) -> Iterator[str]:
    """Such as "src/a.c:7", "a.c:9"."""
    for _, in_one_file in groupby(places, lambda place: place.rpartition(":")[0]):
        first, *rest = in_one_file
        yield from (first, *(place.rpartition("/")[2] for place in rest))


def _brief(place: CodePlace) -> str:
    return f"{place.file}:{place.line}" if place.file and place.line else wording.place(place)


def _whose(group: Sequence[Occurrence], everyone: Mapping[str, set[str]]) -> str:
    """A target alone stands for all its backends, and a backend for all its targets."""
    subjects = set(wording.subjects(group))
    if all(own <= subjects for own in everyone.values()):
        return ""
    targets = list(dict.fromkeys(each.target for each in group))
    backends = list(dict.fromkeys(each.backend for each in group))
    if all(everyone[target] <= subjects for target in targets):
        return f" (in {wording.some(targets, 3)})"
    if all(backends) and len(subjects) == len(targets) * len(backends):
        which = "" if len(targets) == len(everyone) else f"in {wording.some(targets, 3)} "
        return f" ({which}on {wording.some(filter(None, backends), 3)})"
    return f" (in {wording.some(wording.subjects(group), 3)})"
