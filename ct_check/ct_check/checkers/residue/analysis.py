"""Runs each case on several secrets, and reports the leftovers that differ with them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from ct_check.binary.lookup import binary
from ct_check.checkers.protocol import Job
from ct_check.checkers.residue.leftovers import SUMMARY_SIZE, Difference, Leftovers, difference
from ct_check.checkers.residue.options import ResidueOptions
from ct_check.execution import runs, samples
from ct_check.execution.runs import Run
from ct_check.execution.subject import Subject
from ct_check.model.case import Case
from ct_check.model.errors import UndecidedError
from ct_check.model.outcome import Observation, Outcome
from ct_reports.model import Kind, Witness

_STACK_SIZE = 8 << 20  # as in driver.c
_REPEATS = 4  # of each secret of a witness
_CONTROL_SECRETS = 2


def analyse(job: Job[ResidueOptions]) -> Outcome:
    analysis = _Analysis(job)
    for case in job.subject.cases:
        analysis.add(case)
    return analysis.outcome()


def replay(job: Job[ResidueOptions], case: Case, witness: Witness) -> Witness | None:
    """The witness, confirmed, if its secrets still leave different bytes. Raises UndecidedError."""
    analysis = _Analysis(job)
    public = bytes.fromhex(witness.public)
    one, other = analysis.run(case, [(bytes.fromhex(each), public) for each in witness.secrets])
    if Leftovers.parse(one.log).declassified != Leftovers.parse(other.log).declassified:
        raise UndecidedError("the witness's two secrets declassify different values")
    if analysis.difference(one, other):
        analysis.confirm(case, one, other)
    if analysis.problems:
        raise UndecidedError(analysis.problems[0])
    return next((each.witness for each in analysis.observations), None)


def _pairs(done: Sequence[Run], alike: Callable[[Run], Hashable]) -> list[tuple[Run, Run]]:
    """Each run, with the first that is like it."""
    firsts: dict[Hashable, Run] = {}
    pairs = [(firsts.setdefault(alike(run), run), run) for run in done]
    return [(first, run) for first, run in pairs if first is not run]


def _return_offset(subject: Subject, case: Case) -> int:
    """Where in the harness's `call` the target returns to."""
    harness = binary(subject.harness.executable)
    if function := harness.function_named(f"ct_harness_call_{case.index}"):
        for call, following in pairwise(harness.instructions(function)):
            if call.mnemonic.startswith(("call", "bl")):
                return following.address - function.start
    raise UndecidedError("cannot find the call in the harness; link it without stripping")


@dataclass
class _Analysis:
    job: Job[ResidueOptions]
    observations: list[Observation] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    not_checked: list[str] = field(default_factory=list)
    runs: int = 0

    def add(self, case: Case) -> None:
        wanted = _CONTROL_SECRETS if self.job.is_control else self.job.options.secrets
        done = self.run(case, samples.inputs(case, wanted))
        self.runs += len(done)
        if Leftovers.parse(done[0].log).result_size < 0:
            register = self.job.subject.harness.arch.description.return_register
            self.not_checked.append(
                f"residue in {register}, which may hold a "
                "result; end the call with `-> void` or its type to have it checked"
            )

        comparable = _pairs(done, lambda run: (run.public, Leftovers.parse(run.log).declassified))
        if pair := self._widest(comparable):
            self.confirm(case, *pair)
        elif pair := self._widest(_pairs(done, lambda run: run.public)):
            doubt = (
                f"what is left in {self.difference(*pair)} differs between secrets whose "
                "declassified values differ too, and may or may not follow from those"
            )
            (self.not_checked if comparable else self.problems).append(doubt)

    def difference(self, one: Run, other: Run) -> Difference:
        arch = self.job.subject.harness.arch
        return difference(arch, Leftovers.parse(one.log), Leftovers.parse(other.log))

    def _widest(self, pairs: Sequence[tuple[Run, Run]]) -> tuple[Run, Run] | None:
        differing = [pair for pair in pairs if self.difference(*pair)]
        return max(differing, key=lambda pair: len(self.difference(*pair)), default=None)

    def confirm(self, case: Case, one: Run, other: Run) -> None:
        """Leaves out whatever differs between runs of the same secret."""
        again = self.run(case, [(run.secret, run.public) for run in (one, other)] * _REPEATS)
        found = self.difference(again[0], again[1])
        for pair in _pairs(again, lambda run: run.secret):
            found -= self.difference(*pair)
        if not found:
            self.problems.append(
                f"what is left in {self.difference(one, other)} differs even for one secret; if "
                "the code draws random numbers, declare them with --random"
            )
            return
        witness = Witness(
            case=case.label,
            public=one.public.hex(),
            secrets=(one.secret.hex(), other.secret.hex()),
            replayed=runs.where(self.job.subject),
            difference=f"they leave different values in {found}",
        )
        self.observations.append(Observation(Kind.RESIDUE, (), f"left in {found}", witness))

    def run(self, case: Case, inputs: Sequence[tuple[bytes, bytes]]) -> list[Run]:
        subject, timeout = self.job.subject, self.job.timeout
        driver = runs.driver(subject, Path(__file__).with_name("driver.c"))
        capacity = SUMMARY_SIZE + _STACK_SIZE
        with runs.batch(case, inputs, self.job.scratch, capacity, timeout / 8) as batch:
            subject.run(driver, *batch.arguments, _return_offset(subject, case), timeout=timeout)
            done = batch.runs()
        if not done[-1].returned:
            raise UndecidedError(done[-1].failure(subject.target.name, case))
        return done

    def outcome(self) -> Outcome:
        summary = "nothing that the call left on the stack or in a register differs with the secret"
        if self.observations:
            summary = f"secret-dependent values are {self.observations[0].detail}"
        return Outcome(
            complete=not self.problems,
            summary=self.problems[0] if self.problems else summary,
            observations=tuple(self.observations),
            inputs=f"{self.runs} random and structured secrets, {runs.where(self.job.subject)}",
            facts={"runs": self.runs},
            not_checked=tuple(dict.fromkeys(self.not_checked)),
        )
