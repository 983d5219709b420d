"""What to measure of a subject."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ct_check.checkers.timing.options import TimingOptions
from ct_check.execution.subject import Subject
from ct_check.model.case import Case
from ct_dudect.plan import Plan, fixed_against_random
from ct_dudect.sources import RUNNER_INCLUDE, RUNNER_SOURCES
from ct_dudect.verdict import LEAST_MEASUREMENTS, Budget
from ct_reports.model import Witness

EXIT_BACKEND_LACKING = 88  # as in driver.c
MOST_WITNESSES = 4
CONTROL_BUDGET = Budget(measurements=10_000)


@dataclass(frozen=True)
class Experiment:
    label: str  # empty for the only one
    case: Case
    plan: Plan

    @property
    def witness(self) -> Witness:
        """The inputs of its classes 0 and 1, which are two fixed secrets in either kind of plan."""
        first, second, *_ = [*self.plan.fixed.values(), self.plan.baseline or b""]
        return Witness(
            case=self.case.label, public=self.plan.public.hex(), secrets=(first.hex(), second.hex())
        )


def driver(subject: Subject) -> Path:
    sources = (Path(__file__).with_name("driver.c"), *RUNNER_SOURCES)
    # The code under test may hold a copy of the runner, whose functions must not replace ours.
    return subject.harness.driver(*sources, flags=(f"-I{RUNNER_INCLUDE}", "-Wl,-Bsymbolic"))


def _lookalike(case: Case, public: bytes) -> bytes | None:
    """Each secret argument as a copy of the public argument that is nearest to it in size."""
    starts = itertools.accumulate((part.size for part in case.publics), initial=0)
    parts = [public[start:end] for start, end in itertools.pairwise(starts) if end > start]
    if not parts:
        return None

    def copy(size: int) -> bytes:
        nearest = min(parts, key=lambda part: abs(len(part) - size))
        return (nearest * math.ceil(size / len(nearest)))[:size]

    return b"".join(copy(secret.size) for secret in case.secrets)


def experiments(subject: Subject, witnesses: Sequence[Witness] = ()) -> list[Experiment]:
    """The witnesses come first, being the likeliest to differ."""
    found = []
    for witness in witnesses:
        public, first, second = map(bytes.fromhex, (witness.public, *witness.secrets))
        for case in subject.cases:
            sizes = (case.label, case.public_size, case.secret_size, case.secret_size)
            if sizes == (witness.case, len(public), len(first), len(second)):
                plan = Plan({"secret A of the witness": first}, second, "its secret B", public)
                experiment = Experiment(case.label, case, plan)
                found += [] if experiment in found else [experiment]
    found = found[:MOST_WITNESSES]
    for case in subject.cases:
        public = case.sample_public()
        plan = fixed_against_random(case.secret_size, public, _lookalike(case, public))
        found.append(Experiment(case.label, case, plan))
    return found


def budget(options: TimingOptions, shares: int) -> Budget:
    """One experiment's share. Dividing never takes it below what a verdict needs."""
    least = min(options.measurements, LEAST_MEASUREMENTS)
    return Budget(
        options.time_limit and options.time_limit / shares,
        max(options.measurements // shares, least) or None,
    )
