"""Runs each form of instruction alone, on random and extreme states, against the model."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from random import Random

from ct_proofs.errors import ProofError, ProverFaultError
from ct_proofs.hardware.cpu import Replay, disagreements
from ct_proofs.logic.poly import Poly
from ct_proofs.logic.words import Words
from ct_proofs.machine.base import STACK_BYTES, Instruction, Machine, instructions
from ct_proofs.machine.library import Routine
from ct_proofs.machine.memory import Pointer, Region
from ct_proofs.machine.models import model_for
from ct_proofs.samples import extreme_value, runs

# The model treats each of these kinds of word in its own way.
SHAPES = ("any", "constant", "mask", "narrow", "shifted", "signed")
MIXTURES = 4
ATTEMPTS = 6
RUNS = 8
WIDEST_ACCESS = 8  # words
REGISTER = re.compile(r"\b(?:([xyz]mm|[xwvqdk])(\d+)|(r)(\d+)([db]?)|([re])([abcd]x|[sd]i|bp))\b")
# These need the rest of a routine, and are compared whenever a whole routine is replayed.
CONTROL = re.compile(r"ret|leave|j\w+ .*|b(\.\w+)? .*|cbnz .*|\w+ r?sp, .*")

Forms = dict[str, tuple[Routine, Instruction]]


def form_of(instruction: Instruction) -> str:
    """The instruction without its displacement, and with registers numbered as they appear."""
    seen: dict[str, int] = {}

    def numbered(match: re.Match[str]) -> str:
        bank, index, _, extended, suffix, prefix, legacy = match.groups()
        name = bank or {"d": "e", "b": "b"}.get(suffix) or prefix or "r"
        return f"{name}{seen.setdefault(index or extended or legacy, len(seen))}"

    text = re.sub(r"(?: [+-] |, #-?)(?:0x)?[0-9a-f]+\]", "+n]", str(instruction))
    return REGISTER.sub(numbered, text)


def forms(routines: Iterable[Routine]) -> Forms:
    found: Forms = {}
    for routine in routines:
        for form, example in forms_among(routine, instructions(routine)).items():
            found.setdefault(form, example)
    return found


def forms_among(routine: Routine, chosen: Iterable[Instruction]) -> Forms:
    found: Forms = {}
    for instruction in chosen:
        if not CONTROL.fullmatch(str(instruction)):
            found.setdefault(form_of(instruction), (routine, instruction))
    return found


def fuzz(arch: str, examples: Forms) -> int:
    """Returns the number of states that were compared."""
    random = Random(arch)
    replays = []
    for routine, instruction in examples.values():
        alone = replace(routine, address=instruction.address, code=instruction.code)
        modelled, refusal = [], None
        for shapes in [(shape,) for shape in SHAPES] + [SHAPES] * MIXTURES:
            for _ in range(ATTEMPTS):
                try:
                    modelled.append(_replay(alone, instruction, shapes, random))
                    break
                except ProverFaultError:
                    raise
                except ProofError as error:  # such as a count that has to be constant and not 0
                    refusal = error
        if not modelled:
            raise ProofError(f"cannot fuzz an instruction of {routine.name}: {refusal}")
        replays += modelled
    for replay, difference in disagreements(arch, replays):
        [instruction] = replay.machine.executed.values()
        raise ProverFaultError(f"after `{instruction}`, {difference}")
    return sum(len(replay.runs) for replay in replays)


def _word(words: Words, shape: str, random: Random) -> Poly:
    new = words.system.input
    match shape:
        case "constant":
            return Poly.of(extreme_value(random, 0, 2**64 - 1))
        case "mask":
            return (2**64 - 1) * new(0, 1)
        case "narrow":
            return new(0, extreme_value(random, 1, 2**64 - 1) >> random.randrange(64) or 1)
        case "shifted":
            return words.shift_left(new(0, 2**64 - 1), random.randrange(1, 64), 64)
        case "signed":
            return words.unsigned(new(-(2**63), 2**63 - 1), 64)
    return new(0, 2**64 - 1)


def _replay(
    routine: Routine, instruction: Instruction, shapes: tuple[str, ...], random: Random
) -> Replay:
    words = Words()
    machine = model_for(routine)(routine, words)

    def word() -> Poly:
        return _word(words, random.choice(shapes), random)

    def bit() -> Poly:
        return Poly.of(random.randrange(2)) if shapes == ("constant",) else words.system.input(0, 1)

    for name in machine.REGISTERS:
        machine.registers[name] = word()
    for index in re.findall(r"\b(?:[xyz]mm|[vqd])(\d+)", str(instruction)):
        machine.vectors[machine.VECTORS[int(index)]] = tuple(word() for _ in range(machine.LANES))
    for name in machine.FLAGS:
        machine.flags[name] = partial(Poly.of, bit())
    for name in re.findall(r"\bk\d", str(instruction)):
        machine.masks[name] = tuple(bit() for _ in range(machine.LANES))
    for at in _pointers(machine, instruction):
        at.region.cells |= {(at.offset + 8 * i, 8): word() for i in range(-1, WIDEST_ACCESS + 1)}

    entry = machine.snapshot()
    machine.execute(instruction)
    for flag in machine.flags.values():
        flag()  # defines its variables before they are given values
    system = words.system
    values = list(runs(system, RUNS * (4 if shapes == ("any",) else 1), random.getrandbits(32)))
    defined = [definition for definition in system.definitions if definition.operands]
    facts = [f for d in defined for v in d.variables for f in d.facts() + system.range_facts(v)]
    if not all(fact.holds(run) for fact in facts for run in values):
        raise ProverFaultError(f"the model of `{instruction}` states a fact that is false")
    return Replay(machine, entry, values)


def _pointers(machine: Machine, instruction: Instruction) -> list[Pointer]:
    """Aims the stack pointer and the base of a memory operand; returns the places they name."""
    top = Pointer(machine.stack, 512 - STACK_BYTES)
    machine.registers[machine.STACK_POINTER] = top
    machine.stack_floor = top.offset - machine.RED_ZONE
    match = re.search(r"\[(\w+)(?:(?: |, #)([^\]]*))?\]", str(instruction))
    if not match or instruction.mnemonic == "lea" or match[1] not in machine.registers:
        return [top]
    if match[1] != machine.STACK_POINTER:
        buffer = Region("buffer", range(-STACK_BYTES, STACK_BYTES), True, 64)
        machine.registers[match[1]] = Pointer(buffer, 0)
    base = machine.registers[match[1]]
    assert isinstance(base, Pointer)
    return [top, base.moved(int((match[2] or "0").replace(" ", ""), 0) & -8)]
