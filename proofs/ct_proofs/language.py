"""The terms in which specifications are written."""

from __future__ import annotations

import inspect
import traceback
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ct_proofs.errors import ProofError, SpecificationError
from ct_proofs.logic.facts import Fact
from ct_proofs.logic.poly import Poly
from ct_proofs.logic.words import Words

VECTOR_BYTES = 64
MOST_BYTES = 4096  # of one argument
_HINT = "numbers take +, -, * and **; claims are congruent(x, y, m), equal(x, y) and at_most(x, y)"


class Limb(NamedTuple):
    offset: int  # in bytes
    weight: int
    low: int = 0  # if negative, the limb is in two's complement
    high: int = 2**64 - 1
    size: int = 8
    scale: int = 1  # an input's word is the limb times this; a mask is a bit times all ones


class Number(NamedTuple):
    """How an integer lies in memory, and its bounds: assumed on entry, and proved on return."""

    limbs: tuple[Limb, ...]
    below: int | None = None

    @property
    def end(self) -> int:
        return max(limb.offset + limb.size for limb in self.limbs)

    def moved(self, distance: int) -> Number:
        limbs = tuple(limb._replace(offset=limb.offset + distance) for limb in self.limbs)
        return Number(limbs, self.below)


def limbs(
    count: int, *, radix: int = 64, bits: int | None = None, size: int = 8, below: int | None = None
) -> Number:
    """`count` words of `size` bytes. Word i counts 2^(radix i), and has `bits` bits."""
    bits = radix if bits is None else bits
    if not all(type(n) is int and n > 0 for n in (count, radix, bits)) or bits > 8 * size:
        raise ValueError(f"limbs needs a positive count, and limbs that fit in {size} bytes")
    if count * size > MOST_BYTES:
        raise ValueError(f"an argument can have at most {MOST_BYTES} bytes")
    words = (Limb(size * i, 2 ** (radix * i), 0, 2**bits - 1, size) for i in range(count))
    return _checked(Number(tuple(words), below))


def _checked(number: Number) -> Number:
    if not isinstance(number, Number) or not number.limbs:
        raise ValueError(f"a layout such as limbs(4) is needed, not {number!r:.40}")
    if number.below is not None and (type(number.below) is not int or number.below < 1):
        raise ValueError(f"`below` must be a positive integer, not {number.below!r:.40}")
    for limb in number.limbs:
        if any(type(field) is not int for field in limb) or limb.size not in (4, 8):
            raise ValueError("a limb is made of integers, and has a size of 4 or 8 bytes")
        half = 2 ** (8 * limb.size - 1)
        if not -half <= limb.low <= limb.high < (half if limb.low < 0 else 2 * half):
            raise ValueError(f"no word of {limb.size} bytes ranges from {limb.low} to {limb.high}")
        if limb.weight < 1 or not 0 <= limb.offset < MOST_BYTES:
            raise ValueError(f"a limb needs a positive weight, and an offset below {MOST_BYTES}")
    return number


@dataclass(frozen=True)
class Memory:
    """A pointer argument. Nothing outside these numbers may be touched.

    With `first_register`, the numbers come and go in vector registers instead, laid out as if each
    register from that one on were VECTOR_BYTES of memory.
    """

    before: tuple[Number, ...] = ()
    after: tuple[Number, ...] = ()
    alignment: int = 8
    first_register: int | None = None


def _structure(members: Iterable[Number]) -> tuple[Number, ...]:
    placed: list[Number] = []
    for member in map(_checked, members):
        placed.append(member.moved(placed[-1].end if placed else 0))
    return tuple(placed)


def reads(*members: Number) -> Memory:
    return Memory(before=_structure(members))


def writes(*members: Number) -> Memory:
    return Memory(after=_structure(members))


def updates(*members: Number, into: Iterable[Number] | None = None) -> Memory:
    """Without `into`, the bounds are proved to hold again, so the routine can be repeated."""
    return Memory(_structure(members), _structure(into or members))


class Change(NamedTuple):
    """What a specification receives for an argument that is updated."""

    before: list[Poly]
    after: list[Poly]


def presented(before: list[Poly], after: list[Poly]) -> Change | list[Poly] | Poly:
    """What a specification receives for a pointer argument."""
    if before and after:
        return Change(before, after)
    return (before + after)[0] if len(before + after) == 1 else before + after


class OneOf(NamedTuple):
    """An integer argument that fills its register. The routine is proved once for each value."""

    values: tuple[int, ...]


class Signed(NamedTuple):
    """An integer argument with any value from `low` to `high`."""

    low: int
    high: int


class Rounds(NamedTuple):
    """What a specification with a parameter `rounds` receives: each `proof_state` mark's words.

    They are only witnesses. The specification must tie the first and last to the arguments.
    """

    words: Words
    states: list[list[Poly]]


