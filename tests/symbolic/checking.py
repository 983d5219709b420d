"""The checker on a request's targets, in this process and without controls."""

from ct_check.binary.lookup import binary
from ct_check.checkers.protocol import Job
from ct_check.checkers.symbolic import analysis
from ct_check.checkers.symbolic.checker import CHECKER
from ct_check.checkers.symbolic.options import SymbolicOptions
from ct_check.run.plan import built
from ct_check.targets.options import Request

ARGUMENTS = "(out[32], secret[32], public[32])"


def guess_briefly(monkeypatch):
    """For kernels that are meant to have no witness."""
    monkeypatch.setattr(analysis, "_SECONDS_OF_GUESSING", 0.1)


def examine(folder, options=None, **request):
    return {name: (outcome, leaks) for name, outcome, leaks in outcomes(folder, options, **request)}


def outcomes(folder, options=None, **request):
    """Each target's name, its outcome, and its leaks: their kinds and innermost own lines."""
    with built(Request(**request)) as plan:
        harnesses = {subject.harness.executable for subject in plan.subjects}
        for subject in plan.subjects:
            outcome = CHECKER.check(Job(subject, SymbolicOptions(**options or {}), folder, 900))
            assert all(each.witness.replayed for each in outcome.observations)
            leaks = {(each.kind, _line(each.stack, harnesses)) for each in outcome.observations}
            yield subject.target.name, outcome, leaks


def _line(stack, harnesses):
    own = [site for site in stack if site.module in harnesses]
    places = binary(own[0].module).places(own[0].address) if own[:1] else ()
    return places[-1].line if places else None
