"""Proves a routine one marked field operation at a time, and chains the results."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ct_proofs.errors import ProofError
from ct_proofs.language import Lemma
from ct_proofs.logic.certificate import Step, Sum
from ct_proofs.logic.facts import Fact, at_most, congruent
from ct_proofs.logic.poly import ONE, Poly
from ct_proofs.logic.system import BIT
from ct_proofs.marks import Element
from ct_proofs.obligation import Obligation
from ct_proofs.search.rewriting import Rewriter
from ct_proofs.search.slices import Slice, cone, extract, variables_of
from ct_proofs.search.solver import Solver
from ct_proofs.search.steps import pruned, renamed

SLICES_REMEMBERED = 256


class Proved(NamedTuple):
    facts: list[Fact]
    steps: list[Step]


def find_certificate(obligation: Obligation) -> list[Step]:
    chain = _Chain(obligation)
    for claim in obligation.claims:
        if isinstance(claim, Lemma):
            chain.prove_lemma(claim)
        else:
            chain.prove(claim)
    return pruned(chain.steps, obligation.goals)[0]


class _Chain:
    def __init__(self, obligation: Obligation) -> None:
        self.steps: list[Step] = []
        self._system = system = obligation.system
        self._known = set(system.assumptions)
        self._element_facts = list(system.assumptions)
        self._strongest: dict[Poly, Fact] = {}  # known inequalities, by their variable part
        self._rewriter = Rewriter()
        self._owner: dict[int, Element] = {}  # of each limb of an element that is understood
        self._integers = obligation.marks.integers
        self._modulus = next((goal.modulus for goal in obligation.goals if goal.modulus), 0)
        self._below = obligation.marks_below
        for element in (element for group in obligation.inputs.values() for element in group):
            self._owner.update(dict.fromkeys(variables_of(element.limbs), element))
            for bit in (v for v in element.value.variables() if system.ranges[v] == BIT):
                self._rewriter.learn(system.range_facts(bit)[-1])
        for offset, element in obligation.marks.elements if self._modulus else []:
            self._understand(element, f"the value marked at +{offset:#x}")

    def prove(self, goal: Fact) -> None:
        if goal in self._known or self._weakens_known(goal) or self._follows_from_elements(goal):
            return
        variables, part, numbers = self._slice(goal.poly.variables())
        proved = _prove_goal(part, self._integers_in(numbers), goal.renamed(numbers), self._modulus)
        self._adopt(proved, variables, "a bound" if goal.modulus is None else "the result's value")

    def prove_lemma(self, lemma: Lemma) -> None:
        for fact in lemma.given:
            self.prove(fact)
        system, stops = self._system, variables_of(lemma.start)
        roots = variables_of(fact.poly for fact in lemma.claims + lemma.given)
        # A word that was made from a signed input must stay tied to it.
        inner = set(cone(system, roots, stops)) - stops
        stops = {v for v in stops if inner.isdisjoint(system.origin[v].reads())}
        variables = sorted(cone(system, roots, stops), key=lambda variable: variable not in stops)
        part, numbers = extract(system, variables, stops, lemma.given)
        proved = _prove_by_cases(part, tuple(claim.renamed(numbers) for claim in lemma.claims))
        self._adopt(proved, variables, "a round of the iteration")

    def _weakens_known(self, goal: Fact) -> bool:
        if goal.modulus is not None:
            return False
        candidates = [f for v in goal.poly.variables() for f in self._system.range_facts(v)[:2]]
        if known := self._strongest.get(goal.poly - goal.poly.constant):
            candidates.append(known)
        for fact in candidates:
            if (slack := goal.poly - fact.poly).is_constant and slack.constant >= 0:
                self.steps.append(Sum(goal, ((ONE, fact),)))
                return True
        return False

    def _follows_from_elements(self, goal: Fact) -> bool:
        if not self._modulus or goal.modulus != self._modulus:
            return False
        rest, terms = self._rewriter.rewrite(goal.poly, self._modulus)
        if any(factor % self._modulus for factor in rest.terms.values()):
            return False
        self.steps.append(Sum(goal, terms))
        return True

    def _understand(self, element: Element, what: str) -> None:
        """Proves the element congruent to a polynomial in earlier ones, and small if it is."""
        understood = {owner.value for owner in self._owner.values()}
        if element.value in understood:
            return
        variables, part, numbers = self._slice(element.value.variables())
        sources = {self._owner[variable] for variable in variables if variable in self._owner}
        lowest = sorted(
            (numbers[min(e.limbs[0].variables())], numbers[min(e.value.variables())])
            for e in sources
            if e.limbs[0].variables()
        )
        value, integers = element.value.renamed(numbers), self._integers_in(numbers)
        in_whole_words = len(element.limbs) == -(-(self._below - 1).bit_length() // 64)
        below = self._below if in_whole_words else 0
        proved = _prove_operation(part, integers, value, tuple(lowest), self._modulus, below)
        congruence, *bounds = self._adopt(proved, variables, what)
        self._rewriter.learn(congruence, max(element.value.terms))
        self._element_facts += bounds
        self._owner.update(dict.fromkeys(variables_of(element.limbs), element))

    def _slice(self, roots: set[int]) -> tuple[list[int], Slice, dict[int, int]]:
        """What the roots are computed from since the elements understood so far."""
        system, owner = self._system, self._owner
        body = cone(system, roots, owner)
        reads = [read for v in body if v not in owner for read in sorted(system.origin[v].reads())]
        sources = dict.fromkeys(owner[v] for v in [*reads, *body] if v in owner)
        limbs = [v for source in sources for limb in source.limbs for v in limb.variables()]
        values = [v for source in sources for v in source.value.variables()]
        variables = list(dict.fromkeys([*limbs, *values, *body]))
        given = [
            fact
            for value in values
            for fact in self._element_facts
            if max(fact.poly.variables()) == value and fact.poly.variables().issubset(values)
        ]
        return variables, *extract(system, variables, set(limbs), given)

    def _integers_in(self, numbers: dict[int, int]) -> tuple[Poly, ...]:
        inside = [poly for poly in self._integers if poly.variables() <= numbers.keys()]
        return tuple(poly.renamed(numbers) for poly in inside if poly.variables())

    def _adopt(self, proved: Proved | None, variables: Sequence[int], what: str) -> list[Fact]:
        if proved is None:
            raise ProofError(f"found no proof for {what}")
        self.steps += renamed(proved.steps, variables)
        facts = [fact.renamed(variables) for fact in proved.facts]
        self._known.update(facts)
        self._strongest.update({f.poly - f.poly.constant: f for f in facts if f.modulus is None})
        return facts


def _finished(solver: Solver, facts: list[Fact]) -> Proved:
    return Proved(facts, pruned(solver.steps, facts)[0])


@lru_cache(SLICES_REMEMBERED)
def _prove_operation(
    part: Slice,
    integers: tuple[Poly, ...],
    value: Poly,
    lowest: tuple[tuple[int, int], ...],
    modulus: int,
    below: int,
) -> Proved | None:
    """`lowest` pairs each operand's lowest limb with the operand, to read the operation off."""
    solver = Solver(part.system(), integers, modulus)
    solver.prepare()
    rest, operands = solver.reduce(value, modulus), dict(lowest)
    terms = {m: c for m, c in rest.terms.items() if set(m) <= set(operands)}
    congruence = congruent(value, Poly(terms).renamed(operands), modulus)
    if not solver.prove(congruence):
        return None
    small = at_most(value, below - 1)
    is_small = below and solver.plausible(small) and solver.prove(small)
    return _finished(solver, [congruence, small] if is_small else [congruence])


@lru_cache(SLICES_REMEMBERED)
def _prove_goal(part: Slice, integers: tuple[Poly, ...], goal: Fact, modulus: int) -> Proved | None:
    solver = Solver(part.system(), integers, modulus)
    solver.prepare()
    return _finished(solver, [goal]) if solver.prove(goal) else None


@lru_cache(SLICES_REMEMBERED)
def _prove_by_cases(part: Slice, goals: tuple[Fact, ...]) -> Proved | None:
    solver = Solver(part.system())
    return _finished(solver, list(goals)) if solver.prove_by_cases(goals) else None
