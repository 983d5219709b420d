"""group/ladder.h: the ladder gives RFC 7748's x_2 and z_2, times a factor that is not zero.

The invariant is that the kernel's lanes are a *view* of the RFC's state, with each of its two
points times such a factor. It holds at the first call, and the kernel's formulas keep it. So the
code has only to pass on the state, with u and the right swaps, 255 times.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from ct25519_proofs.engine.call import WORDS, Call, Run
from ct25519_proofs.engine.field import Field
from ct25519_proofs.engine.image import Image
from ct25519_proofs.engine.unknowns import term_of, word
from ct25519_proofs.kernels.field import ANY
from ct25519_proofs.operations.contracts import Callee, install, require
from ct25519_proofs.operations.kernels import KernelCall, by_formulas, use_kernels
from ct25519_proofs.rfc import x25519 as rfc
from ct25519_proofs.rfc.x25519 import BITS, P
from ct_proofs.logic.poly import Poly
from ct_symbolic.terms import Term, binary, concat, const, split, zext

Lanes = list[Poly]
HALF = pow(2, -1, P)


class View(NamedTuple):
    lanes: Callable[[Lanes, Poly, int], Lanes]  # of a state, x_1 and the coming swap
    state: Callable[[Lanes], Lanes]  # only a guess, which is checked
    looks_ahead: bool = False  # the kernel takes the next swap too, and x_1 from its lanes


VIEWS = {
    "ladder_step": View(lambda s, *_: s, lambda lanes: lanes),
    "ladder_step_across": View(
        lambda s, *_: [s[0] + s[1], s[1] - s[0], s[2] + s[3], s[3] - s[2]],
        lambda v: [HALF * each for each in (v[0] - v[1], v[0] + v[1], v[2] - v[3], v[2] + v[3])],
    ),
    "held8_ladder_step": View(
        lambda s, x1, swap: [*s, x1 * s[2], x1 * s[3], *s[2 * swap : 2 * swap + 2]],
        lambda lanes: lanes[:4],
        looks_ahead=True,
    ),
}


def swaps_of(k: Term) -> Term:
    return concat(*(term_of(rfc.swap_at(word(k), t), 1) for t in range(BITS)), const(0, 1))


class _Ladder:
    def __init__(self, call: Call, swaps: Term, u: Poly) -> None:
        self._call, self._field, self._u = call, call.field, u
        self._swaps = [const(0, 1), *split(swaps, 1)[:BITS]]  # those to come, from the end
        self._lanes: Lanes = []
        self._operation = ""
        self.x_2, self.z_2 = call.field.unknown(), call.field.unknown()  # the RFC's last

    @property
    def steps_left(self) -> int:
        return len(self._swaps) - 1

    def __call__(self, kernel: KernelCall) -> Sequence[Poly]:
        if kernel.operation not in VIEWS or not kernel.choice:
            return by_formulas(kernel)
        require(self.steps_left > 0, f"the ladder takes more than {BITS} steps")
        field, view, swap = self._field, VIEWS[kernel.operation], self._swaps.pop()
        lanes = kernel.inputs if view.looks_ahead else kernel.inputs[:-1]
        require(view.looks_ahead or field.equal(kernel.inputs[-1], self._u), "x_1 need not be u")
        expected = zext(concat(self._swaps[-1], swap) if view.looks_ahead else swap, 64)
        self._call.require_equal(self._call.entry, kernel.choice, expected, "the swap")
        if not self._operation:
            self._operation = kernel.operation
            start: Any = rfc.start
            require(swap.op == "const", "the first swap is not fixed")
            holds = _is_view(field, view, lanes, start(self._u), self._u, swap.value)
            require(holds, "the first state is not the RFC's")
            _prove_step(field, kernel.operation)
        else:
            is_same = (kernel.operation, lanes) == (self._operation, self._lanes)
            require(is_same, "the state is not the last step's")
        if self.steps_left:
            self._lanes = [field.unknown() for _ in lanes]
            return self._lanes
        state = _scaled(field, [self.x_2, self.z_2, field.unknown(), field.unknown()])
        return view.lanes(state, self._u, 0)


def _scaled(field: Field, state: Lanes) -> Lanes:
    first, second = field.nonzero(), field.nonzero()
    return [first * state[0], first * state[1], second * state[2], second * state[3]]


def _is_view(field: Field, view: View, lanes: Lanes, state: Lanes, x_1: Poly, swap: int) -> bool:
    ours = view.state(lanes)
    return (
        all(map(field.equal, lanes, view.lanes(ours, x_1, swap)))
        and field.are_proportional(ours[:2], state[:2])
        and field.are_proportional(ours[2:], state[2:])
    )


def _prove_step(field: Field, operation: str) -> None:
    view, x_1, state = VIEWS[operation], field.unknown(), [field.unknown() for _ in range(4)]
    step: Any = rfc.step
    for swap, following in product((0, 1), (0, 1) if view.looks_ahead else (0,)):
        lanes = view.lanes(_scaled(field, state), x_1, swap)
        choice = const(2 * swap + following if view.looks_ahead else swap, 64)
        after = by_formulas(KernelCall(operation, [*lanes, x_1], choice))
        holds = _is_view(field, view, after, step(x_1, state, swap), x_1, following)
        require(holds, "the kernel's formulas are not the RFC's step")


def prove_ladder(image: Image, backend: str) -> Iterator[Call]:
    call = Call(image, f"ct25519_{backend}_ladder")
    free = call.number("k", 251)
    k, u = concat(const(0, 3), free, const(1, 2)), call.number("u", 256, ones=2**255 - 1)
    call.require(call.entry, binary("eq", k, term_of(rfc.decode_scalar(word(k)), 256)), "k")
    bits = [const(0, 1), *split(k, 1)]
    swaps = concat(*(binary("xor", bits[t + 1], bits[t + 2]) for t in range(BITS)), const(0, 1))
    call.require_equal(call.entry, swaps, swaps_of(k), "the swaps")
    ladder = _Ladder(call, swaps, call.field.residue(call.integers.unsigned(u)))
    use_kernels(call, ladder)
    r = call.writes("r", 64, WORDS)
    end = call.run(r, call.reads("input", concat(swaps, u), WORDS))
    require(not ladder.steps_left, f"the ladder is {ladder.steps_left} steps short")
    point = [call.field.value(call.words(end, r + at, 4), ANY) for at in (0, 32)]
    is_right = call.field.are_proportional(point, [ladder.x_2, ladder.z_2])
    require(is_right, "the result need not be a multiple of x_2 and z_2")

    def holds(run: Run) -> bool:
        x, z = run.read(r, 32), run.read(r + 32, 32)
        return x * pow(z, P - 2, P) % P == rfc.x25519(run.of(k), run.of(u))

    call.confirm(holds, samples=4)
    yield call


def use_ladder(call: Call, backend: str) -> None:
    """The caller must show that the event's swaps are those of a decoded scalar, and u decoded."""

    def ladder(callee: Callee) -> None:
        r, given = callee.pointer(0, 64, WORDS), callee.pointer(1, 64, WORDS)
        callee.apart([r], [given])
        swaps, u, field = callee.load(given[:32]), callee.load(given[32:]), call.field
        k = 0
        for shift in range(256):
            k ^= call.unknowns.sample(swaps) >> shift
        scale, point = field.nonzero(), [field.unknown(), field.unknown()]
        samples = rfc.ladder(k, call.unknowns.sample(u))
        for at, value, sample in zip((r[:32], r[32:]), point, samples, strict=True):
            callee.store(at, *field.element(ANY, scale * value, sample))
        callee.note("ladder", (swaps, u), *point)

    install(call, f"ct25519_{backend}_ladder", ladder)
