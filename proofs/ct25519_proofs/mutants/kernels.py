"""Changes single instructions, and checks that no wrong routine is proved."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from enum import Enum
from itertools import combinations, cycle
from random import Random
from typing import NamedTuple

from ct25519_proofs.kernels.catalogue import WITHOUT_ARITHMETIC, identify
from ct_proofs.counterexample import find_counterexample
from ct_proofs.errors import CounterexampleError, ProofError, ProverFaultError, UnprovedError
from ct_proofs.logic.words import Words
from ct_proofs.machine.base import Instruction, decode, instructions
from ct_proofs.machine.library import Routine
from ct_proofs.machine.models import model_for
from ct_proofs.prover import prove

NO_OPERATION = {"x86_64": b"\x90", "aarch64": bytes.fromhex("1f2003d5")}


class Fate(Enum):
    REFUTED = "rejected with a counterexample"
    REFUSED = "rejected while executing: for an access, a flag, a form or the calling convention"
    UNPROVED = "rejected for want of a proof"
    EQUIVALENT = "equivalent: proved to meet the same specification"
    FAULT = "faults of the prover, such as a proof that a concrete run refutes"


class Mutant(NamedTuple):
    routine: Routine
    description: str


def patched(routine: Routine, instruction: Instruction, code: bytes) -> Routine:
    start = instruction.address - routine.address
    return replace(routine, code=routine.code[:start] + code + routine.code[start + len(code) :])


def _neighbours(routine: Routine, old: Instruction) -> Iterator[Instruction]:
    """The modelled instructions of the same length that are one or two bits, or a byte, away."""
    size, word = len(old.code), int.from_bytes(old.code, "little")
    flips = {1 << a | 1 << b for a, b in combinations(range(8 * min(size, 4)), 2)}
    flips |= {1 << bit for bit in range(8 * size)} | set(range(1, 256))
    machine = model_for(routine)(routine, Words())
    for flip in sorted(flips):
        code = (word ^ flip).to_bytes(size, "little")
        try:
            new = decode(replace(routine, address=old.address, code=code), old.address)
        except ProofError:
            continue
        if new.code == code and str(new) != str(old) and machine.semantics(new.mnemonic):
            yield new


def mutate(routine: Routine, random: Random) -> Mutant:
    """Deletes an instruction, or changes its operation, or one of its operands."""
    old = random.choice(list(instructions(routine)))
    nothing = NO_OPERATION[routine.arch]
    kinds = {
        "deleted": [Instruction(old.address, nothing * (len(old.code) // len(nothing)), "nop", ())]
    }
    for new in _neighbours(routine, old):
        changes = sum(a != b for a, b in zip(old.operands, new.operands, strict=False))
        if len(new.operands) == len(old.operands) and changes + (new.mnemonic != old.mnemonic) == 1:
            kinds.setdefault("operand" if changes else "operation", []).append(new)
    new = random.choice(kinds[random.choice(sorted(kinds))])
    place = f"{routine.name}+{old.address - routine.address:#x}"
    return Mutant(patched(routine, old, new.code), f"{place}: `{old}` becomes `{new}`")


def fate(routine: Routine) -> Fate:
    try:
        proofs = prove(routine, identify(routine)[1])
    except CounterexampleError:
        return Fate.REFUTED
    except UnprovedError:
        return Fate.UNPROVED
    except ProverFaultError:
        return Fate.FAULT
    except ProofError:
        return Fate.REFUSED
    return Fate.FAULT if find_counterexample(proofs[0].obligation) else Fate.EQUIVALENT


def run_mutants(routines: Sequence[Routine], count: int, seed: int, workers: int) -> bool:
    random = Random(seed)
    distinct = {r.code: r for r in routines if r.name not in WITHOUT_ARITHMETIC}
    if not distinct:
        raise ProofError("there is no assembly routine to change")
    order = random.sample(list(distinct.values()), len(distinct))
    mutants = [mutate(routine, random) for routine, _ in zip(cycle(order), range(count))]
    tally: Counter[Fate] = Counter()
    with ProcessPoolExecutor(workers) as pool:
        # Rejecting a mutant shows nothing unless the original is accepted.
        for routine, failure in zip(order, pool.map(_failure, order[:count]), strict=False):
            if failure:
                raise ProofError(f"{routine.name} fails before any change: {failure}")
        fates = pool.map(fate, [mutant.routine for mutant in mutants])
        for mutant, result in zip(mutants, fates, strict=True):
            tally[result] += 1
            print(f"{result.name.lower():<10} {mutant.description}", flush=True)
    for result in Fate:
        print(f"{tally[result]:>5} {result.value}")
    return not tally[Fate.FAULT]


def _failure(routine: Routine) -> str | None:
    try:
        prove(routine, identify(routine)[1])
    except ProofError as error:
        return str(error)
    return None
