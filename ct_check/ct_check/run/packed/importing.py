"""Takes a runner's measurements the way of local ones: outcome, controls, trial run, verdict."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from ct_check.checkers.protocol import Control
from ct_check.checkers.registry import all_checkers
from ct_check.checkers.timing.outcome import Assessed, outcome_of
from ct_check.execution.trial import Trial
from ct_check.model.errors import UsageError
from ct_check.model.outcome import Outcome
from ct_check.model.skip import Skip
from ct_check.run import controls
from ct_check.run.packed.archive import Archive, BackendLackingError, opened
from ct_check.run.packed.manifest import PackedControl, PackedSubject
from ct_check.verdict import amending
from ct_dudect.stream import MeasurementError
from ct_reports.model import Kind, Report, Result, SkipReason, Timing, Verdict


def add_results(report: Report, path: Path) -> Report:
    """Raises UsageError for a file that is damaged, or about other code."""
    with opened(path) as archive:
        described = archive.read_manifest()
        machine = archive.machine()
        control_failure = cache(partial(_control_failure, archive))
        for subject in described.subjects:
            about = _about(report, subject, described.arch, path)
            outcome = _after_trial(_outcome(archive, subject, control_failure), subject, about)
            outcome = replace(outcome, timing=(_row(outcome, machine),))
            report = amending.with_timing(report, about, outcome, subject.finding)
    return amending.settled(report)


def _control(packed: PackedControl) -> Control:
    """Its source stayed on the machine that packed it."""
    return Control(Path(), packed.function, Kind.TIMING if packed.leaks else None)


def _control_failure(archive: Archive, packed: PackedControl) -> str | None:
    outcome = outcome_of(packed.function, [Assessed("", archive.assess(packed.experiment))])
    return controls.failure(_control(packed), outcome)


def _outcome(
    archive: Archive, subject: PackedSubject, control_failure: Callable[[PackedControl], str | None]
) -> Outcome:
    try:
        assessed = [
            Assessed(each.label, archive.assess(each), len(each.pairs), each.witness)
            for each in subject.experiments
        ]
        failures = {_control(each): control_failure(each) for each in subject.controls}
    except BackendLackingError:
        return Outcome.skipped(
            Skip(SkipReason.CPU_LACKS_FEATURE, "this CPU cannot run the backend")
        )
    except MeasurementError as error:
        return Outcome(False, f"cannot be measured: {error}")
    outcome = outcome_of(subject.target, assessed)
    # No control can be passed under an emulator, and nothing counts there anyway.
    return outcome if outcome.timing[0].state == "emulated" else controls.vouched(outcome, failures)


def _after_trial(outcome: Outcome, subject: PackedSubject, about: list[Result]) -> Outcome:
    exhaustive = [name for name, checker in all_checkers().items() if checker.exhaustive]
    covered = any(each.complete and each.checker in exhaustive for each in about)
    objection = Trial(unused=subject.unused).objection(every_input_covered=covered)
    if objection and outcome.complete and not outcome.observations:
        return replace(outcome, complete=False, summary=objection)
    return outcome


def _row(outcome: Outcome, machine: dict[str, str]) -> Timing:
    """The outcome as the row of the CPU that the runner described."""
    fields = dict(machine)
    cpu, name = fields.pop("cpu", "an unknown CPU"), fields.pop("name", "")
    cpu = f"{name}: {cpu}" if name else cpu
    emulated = fields.pop("emulated", "yes") != "no"
    verdict = Verdict.SKIPPED if outcome.skip else Verdict.INCONCLUSIVE
    bare = Timing(cpu=cpu, state="measured", verdict=verdict, summary="", machine=fields)
    row = outcome.timing[0] if outcome.timing else bare

    update: dict[str, object] = {"cpu": cpu, "summary": outcome.summary}
    if emulated and row.state != "emulated":
        row = bare
        update = {"state": "emulated", "verdict": Verdict.SKIPPED}
        update["summary"] = "emulated, so not counted"
    elif row.verdict is Verdict.CLEAN and not outcome.complete:
        update |= {"verdict": Verdict.INCONCLUSIVE, "detectable": None}
    return row.model_copy(update=update)


def _about(report: Report, subject: PackedSubject, arch: str, path: Path) -> list[Result]:
    """The report's results on the same call of the same code, by every checker."""
    name = " on ".join(filter(None, [subject.target, subject.backend]))
    named = [
        result
        for result in report.results
        if (result.target, result.backend, result.arch) == (subject.target, subject.backend, arch)
    ]
    if not named:
        raise UsageError(
            f"{path} is for other code than the report: it measured {name} for {arch}, which the "
            "report lacks; give `run` and `timing pack` the same targets and --arch"
        )
    same_code = [result for result in named if result.code_sha256 == subject.code_sha256]
    if not same_code:
        raise UsageError(
            f"{path} is for other code than the report: {name} has the hash "
            f"{subject.code_sha256[:16]} there and {named[0].code_sha256[:16]} in the report; "
            "pack and measure again"
        )
    if same_code[0].call != subject.call:
        raise UsageError(
            f"{path} is for another call than the report: `{subject.call}`, not "
            f"`{same_code[0].call}`; pack and measure again"
        )
    return same_code
