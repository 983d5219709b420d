"""Which instructions no checker reached, and where Valgrind ran other code than the CPU."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from ct_check.binary.lookup import Function, binary, own_place
from ct_check.checkers.registry import all_checkers
from ct_check.execution.subject import Subject
from ct_check.host.project import relative
from ct_check.model.site import Site
from ct_check.verdict import places
from ct_check.verdict.evidence import Evidence
from ct_check.verdict.reach import is_under_test
from ct_reports.model import Coverage, Unreached
from ct_reports.wording import some

# What the compiler and the linker add to every program or library.
_START_UP = re.compile(
    r"_init|_fini|_start|frame_dummy|(de)?register_tm_clones|__do_global_[cd]tors_aux"
    r"|call_weak_fn|init_have_lse_atomics|__aarch64_(cas|swp|ld[a-z]+)\d+_\w+|_?_e(nd_?)?text"
)


def is_counted(module: Path, function: Function) -> bool:
    """Whether it belongs to the code under test."""
    is_start_up = _START_UP.fullmatch(function.name or "")
    return not is_start_up and is_under_test(Site(module, function.start))


def functions(sites: Iterable[Site], subject: Subject) -> set[tuple[Path, Function]]:
    """Those of the code under test that hold the sites."""
    own = {module: binary(module) for module in places.own_modules(subject)}
    found = {(s.module, own[s.module].function_at(s.address)) for s in sites if s.module in own}
    return {(module, each) for module, each in found if each and is_counted(module, each)}


def coverage(each: Evidence) -> Coverage | None:
    """None if no checker that ran knows which instructions it reached."""
    executed = frozenset().union(*(outcome.executed for outcome in each.outcomes.values()))
    if not executed:
        return None
    subject = each.subject
    total, unreached = gaps(functions(executed, subject), executed)
    return Coverage(
        target=subject.target.name,
        backend=subject.backend,
        build=subject.harness.build,
        instructions=total,
        reached=total - sum(gap.instructions for gap in unreached),
        unreached=unreached,
    )


def gaps(
    within: Iterable[tuple[Path, Function]], executed: Iterable[Site]
) -> tuple[int, tuple[Unreached, ...]]:
    """How many instructions the functions have, and those that never ran by function and file."""
    reached = {(site.module, site.address) for site in executed}
    total = 0
    missed: list[tuple[Site, str]] = []
    for module, function in sorted(within, key=lambda each: (each[0], each[1].start)):
        addresses = [i.address for i in binary(module).instructions(function) if not i.is_padding]
        total += len(addresses)
        name = places.function_name(module, function)
        missed += [(Site(module, at), name) for at in addresses if (module, at) not in reached]
    for module in {site.module for site, _ in missed}:
        binary(module).look_up(site.address for site, _ in missed if site.module == module)

    lines: dict[tuple[str, Path | None], list[int]] = defaultdict(list)
    for site, name in missed:
        place = own_place(site)
        lines[name, place.file if place else None].append(place.line if place else 0)
    return total, tuple(
        Unreached(
            function=name,
            file=relative(file) if file else None,
            lines=tuple(sorted(set(numbers) - {0})),
            instructions=len(numbers),
        )
        for (name, file), numbers in lines.items()
    )


def dispatch_warnings(each: Evidence) -> Iterator[str]:
    """Valgrind's CPUID hides ADX, SHA and AVX-512, so a library may pick other code under it."""
    outcomes = each.outcomes
    on_cpu = [o.executed for name, o in outcomes.items() if all_checkers()[name].needs_real_cpu]
    if not any(on_cpu):
        return
    native = functions(frozenset().union(*on_cpu), each.subject)
    for name, outcome in outcomes.items():
        if (
            outcome.sampled
            and not outcome.skip
            and (missed := native - functions(outcome.sampled, each.subject))
        ):
            yield (
                f"Valgrind ran other functions than the CPU did in {each.subject.target.name}: "
                f"{name} never saw {some(sorted(places.function_name(*key) for key in missed))}"
            )
