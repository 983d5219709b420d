"""Writes a proof as data for replay.ml."""

from collections.abc import Iterable

from ct_proofs.logic.certificate import Product, Refutation, Squeeze, Step, Sum, negation
from ct_proofs.logic.facts import Fact, at_most
from ct_proofs.logic.poly import Poly
from ct_proofs.obligation import Obligation
from ct_proofs.prover import Proof
from ct_proofs.search.slices import cone, variables_of


def _list(items: Iterable[object]) -> str:
    return f"[{'; '.join(map(str, items))}]"


def _poly(poly: Poly) -> str:
    return _list(f'"{factor}", {_list(m)}' for m, factor in sorted(poly.terms.items())[::-1])


def _fact(fact: Fact) -> str:
    if fact.modulus:
        return f'Multiple ("{fact.modulus}", {_poly(fact.poly)})'
    return f"{'Nonnegative' if fact.modulus is None else 'Zero'} {_poly(fact.poly)}"


def _variable_names(obligation: Obligation) -> list[str]:
    names = [f"v{variable}" for variable in range(len(obligation.system.ranges))]
    results = {
        f"new_{argument}" if obligation.inputs.get(argument) else argument: elements
        for argument, elements in obligation.outputs.items()
    }
    for argument, elements in [*obligation.inputs.items(), *results.items()]:
        for index, element in enumerate(elements):
            name = f"{argument}_lane{index}" if len(elements) > 1 else argument
            for suffix, word in [("", element.value), *enumerate(element.limbs)]:
                names[min(word.variables())] = f"{name}_{suffix}".rstrip("_")
    return names


def theorem_script(name: str, proof: Proof) -> str:
    """Binds `name` to: the equations and ranges behind the results imply the specification."""
    obligation = proof.obligation
    system, goals = obligation.system, obligation.goals
    marked = [element.value for _, element in obligation.marks.elements]
    relevant = set(cone(system, variables_of([*(goal.poly for goal in goals), *marked]), ()))
    hypotheses = [fact for fact in system.facts() if fact.poly.variables() <= relevant]
    numbers: dict[Fact, int] = {}

    def number(fact: Fact) -> int:
        return numbers.setdefault(fact, len(numbers))

    def written(step: Step) -> str:
        poly, modulus = step.conclusion
        match step:
            case Sum(_, terms, scale):
                rest = Poly.dot((factor, fact.poly) for factor, fact in terms) - scale * poly
                premises = _list(f"{_poly(factor)}, {number(fact)}" for factor, fact in terms)
                details = f'{premises}, "{scale}", {_poly(rest.divided(modulus or 1))}'
            case Product(_, left, right):
                details = f"{number(left)}, {number(right)}"
            case Squeeze():
                details = f"{number(at_most(0, poly))}, {number(at_most(poly, 0))}"
            case Refutation(conclusion, inner):
                details = f"{number(negation(conclusion))}, {_list(map(written, inner))}"
        return f"\n {type(step).__name__} ({number(step.conclusion)}, {details})"

    given, wanted = _list(map(number, hypotheses)), _list(map(number, goals))
    steps = _list(map(written, proof.certificate))
    names = _list(f'"{variable}"' for variable in _variable_names(obligation))
    facts = _list(f"\n {_fact(fact)}" for fact in numbers)
    return (
        f"let problem = Array.of_list {names},\n Array.of_list {facts},\n {given},\n {wanted};;\n"
        f"let {name} = replay problem {steps};;\n"
        f'confirm "{name}" {name} problem;;\n'
    )
