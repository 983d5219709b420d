"""Proves one routine: execute, try concrete inputs, search, and check what the search found."""

from __future__ import annotations

from itertools import chain
from typing import NamedTuple

from ct_proofs.counterexample import describe, find_counterexample, first_violation
from ct_proofs.errors import CounterexampleError, ProofError, ProverFaultError, UnprovedError
from ct_proofs.hardware.cpu import Replay, disagreements, why_not_run
from ct_proofs.language import Specification
from ct_proofs.logic.certificate import Step, check
from ct_proofs.machine.library import Routine
from ct_proofs.obligation import Obligation, obligations
from ct_proofs.samples import runs
from ct_proofs.search.chain import find_certificate

CONCRETE_RUNS = 8
QUICK_VARIABLES = 15_000  # runs times size: most bugs show sooner this way than in the search


class Proof(NamedTuple):
    obligation: Obligation
    certificate: list[Step]


def prove(routine: Routine, specification: Specification) -> list[Proof]:
    """Returns a checked proof for every way of calling the routine, or raises ProofError."""
    proofs, replays = [], []
    for obligation in obligations(routine, specification):
        system = obligation.system
        concrete = list(runs(system, CONCRETE_RUNS))
        hypotheses = list(system.facts())
        # Contradictory hypotheses would prove anything.
        if not all(fact.holds(values) for fact in hypotheses for values in concrete):
            raise ProverFaultError("the model states a fact that is false on a concrete run")
        quick = runs(system, QUICK_VARIABLES // len(system.ranges), seed=2)
        _refuse(obligation, first_violation(obligation, chain(concrete, quick)))
        try:
            certificate = find_certificate(obligation)
        except ProofError as error:
            _refuse(obligation, find_counterexample(obligation))
            raise UnprovedError(f"{error}{_when(obligation)}, and no counterexample") from error
        check(hypotheses, certificate, obligation.goals)
        proofs.append(Proof(obligation, certificate))
        replays.append(Replay(obligation.machine, obligation.entry, concrete))
    _compare_with_cpu(replays)
    return proofs


def _when(obligation: Obligation) -> str:
    return f" with {case}" if (case := str(obligation.case)) else ""


def _refuse(obligation: Obligation, counterexample: list[int] | None) -> None:
    if counterexample:
        _compare_with_cpu([Replay(obligation.machine, obligation.entry, [counterexample])])
        raise CounterexampleError(
            f"the specification is false{_when(obligation)}\n{describe(obligation, counterexample)}"
        )


def _compare_with_cpu(replays: list[Replay]) -> None:
    machine = replays[0].machine
    if not why_not_run(type(machine)):
        for _, difference in disagreements(machine.routine.arch, replays):
            raise ProverFaultError(f"the model and the CPU disagree: {difference}")
