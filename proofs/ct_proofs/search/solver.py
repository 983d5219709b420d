"""Proves claims about one operation.

Take an addition that ends with `x + y = 2^64·c + r`, and keeps r but drops c. To show r = x + y:

1. Rewrite. Substituting each variable's definition turns r into `x + y - 2^64·c`: the expected
   polynomial, and the carries that the code dropped (rewriting.py).
2. Conjecture. Some sum of those carries may be constant (conjectures.py). Concrete runs throw out
   the false guesses, and say which constant: here c = 0.
3. Decide. The ranges of the variables prove the guess, by linear programming (ranges.py).
4. Learn it as a further rule for rewriting, and start again, until no guess can be proved.

That loop *settles* a polynomial. Everything proved on the way is appended to `Solver.steps`, which
the trusted checker reads, so a mistake here can only fail a proof.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from ct_proofs.logic.certificate import Squeeze, Step, Sum
from ct_proofs.logic.facts import Fact, at_most, congruent, equal
from ct_proofs.logic.poly import ONE, Monomial, Poly
from ct_proofs.logic.system import BIT, Kind, System
from ct_proofs.samples import runs, subject_of
from ct_proofs.search.conjectures import candidate_sums, least_residues
from ct_proofs.search.divisions import dropped_remainders, prove_exact
from ct_proofs.search.ranges import MOST_CASES, Ranges
from ct_proofs.search.rewriting import Rewriter
from ct_proofs.search.simplex import Effort
from ct_proofs.search.slices import cone, variables_of

SAMPLES = 48
MOST_FAILED_CONJECTURES = 6


class Solver:
    def __init__(self, system: System, integers: Sequence[Poly] = (), modulus: int = 0) -> None:
        """`integers` are the marked exact results, and `modulus` is that of the claims."""
        self._modulus = modulus
        self.system = system
        self.steps: list[Step] = []
        self._integers = integers
        self._inputs = set(system.inputs())
        self._assumptions = [fact for fact in system.assumptions if not fact.modulus]
        self._lemmas: list[Fact] = []
        self._integer_values: dict[int, Fact] = {}  # for each word of a settled integer
        self._failed: set[Fact] = set()
        self._effort = Effort()
        self._rewriter = _rewriter_of_definitions(system)

    # What callers ask for.

    def prepare(self) -> None:
        """Settles the intermediate results, so that their dropped carries are out of the way."""
        self._learn_exact_divisions()
        self._settle_integers()

    def plausible(self, fact: Fact) -> bool:
        return all(fact.holds(values) for values in self._samples)

    def prove(self, goal: Fact) -> bool:
        if goal.modulus is None:
            return self._prove_inequality(goal)
        if goal.modulus:
            return not self.reduce(goal.poly, goal.modulus).terms
        return not self._settle(goal.poly).terms or self.prove_by_cases([goal])

    def prove_by_cases(self, goals: Sequence[Fact]) -> bool:
        """By the ranges alone, without rewriting."""
        ranges = self._ranges_behind(variables_of(goal.poly for goal in goals))
        return all(self._decide(goal, ranges) for goal in goals)

    def reduce(self, poly: Poly, modulus: int) -> Poly:
        """A congruent polynomial, with the least coefficients and without derived inputs."""
        exact = self._settle(poly, modulus)
        rest, terms = self._rewriter_of_congruences(modulus).rewrite(exact, modulus)
        rest = least_residues(rest, modulus)
        self.steps.append(Sum(congruent(poly, rest, modulus), ((ONE, equal(poly, exact)), *terms)))
        return rest

    # Settling.

    @cached_property
    def _samples(self) -> list[list[int]]:
        return list(runs(self.system, SAMPLES))

    def _settle(self, poly: Poly, modulus: int = 0, keep: Collection[int] = ()) -> Poly:
        """The polynomial in terms of the inputs and `keep`, as far as carries can be removed."""
        while True:
            rest, terms = self._rewriter.rewrite(poly, modulus, keep)
            identity = equal(poly, rest)
            self.steps.append(Sum(identity, terms))
            conjectures = list(self._conjectures(rest, modulus, keep))
            lemma = self._first_proved(conjectures, identity, keep)
            if lemma is None:
                return rest
            self._learn(lemma)

    def _conjectures(self, rest: Poly, modulus: int, keep: Collection[int]) -> Iterator[Fact]:
        for carries in candidate_sums(rest, modulus, known=self._inputs.union(keep)):
            conjecture = equal(carries, carries.evaluate(self._samples[0]))
            if conjecture not in self._lemmas and self.plausible(conjecture):
                yield conjecture

    def _learn(self, lemma: Fact) -> None:
        self._lemmas.append(lemma)
        self._rewriter.learn(lemma)

    def _learn_exact_divisions(self) -> None:
        for division in dropped_remainders(self.system):
            if not self.plausible(equal(Poly.variable(division.variables[1]), 0)):
                continue
            if exact := prove_exact(self.system, division, self._rewriter):
                self.steps += exact.steps
                # The later rule is tried first, but needs a weight that the divisor divides.
                self._rewriter.learn(exact.expanded)
                self._learn(exact.scaled)

    def _settle_integers(self) -> None:
        """Finds the value of each exact partial result, in the order in which they are computed."""
        differences = [poly for poly in self._integers if not _involves_product(self.system, poly)]
        results = [*self._integers, *_absolute_values(self.system)]
        for result in sorted(results, key=lambda poly: max(poly.variables())):
            # A product of differences has a range only in terms of those differences.
            operands = variables_of(differences) - result.variables()
            sources = cone(self.system, result.variables(), operands)
            value = self._settle(result, keep=operands if self._inputs.isdisjoint(sources) else ())
            if result in self._integers:
                self._integer_values |= dict.fromkeys(result.variables(), equal(result, value))

    def _rewriter_of_congruences(self, modulus: int) -> Rewriter:
        """For each assumption x ≡ c·y, a rule that replaces the lowest limb of x."""
        rewriter = Rewriter()
        for fact in (fact for fact in self.system.assumptions if fact.modulus == modulus):
            in_limbs, terms = self._rewriter.rewrite(fact.poly)
            negated = ((-multiplier, equation) for multiplier, equation in terms)
            self.steps.append(Sum(Fact(in_limbs, modulus), ((ONE, fact), *negated)))
            lowest_limb = min(self.system.origin[subject_of(fact.poly)].reads())
            rewriter.learn(Fact(in_limbs, modulus), (lowest_limb,))
        return rewriter

    # Deciding.

    def _prove_inequality(self, goal: Fact) -> bool:
        identity = None
        if any(len(monomial) > 1 for monomial in goal.poly.terms):
            # A multiple of p that was added is best left whole, with the range of its factor.
            identity = equal(goal.poly, self._settle(goal.poly, self._modulus))
        return self._first_proved([goal], identity, ()) is not None

    def _first_proved(
        self, goals: list[Fact], identity: Fact | None, keep: Collection[int]
    ) -> Fact | None:
        """Small problems come first: they are quicker, and so are their certificates."""
        if not goals:
            return None
        identity_alone = Ranges(
            self.system, [identity] if identity else [], self.steps, self._effort
        )
        for goal in goals:
            if self._decide(goal, identity_alone, most_cases=0):
                return goal
        for goal in goals:
            if goal in self._failed or len(self._failed) >= MOST_FAILED_CONJECTURES:
                continue
            if any(self._decide(goal, ranges) for ranges in self._problems(goal, identity, keep)):
                return goal
            self._failed.add(goal)
        return None

    def _problems(
        self, goal: Fact, identity: Fact | None, keep: Collection[int]
    ) -> Iterator[Ranges]:
        """Ever more of the code: back to the settled integers, past them, and all of the result."""
        roots = goal.poly.variables()
        yield self._ranges_behind(roots, stops={*keep, *self._integer_values})
        if not self._integer_values.keys() <= set(keep):
            yield self._ranges_behind(roots, stops=keep)
        if identity:
            yield self._ranges_behind(roots | identity.poly.variables(), keep, [identity])

    def _ranges_behind(
        self, roots: set[int], stops: Collection[int] = (), further: Sequence[Fact] = ()
    ) -> Ranges:
        """All that is known of the variables that the roots are computed from, back to `stops`."""
        system = self.system
        assumed = variables_of(fact.poly for fact in self._assumptions)
        variables = cone(system, roots | assumed, stops)
        facts = list(self._assumptions)
        for variable in variables:
            definition = system.origin[variable]
            if variable not in stops and variable == definition.variables[0]:
                facts += definition.facts()
        facts += [lemma for lemma in self._lemmas if lemma.poly.variables() <= set(variables)]
        values = self._integer_values
        facts += dict.fromkeys(values[variable] for variable in variables if variable in values)
        return Ranges(system, [*facts, *further], self.steps, self._effort)

    def _decide(self, goal: Fact, ranges: Ranges, most_cases: int = MOST_CASES) -> bool:
        if goal.modulus is None:
            return ranges.prove(goal, most_cases)
        sides = at_most(0, goal.poly), at_most(goal.poly, 0)
        proved = goal.modulus == 0 and all(ranges.prove(side, most_cases) for side in sides)
        if proved:
            self.steps.append(Squeeze(goal))
        return proved


def _rewriter_of_definitions(system: System) -> Rewriter:
    """It replaces each name and each remainder by its definition, and the square of a bit."""
    rewriter = Rewriter()
    for variable, definition in enumerate(system.origin):
        if variable == definition.variables[-1] and definition.kind in (Kind.NAME, Kind.SPLIT):
            rewriter.learn(definition.facts()[0])
        if system.ranges[variable] == BIT:
            rewriter.learn(system.range_facts(variable)[-1])
    return rewriter


def _monomials(system: System, variable: int) -> list[Monomial]:
    """Those in the variable's definition."""
    return [monomial for operand in system.origin[variable].operands for monomial in operand.terms]


def _multiplies_words(system: System, monomial: Monomial) -> bool:
    return sum(system.ranges[variable] != BIT for variable in monomial) > 1


def _involves_product(system: System, poly: Poly) -> bool:
    sources = cone(system, poly.variables(), ())
    return any(_multiplies_words(system, m) for v in sources for m in _monomials(system, v))


def _absolute_values(system: System) -> list[Poly]:
    """The factors of products that are chosen by a bit, as |x - y| is. They are exact, too."""
    factors = {
        factor
        for variable in range(len(system.ranges))
        for monomial in _monomials(system, variable)
        if _multiplies_words(system, monomial)
        for factor in monomial
    }
    return [
        Poly.variable(factor)
        for factor in factors
        if system.origin[factor].kind is Kind.NAME
        and any(len(monomial) > 1 for monomial in _monomials(system, factor))
    ]