class Lemma(NamedTuple):
    """Claims, with a hint that they follow from `given` and what is computed from `start`."""

    claims: list[Fact]
    given: list[Fact]
    start: list[Poly]


Claims = Iterable[Fact | Lemma]


@dataclass(frozen=True)
class Specification:
    operation: str  # the end of the routine's name
    statement: str
    arguments: dict[str, Memory | OneOf | Signed]
    claims: Callable[..., Claims]
    may_alias: bool  # the result may be the same object as any of the other arguments
    marks_below: int  # a bound that the search tries on each marked value; 0 for none

    @property
    def place(self) -> str:
        return f"{self.claims.__code__.co_filename}:{self.claims.__code__.co_firstlineno}"

    def state(self, given: Mapping[str, object]) -> list[Fact | Lemma]:
        """The claims about these values of the arguments."""
        try:
            returned = self.claims(**given)
            stated = [returned] if isinstance(returned, Fact | bool) else list(returned or ())
        except ProofError:
            raise
        except Exception as error:
            mistake = at_its_line(error, self.claims.__code__.co_filename, self.place)
            hint = f"; {_HINT}" if "Poly" in str(error) else ""
            raise SpecificationError(mistake + hint) from error
        for claim in stated:
            if problem := not isinstance(claim, Lemma) and _problem_with(claim):
                raise SpecificationError(f"{self.place}: {problem}")
        if not stated:
            raise SpecificationError(f"{self.place}: the specification claims nothing")
        return stated


def at_its_line(error: BaseException, file: str, otherwise: str) -> str:
    """An error's message, after the last line of `file` that led to it."""
    if isinstance(error, SyntaxError) and error.lineno:
        return f"{error.filename}:{error.lineno}: {error.msg}"
    lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == file]
    place = f"{file}:{lines[-1]}" if lines else otherwise
    return f"{place}: {str(error).replace('Poly', 'number') or type(error).__name__}"


def _problem_with(claim: object) -> str | None:
    if not isinstance(claim, Fact):
        return f"a {type(claim).__name__.replace('Poly', 'number')} is not a claim; {_HINT}"
    if not all(isinstance(n, int) for n in (*claim.poly.terms.values(), claim.modulus or 0)):
        return "a claim holds only integers; multiply both sides in place of dividing"
    if claim.modulus and claim.modulus < 2:
        return f"the modulus {claim.modulus} is below 2"
    return None


def specification(
    *, may_alias: bool = False, marks_below: int = 0, **arguments: Memory | OneOf | Signed
) -> Callable[[Callable[..., Claims]], Specification]:
    """Declares the C arguments, in order. The function's docstring is the report's statement.

    A parameter `returned` receives the signed words of the two registers that return a structure.
    """

    for name, kind in arguments.items():
        _check_argument(name, kind)
    first, others = next(iter(arguments.values()), None), [*arguments.values()][1:]
    if may_alias and not (isinstance(first, Memory) and first.after and not first.before):
        raise ValueError("with may_alias, the first argument is the result, and is only written")
    if may_alias and any(_layout(k) not in ([], _layout(first)) for k in others):
        raise ValueError("with may_alias, all pointers need the same limbs")
    if may_alias and any(isinstance(k, Memory) and k.after for k in others):
        raise ValueError("with may_alias, only the first argument may be written")
    numbers = [n for k in arguments.values() if isinstance(k, Memory) for n in k.before + k.after]
    bound = marks_below or min((n.below for n in numbers if n.below), default=0)

    def declare(claims: Callable[..., Claims]) -> Specification:
        statement = " ".join((inspect.getdoc(claims) or "It meets its specification.").split())
        parameters = inspect.signature(claims).parameters.keys() - {"returned", "rounds"}
        if odd := sorted(parameters ^ arguments.keys()):
            raise ValueError(f"`{odd[0]}` must be both an argument and a parameter of the function")
        return Specification(claims.__name__, statement, arguments, claims, may_alias, bound)

    return declare


def _layout(kind: object) -> list[tuple[int, int, int]]:
    numbers = kind.before + kind.after if isinstance(kind, Memory) else ()
    return [(limb.offset, limb.size, limb.weight) for number in numbers for limb in number.limbs]


def _check_argument(name: str, kind: object) -> None:
    if isinstance(kind, OneOf):
        fits = isinstance(kind.values, tuple | list | range) and len(kind.values) > 0
        if not fits or not all(type(n) is int and 0 <= n < 2**64 for n in kind.values):
            raise ValueError(f"`{name}`: OneOf takes a tuple of unsigned words, such as (0, 1)")
    elif isinstance(kind, Signed):
        if not -(2**63) <= kind.low <= kind.high < 2**63:
            raise ValueError(f"`{name}`: Signed takes the ends of a range of signed words")
    elif not isinstance(kind, Memory) or not [*map(_checked, kind.before + kind.after)]:
        raise ValueError(f"`{name}` must be reads(…), writes(…), updates(…), OneOf or Signed")
