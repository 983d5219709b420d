"""Which checker cannot take which subject, and why."""

from typing import Any

from ct_check.checkers.protocol import Checker
from ct_check.execution.subject import Subject
from ct_check.execution.trial import Trial
from ct_check.model.skip import Skip

_RUN_PROGRAMS = {"taint": ("taint", "symbolic"), "timing": ("timing",)}
_RUN_GO = ("taint", "timing")


def skip_of(checker: Checker[Any], subject: Subject, trial: Trial | None = None) -> Skip | None:
    written_for = subject.target.recipe.written_for
    if written_for and checker.name not in _RUN_PROGRAMS[written_for]:
        return Skip.needs_call(" and ".join(_RUN_PROGRAMS[written_for]))
    if subject.harness.has_go and checker.name not in _RUN_GO:
        return Skip.go_runtime(checker.name)
    # A backend that cannot be executed can still be proved. A CPU cannot even be shown.
    if checker.executes or subject.level:
        if subject.unavailable:
            return Skip.cpu_lacks(subject.unavailable)
        if trial and trial.skip:
            return trial.skip
    if checker.needs_real_cpu and subject.level:
        return Skip.emulated_cpu()
    if checker.needs_real_cpu and subject.emulated:
        return Skip.emulated()
    if subject.harness.arch not in checker.arches:
        return Skip.architecture(subject.harness.arch)
    if lacking := subject.needs - checker.features:
        return Skip.checker_lacks(checker.name, lacking)
    return None
