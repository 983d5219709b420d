"""SHA-512's compression functions equal FIPS 180-4, for any number of blocks.

Small counts are run. The rest follow by induction: with n blocks, the state at the second pass of
a place in the loop is the state at its first pass in a call on the blocks after the first turn's.
Registers and words that differ there are dead, which every run shows by forgetting them.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ct25519_proofs.engine.call import BYTES, LENGTH, RETURN, WORDS, Call, Run
from ct25519_proofs.engine.image import Image
from ct25519_proofs.engine.memory import State
from ct25519_proofs.engine.unknowns import term_of, word
from ct25519_proofs.operations.contracts import require
from ct25519_proofs.rfc import sha512 as fips
from ct25519_proofs.rfc.sha512 import BLOCK
from ct_symbolic.terms import Term, concat, const, plus, split

PREFIX = "ct25519_sha512_blocks_"
MOST_BLOCKS = 2**56 - 1

Place = tuple[str, int]  # a part of the state, and a register's number or an address


class Loop(NamedTuple):
    place: int  # a block that runs once in each turn
    stride: int  # blocks in a turn
    dead: frozenset[Place] = frozenset()


def functions(image: Image) -> list[str]:
    return sorted(name for name in image.named if name.startswith(PREFIX) and "." not in name)


def unknown_length(call: Call, least: int, bits: int) -> Term:
    """A count from `least` to MOST_BLOCKS. Whatever it decides alike for all is made a constant."""
    integers = call.integers
    call.machine.refine = lambda term: call.settled(term) if term.labels & LENGTH else term
    return integers.variable(integers.ranges.atom(least, MOST_BLOCKS, least + 1), bits, LENGTH)


def _compressed(call: Call, state: Term, blocks: Term) -> Term:
    words = [word(concat(*split(each, 8)[::-1])) for each in split(blocks, 64)]
    after = [word(each) for each in split(state, 64)]
    for start in range(0, len(words), 16):
        after = fips.compress(after, words[start : start + 16])
        for each in after:
            call.bits.name(term_of(each, 64))
    return concat(*(term_of(each, 64) for each in after))


def _parts(state: State) -> dict[Place, Term | None]:
    parts: dict[Place, Term | None] = {("registers", n): v for n, v in enumerate(state.registers)}
    parts |= {("stack", at): value for at, value in state.stack.items()}
    return parts | {("cells", at): value for at, value in state.cells.items()}


def _forget(state: State, places: frozenset[Place]) -> None:
    for name, at in places:
        if name == "registers":
            state.registers[at] = None
        else:
            getattr(state, name).pop(at, None)


class _Blocks:
    """A call on unknown words and blocks, or for finding the loop on fixed ones."""

    def __init__(self, image: Image, function: str, blocks: int, *, fixed: bool = False) -> None:
        self.call = call = Call(image, function)
        self.state, self.data = call.number("words", 512), call.number("blocks", 1024 * blocks)
        if fixed:
            self.state, self.data = (
                const(call.unknowns.sample(t), t.bits) for t in (self.state, self.data)
            )
        self.words, self.blocks = (
            call.updates("words", self.state, WORDS),
            call.reads("blocks", self.data, BYTES),
        )

    def both_passes(self, loop: Loop, count: Term) -> tuple[dict[Place, Term | None], ...]:
        """The states that the induction compares."""
        call, skipped = self.call, BLOCK * loop.stride
        whole = call.start(self.words, self.blocks, count)
        rest = call.start(self.words, self.blocks + skipped, plus(count, -loop.stride))
        call.memory.poke(
            rest, self.words, _compressed(call, self.state, split(self.data, 8 * skipped)[0])
        )
        return self._until(loop, whole, 2), self._until(loop, rest, 1)

    def _until(self, loop: Loop, start: State, passes: int) -> dict[Place, Term | None]:
        seen = []

        def watch(state: State) -> bool:
            _forget(state, loop.dead)
            seen.append(state)
            return len(seen) == passes

        self.call.machine.watches[loop.place] = watch
        [end] = self.call.machine.follow(start, RETURN)
        require(len(seen) == passes, "it returns with blocks left")
        return _parts(end)


def _find_loop(image: Image, function: str) -> Loop:
    """By concrete runs. A wrong guess can only fail the proof."""
    visits: list[Counter[int]] = []
    for count in (2, 4):
        trial = _Blocks(image, function, count, fixed=True)
        trial.call.run(trial.words, trial.blocks, count)
        visits.append(trial.call.machine.visits)
    more = visits[1] - visits[0]
    require(0 < min(more.values(), default=0) <= 2, "found no loop over the blocks")
    place = min(more, key=more.__getitem__)
    loop = Loop(place, 2 // more[place])
    count = 4 * loop.stride + 1
    trial = _Blocks(image, function, count, fixed=True)
    second, first = trial.both_passes(loop, const(count, 64))

    def value(term: Term | None) -> int | None:
        return trial.call.unknowns.sample(term) if term else None

    differing = (at for at in second | first if value(second.get(at)) != value(first.get(at)))
    return loop._replace(dead=frozenset(differing))


def prove_compression(image: Image, function: str) -> Iterator[Call]:
    idle = Call(image, function)
    idle.run(0, 0, 0)
    idle.confirm(lambda _: True, samples=1)
    yield idle

    loop = _find_loop(image, function)
    for count in range(1, 2 * loop.stride + 1):
        yield _prove_count(_Blocks(image, function, count), loop, count)

    step = _Blocks(image, function, 2 * loop.stride + 1)
    call = step.call
    second, first = step.both_passes(loop, unknown_length(call, 2 * loop.stride + 1, 64))
    for at, theirs in first.items():
        if theirs and theirs is not (ours := second.get(at)):
            is_same = ours is not None and (
                call.integers.unsigned(ours) == call.integers.unsigned(theirs)
                if ours.labels
                else call.bits.equal(ours, theirs)
            )
            require(is_same, f"the loop at {image.place(loop.place)} has no invariant for {at}")
    yield call


def _prove_count(blocks: _Blocks, loop: Loop, count: int) -> Call:
    call = blocks.call

    def watch(state: State) -> bool:
        _forget(state, loop.dead)
        return False

    call.machine.watches[loop.place] = watch
    end = call.run(blocks.words, blocks.blocks, count)
    ours, theirs = (
        call.memory.peek(end, blocks.words, 64),
        _compressed(call, blocks.state, blocks.data),
    )
    require(call.bits.equal(ours, theirs), f"the result for {count} blocks is not FIPS 180-4's")

    def holds(run: Run) -> bool:
        before = [run.of(each) for each in split(blocks.state, 64)]
        after = fips.absorb(before, run.of(blocks.data).to_bytes(BLOCK * count, "little"))
        return after == [run.read(blocks.words + 8 * i, 8) for i in range(8)]

    call.confirm(holds, samples=3)
    return call
