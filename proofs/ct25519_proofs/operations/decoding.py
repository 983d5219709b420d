"""vartime/decode.c and power.c: point decoding, of one encoding or two at once.

With u = y² − 1 and v = dy² + 1, a point's x has vx² = u. A path that accepts has tested that. A
path that refuses has found two values not to be 0, whose product is u²((uv)^((p − 1)/2) − 1). By
Euler's criterion uv is then no square, so there is no such x.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ct25519_proofs.engine.call import BYTES, WORDS, Call, Run
from ct25519_proofs.engine.image import Image
from ct25519_proofs.engine.memory import State
from ct25519_proofs.kernels.field import ANY
from ct25519_proofs.operations.contracts import Callee, events, install, require
from ct25519_proofs.operations.encoding import use_encodings
from ct25519_proofs.operations.kernels import KernelCall, by_formulas, use_kernels
from ct25519_proofs.rfc import ed25519 as rfc
from ct25519_proofs.rfc.ed25519 import B, D, P
from ct_proofs.logic.poly import ONE, Poly
from ct_symbolic.terms import Term, binary, concat, equals, extract, invert, sign, split

EXPONENT = (P - 5) // 8
COUNTS = (1, 2)  # more are decoded at once only in batches


def prove_power(image: Image, backend: str) -> Iterator[Call]:
    for count in COUNTS:
        yield _prove_power(Call(image, f"ct25519_{backend}_fe_power_p58"), count)


def _prove_power(call: Call, count: int) -> Call:
    field, sample = call.field, call.unknowns.random.getrandbits
    bases = [field.unknown() for _ in range(count)]
    given = [concat(*field.element(ANY, base, sample(255))) for base in bases]
    powers = {min(base.variables()): (base, 1) for base in bases}  # each one's base and exponent

    def multiply(kernel: KernelCall) -> Sequence[Poly]:
        results = []
        for product in by_formulas(kernel):
            is_product = list(product.terms.values()) == [1] and product.variables() <= set(powers)
            factors = [powers[atom] for atom in min(product.terms)] if is_product else []
            require(len({base for base, _ in factors}) == 1, "it is not a product of powers")
            results.append(field.unknown())
            powers[min(results[-1].variables())] = factors[0][0], sum(n for _, n in factors)
        return results

    use_kernels(call, multiply)
    elements = call.updates("elements", concat(*given), WORDS)
    end = call.run(elements, count)
    for i, base in enumerate(bases):
        result = field.value(call.words(end, elements + 32 * i, 4), ANY)
        atom = min(result.variables(), default=-1)
        is_power = result == Poly.variable(atom) and powers.get(atom) == (base, EXPONENT)
        require(is_power, "the result need not be the power (p − 5)/8")

    def holds(run: Run) -> bool:
        results = [run.read(elements + 32 * i, 32) % P for i in range(count)]
        return results == [pow(run.of(each), EXPONENT, P) for each in given]

    call.confirm(holds, samples=1)
    return call


def _use_power(call: Call, backend: str) -> None:
    def power(callee: Callee) -> None:
        count, field = callee.argument(1), call.field
        require(count.op == "const" and count.value in COUNTS, "the count is not 1 or 2")
        elements = callee.pointer(0, 32 * count.value, WORDS)
        for at in range(0, len(elements), 32):
            words, result = callee.words(elements[at : at + 32]), field.unknown()
            callee.note("power", (field.value(words, ANY),), result)
            sample = pow(field.sample(words, ANY), EXPONENT, P)
            callee.store(elements[at:], *field.element(ANY, result, sample))

    install(call, f"ct25519_{backend}_fe_power_p58", power)


def prove_decoding(image: Image, backend: str) -> Iterator[Call]:
    for count in COUNTS:
        call = Call(image, f"ct25519_{backend}_ge_decode_vartime")
        use_kernels(call)
        use_encodings(call, backend)
        _use_power(call, backend)
        yield _prove_decoding(call, count)


def _prove_decoding(call: Call, count: int) -> Call:
    field, ys, encodings = call.field, [], []
    for i in range(count):
        sample = rfc.encode(rfc.multiply(3 + i, B))
        number = call.number(f"encoding {i}", 256, sample=sample)
        encodings.append(number)
        ys.append(field.named(call.integers.unsigned(extract(number, 0, 255))))
    addresses = [call.reads("an encoding", each, BYTES) for each in encodings]
    points = call.writes("points", 128 * count, WORDS)
    call.machine.forks = True
    for end in call.paths(points, call.reads("encodings", call.pointers(*addresses), WORDS), count):
        powers = events(end, *["power"] * count)
        for y, power in zip(ys, powers, strict=True):
            require(field.equal(power.given[0], (y**2 - 1) * (D * y**2 + 1)), "the base is not uv")
        accepted = extract(call.returned(end), 0, 8)
        tests = _Tests(call, end)
        if tests.follows(equals(accepted, 0)):
            is_off = any(tests.show_no_root(y, *e.results) for y, e in zip(ys, powers, strict=True))
            require(is_off, "a path refuses points that may be on the curve")
            continue
        call.require(end, equals(accepted, 1), "the status")
        for i, (y, encoding) in enumerate(zip(ys, encodings, strict=True)):
            words = split(call.memory.peek(end, points + 128 * i, 128), 256)
            x, *others = (field.value(split(each, 64), ANY) for each in words)
            require(all(map(field.equal, others, (y, ONE, x * y))), "y, z or t can be wrong")
            require(tests.show_zero(-rfc.curve((x, y))), "a path accepts a point off the curve")  # type: ignore[arg-type]
            require(tests.show_sign(x, sign(encoding)), "x can have the wrong sign")

    def holds(run: Run) -> bool:
        expected = [rfc.decode(run.of(each)) for each in encodings]
        read = [
            tuple(run.read(points + 128 * i + at, 32) % P for at in (0, 32)) for i in range(count)
        ]
        return run.returned & 0xFF == all(expected) and (not all(expected) or read == expected)

    edges = (0, 1, 2, P - 1, P, P + 1, 1 + 2**255, 3 + 2**255)
    call.confirm(holds, special=[{encodings[-1]: edge} for edge in edges])
    return call


class _Tests:
    """What a path has found out about the least residues that it computed."""

    def __init__(self, call: Call, end: State) -> None:
        self._call, self._field, self._end = call, call.field, end

    def follows(self, bit: Term) -> bool:
        return self._call.solver.example([*self._end.conditions, invert(bit)]) is None

    def _least(self, value: Poly) -> Term | None:
        value = self._field.reduced(value)
        return (
            concat(*self._field.canonical(value)) if value in self._field.reduced_values else None
        )

    def show_zero(self, value: Poly) -> bool:
        known = filter(None, (self._least(value), self._least(-value)))
        return any(self.follows(equals(least, 0)) for least in known)

    def show_no_root(self, y: Poly, power: Poly) -> bool:
        u, v = y**2 - 1, D * y**2 + 1
        euler = u**2 * ((u * v) ** 2 * power**4 - 1)
        values = [
            each for each in self._field.reduced_values if each.variables() <= euler.variables()
        ]
        return any(
            self._field.equal(a * b, euler)
            and all(
                self.follows(invert(equals(concat(*self._field.canonical(c)), 0))) for c in (a, b)
            )
            for a, b in combinations(values, 2)
        )

    def show_sign(self, x: Poly, bit: Term) -> bool:
        """Of x and −x, one is odd and one even, unless both are 0."""
        for value, differs in (x, 0), (-x, 1):
            least = self._least(value)
            if least and self.follows(equals(binary("xor", extract(least, 0, 1), bit), differs)):
                return True
        return False
