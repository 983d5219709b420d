"""Questions about terms, put to z3 bit by bit."""

import operator
from collections.abc import Sequence
from typing import Any

import z3

from ct25519_proofs.engine.unknowns import Unknowns
from ct_proofs.errors import UnprovedError
from ct_symbolic.terms import Term, in_order

EFFORT = 200_000_000  # in z3's deterministic units
_PLAIN = {
    **{"add": operator.add, "sub": operator.sub, "mul": operator.mul},
    **{"and": operator.and_, "or": operator.or_, "xor": operator.xor},
}
_SHIFTS = {"shl": operator.lshift, "lshr": z3.LShR, "ashr": operator.rshift}
_COMPARISONS = {"eq": operator.eq, "ult": z3.ULT, "slt": operator.lt}


class BitVectors:
    def __init__(self, unknowns: Unknowns) -> None:
        self._unknowns = unknowns
        self._done: dict[Term, Any] = {}
        self._seen: set[Term] = set()

    def example(self, bits: Sequence[Term]) -> dict[Term, int] | None:
        """Values of the variables that make all these bits 1, if there are any."""
        wanted = [*self._unknowns.assumptions, *bits]
        if all(map(self._unknowns.sample, wanted)):
            return {}
        for term in in_order(wanted, self._seen):
            self._done[term] = self._translated(term, [self._done[arg] for arg in term.args])
        solver = z3.SolverFor("QF_BV")
        solver.set(rlimit=EFFORT)
        solver.add(*(self._done[bit] == 1 for bit in wanted))
        answer = solver.check()
        if answer == z3.unsat:
            return None
        if answer != z3.sat:
            raise UnprovedError("z3 gave up")
        model = solver.model()
        variables = (term for term in self._done if term.op == "var")
        return {v: model.eval(self._done[v], model_completion=True).as_long() for v in variables}

    def _translated(self, term: Term, args: list[Any]) -> Any:
        op, bits = term.op, term.bits
        if op in _PLAIN:
            return _PLAIN[op](*args)
        if op in _SHIFTS:
            return _SHIFTS[op](args[0], z3.ZeroExt(bits - term.args[1].bits, args[1]))
        if op in _COMPARISONS:
            return z3.If(_COMPARISONS[op](*args), z3.BitVecVal(1, 1), z3.BitVecVal(0, 1))
        match op:
            case "const":
                return z3.BitVecVal(term.value, bits)
            case "extract":
                return z3.Extract(term.value + bits - 1, term.value, args[0])
            case "concat":
                return z3.Concat(*reversed(args))
            case "sext":
                return z3.SignExt(bits - term.args[0].bits, args[0])
            case "ite":
                return z3.If(args[0] == 1, args[1], args[2])
        # A variable; or an operation that is left open, which can only fail a proof.
        free = z3.BitVec(f"t{len(self._done)}", bits)
        return free if term.ones == 2**bits - 1 else free & term.ones
