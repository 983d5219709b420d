"""Changes one instruction of the compiled C, or one bit of a constant or a table."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from enum import Enum
from fnmatch import fnmatchcase
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from ct25519_proofs.engine.image import Image
from ct25519_proofs.mutants.kernels import NO_OPERATION
from ct25519_proofs.operations.catalogue import Outcome, Statement, check, statements
from ct_proofs.errors import ProofError, ProverFaultError
from ct_symbolic.lift import lifter
from ct_symbolic.model import Policy

SECONDS = 60  # of processor time for each
MOST_TRIES = 50
SHARE_OF_CONSTANTS = 0.25
# These take longest, so they get a third as many mutants.
SLOW = ("*sha512*", "*scalar*", "*verify_as*")


class Fate(Enum):
    REFUSED = "refused"
    EQUIVALENT = "equivalent: the statement is still proved, and holds on the CPU"
    FAULT = "faults of the prover, such as a proof that the CPU refutes"


class Mutant(NamedTuple):
    image: Image
    statement: Statement
    description: str


def fate(mutant: Mutant) -> tuple[Fate, str]:
    try:
        check(mutant.image, mutant.statement, SECONDS)
    except ProverFaultError as error:
        return Fate.FAULT, str(error)
    except ProofError as error:
        return Fate.REFUSED, str(error)
    return Fate.EQUIVALENT, ""


def mutate(image: Image, statement: Statement, ran: Outcome, random: Random) -> Mutant:
    """Of the code that ran and the constants that it read, or of the statement's table."""
    constants = [at for at in sorted(ran.constants) if _is_data(image, at)]
    if not ran.instructions or (constants and random.random() < SHARE_OF_CONSTANTS):
        at = random.choice(constants or image.find(statement.symbol)[::8]) + random.randrange(8)
        bit = random.randrange(8)
        changed = image.patched(at, bytes([image.number(at, 1) ^ 1 << bit]))
        return Mutant(changed, statement, f"{image.place(at)}: bit {bit} is flipped")

    at, size = random.choice(sorted(ran.instructions.items()))
    isa, old = lifter(image.arch, Policy.DEFAULT).isa, image.read(at, size)
    nothing = NO_OPERATION[image.arch]
    new = nothing * (size // len(nothing))
    for _ in range(MOST_TRIES if random.random() < 0.7 else 0):
        flipped = (image.number(at, size) ^ 1 << random.randrange(8 * size)).to_bytes(
            size, "little"
        )
        decoded = next(isa.decoder.disasm_lite(flipped, at, 1), None)
        if decoded and decoded[1] == size and isa.text(flipped, at) != isa.text(old, at):
            new = flipped
            break
    change = f"`{isa.text(old, at)}` becomes `{isa.text(new, at)}`"
    return Mutant(image.patched(at, new), statement, f"{image.place(at)}: {change}")


def _is_data(image: Image, address: int) -> bool:
    symbol = image.symbol_at(address)
    return not (symbol and symbol.is_function)


def _one_of_each_kind(
    images: Sequence[Image], only: str, random: Random
) -> list[tuple[Image, Statement]]:
    """The same statement about other backends and architectures is of the same kind."""
    every = [(i, s) for i in images for s in statements(i) if fnmatchcase(s.title, only)]
    random.shuffle(every)
    return list({s.symbol.replace(s.backend or " ", ""): (i, s) for i, s in every}.values())


def run_mutants(images: Sequence[Image], only: str, count: int, seed: int, workers: int) -> bool:
    random = Random(seed)
    kinds = _one_of_each_kind(images, only, random)
    if not kinds:
        raise ProofError("there is no statement to try")
    quick = [kind for kind in kinds if not any(fnmatchcase(kind[1].title, p) for p in SLOW)]
    chosen = list(
        islice(cycle([*quick, *quick, *quick, *(k for k in kinds if k not in quick)]), count)
    )
    kinds = [kind for kind in kinds if kind in chosen]
    with ProcessPoolExecutor(workers) as pool:
        # Refusing a mutant shows nothing unless the original is proved.
        outcomes = dict(zip(kinds, pool.map(check, *zip(*kinds, strict=True)), strict=True))
        mutants = [mutate(*kind, outcomes[kind], random) for kind in chosen]
        return report(mutants, pool)[Fate.FAULT] == 0


def report(mutants: Sequence[Mutant], pool: ProcessPoolExecutor) -> Counter[Fate]:
    tally: Counter[Fate] = Counter()
    for mutant, (result, why) in zip(mutants, pool.map(fate, mutants), strict=True):
        tally[result] += 1
        print(f"{result.name.lower():<10} {mutant.description}")
        print(f"{'':<13}{mutant.statement.title}: {why[:200] or 'proved'}", flush=True)
    for result in Fate:
        print(f"{tally[result]:>5} {result.value}")
    return tally
