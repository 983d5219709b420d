"""Measures one subject on this CPU."""

import itertools
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ct_check.binary import elf
from ct_check.build.harness import EXIT_DONE
from ct_check.checkers.protocol import Job
from ct_check.checkers.timing.experiments import (
    CONTROL_BUDGET,
    Experiment,
    budget,
    driver,
    experiments,
)
from ct_check.checkers.timing.options import TimingOptions
from ct_check.checkers.timing.outcome import Assessed, outcome_of
from ct_check.model.errors import UndecidedError
from ct_check.model.outcome import Outcome
from ct_dudect.live import EndedEarlyError, Program
from ct_dudect.plan import CLASSES_0_AND_1, Pair
from ct_dudect.stream import MeasurementError
from ct_dudect.verdict import Assessment, Budget, judge
from ct_reports.model import Witness

_EXIT_REFUSED = 87  # as in dudect.c
_TRIES = 3  # of an experiment that stays undecided, each with twice the time of the last
_MOST_TESTS = 64  # of a dudect program
_AFTER_A_LEAK = "tests that a dudect program leaves out once an earlier one has reported a leak"


def measure(job: Job[TimingOptions]) -> Outcome:
    if not job.is_control and (job.options.time_limit or 0) >= job.timeout:
        raise UndecidedError(
            f"a budget of {job.options.seconds:g} s does not fit the time limit of "
            f"{job.timeout:g} s; raise --timeout"
        )
    deadline = time.monotonic() + job.timeout
    assess = _assess_cases if job.subject.cases else _assess_program
    assessed: list[Assessed] = []
    failure = None
    try:
        assessed.extend(assess(job, deadline))
    except MeasurementError as error:
        failure = f"cannot measure {job.subject.target.name}: {error}"
    if failure and not any(each.assessment.verdict == "leak" for each in assessed):
        raise UndecidedError(failure)

    outcome = outcome_of(job.subject.target.name, assessed)
    if failure:
        outcome = replace(outcome, complete=False, warnings=(failure, *outcome.warnings))
    if not job.subject.cases:
        inputs = "the two classes that prepare_inputs makes"
        outcome = replace(outcome, inputs=inputs, not_checked=(_AFTER_A_LEAK,))
    return outcome


def measure_witness(job: Job[TimingOptions], witness: Witness) -> Assessment:
    """That pair of secrets alone, with the whole budget. Raises UndecidedError."""
    experiment = experiments(job.subject, [witness])[0]
    if experiment.plan.baseline is None:
        raise UndecidedError("the witness does not fit the target's inputs")
    program = _harness(job, experiment, time.monotonic() + job.timeout)
    try:
        return _judge_patiently(job, program, experiment.plan.pairs, budget(job.options, 1))
    except MeasurementError as error:
        raise UndecidedError(f"cannot measure {job.subject.target.name}: {error}") from None


def _judge_patiently(
    job: Job[TimingOptions], program: Program, pairs: Sequence[Pair], share: Budget
) -> Assessment:
    """Waits out a burst of noise. A difference that was seen but not confirmed is retried only in
    a control: a later run that happens to miss it must not make the user's code clean."""
    assessment = judge(program, pairs, share)
    for _ in range(_TRIES - 1):
        if not (assessment.too_noisy or (job.is_control and assessment.verdict == "inconclusive")):
            break
        share = Budget(share.seconds and 2 * share.seconds, share.measurements)
        assessment = judge(program, pairs, share)
    return assessment


def _assess_cases(job: Job[TimingOptions], deadline: float) -> Iterator[Assessed]:
    """Stops at the first leak: a target has one timing finding, wherever it shows."""
    planned = experiments(job.subject, job.witnesses)
    share = CONTROL_BUDGET if job.is_control else budget(job.options, len(planned))
    for experiment in planned:
        program = _harness(job, experiment, deadline)
        assessment = _judge_patiently(job, program, experiment.plan.pairs, share)
        yield Assessed(experiment.label, assessment, len(experiment.plan.pairs), experiment.witness)
        if assessment.verdict == "leak":
            return


def _harness(job: Job[TimingOptions], experiment: Experiment, deadline: float) -> Program:
    subject = job.subject

    def command(only: Pair | None) -> Sequence[str | Path]:
        plan = job.scratch / "plan"  # a run has read it before the next one starts
        plan.write_bytes(experiment.plan.encode(only))
        arguments = (experiment.case.index, plan, subject.forced)
        return [*subject.launcher, *subject.command(driver(subject), *arguments)]

    return Program(command, deadline, EXIT_DONE, subject.environment())


def _assess_program(job: Job[TimingOptions], deadline: float) -> Iterator[Assessed]:
    """Each test of a dudect program gets the whole budget, since their number is not known."""
    subject = job.subject
    if b"CT_DUDECT_TEST" not in elf.section(subject.harness.executable, ".rodata"):
        raise UndecidedError("timing needs a --call, or a program that is written for dudect.h")
    command = [*subject.launcher, str(subject.harness.executable)]
    for test in itertools.count():
        if test == _MOST_TESTS:
            raise MeasurementError(f"it calls dudect_init {_MOST_TESTS} times or more")
        environment = {**subject.environment(), "CT_DUDECT_TEST": str(test)}
        program = Program(lambda _: command, deadline, EXIT_DONE, environment)
        try:
            assessment = _judge_patiently(job, program, [CLASSES_0_AND_1], budget(job.options, 1))
        except EndedEarlyError as error:
            if test == 0 or error.status < 0 or error.status == _EXIT_REFUSED:
                raise
            return
        yield Assessed(f"test {test + 1}" if test else "", assessment)
