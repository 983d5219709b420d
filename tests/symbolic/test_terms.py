"""Simplification, compiled code and the solver all agree with plain arithmetic."""

import random

import pytest

from ct_symbolic import smt, solver, terms
from ct_symbolic.lift import operations, pycode
from ct_symbolic.lift.blocks import Block
from ct_symbolic.lift.effects import PC, Effects
from ct_symbolic.ranges.forms import Ranged, Symbol, single
from ct_symbolic.solver import Knowledge, Solver
from ct_symbolic.space import WIDE
from ct_symbolic.traced import address_of

WIDTHS = (8, 16, 64)


def signed(value, bits):
    return value - (value >> bits - 1 << bits)


REFERENCE = {
    "add": lambda a, b, _: a + b,
    "sub": lambda a, b, _: a - b,
    "mul": lambda a, b, _: a * b,
    "and": lambda a, b, _: a & b,
    "or": lambda a, b, _: a | b,
    "xor": lambda a, b, _: a ^ b,
    "div": lambda a, b, _: a // b if b else 0,
    "shl": lambda a, b, _: a << b,
    "lshr": lambda a, b, _: a >> b,
    "ashr": lambda a, b, bits: signed(a, bits) >> b,
    "eq": lambda a, b, _: int(a == b),
    "ult": lambda a, b, _: int(a < b),
    "slt": lambda a, b, bits: int(signed(a, bits) < signed(b, bits)),
}


def grow(generator, pool, bits):
    """One more term from those in the pool, with its value worked out apart from it."""
    (a, x), (b, y), (c, z) = (generator.choice(pool) for _ in range(3))
    low = generator.randrange(1, bits)
    op = generator.choice([*REFERENCE, "const", "const", "join", "sext", "ite", "zeros", "table"])
    if op == "const":
        value = generator.choice([0, 1, low, 2**low - 1, -(2**low), -1])
        return terms.const(value, bits), value
    if op == "join":
        joined = terms.concat(terms.extract(a, low, bits - low), terms.extract(b, 0, low))
        return joined, x >> low | y << bits - low
    if op == "sext":
        return terms.sext(terms.extract(a, 0, low), bits), signed(x % 2**low, low)
    if op == "ite":
        return terms.ite(terms.extract(c, low, 1), a, b), x if z >> low & 1 else y
    if op == "table":
        index = terms.zext(terms.extract(c, low - 1, 2), 64)
        return terms.table(index, dict(enumerate((a, b, c, a)))), (x, y, z, x)[z >> low - 1 & 3]
    if op == "zeros":
        digits = f"{x:0{bits}b}"[:: 1 if low & 1 else -1]
        return terms.count_zeros(a, leading=bool(low & 1)), bits - len(digits.lstrip("0"))
    if op in ("shl", "lshr", "ashr"):
        b, y = terms.extract(b, 0, 7), y % 128
    return terms.zext(terms.binary(op, a, b), bits), REFERENCE[op](x, y, bits)


def sample(seed):
    generator = random.Random(seed)
    bits = generator.choice(WIDTHS)
    inputs = {
        terms.variable(n, bits): generator.getrandbits(generator.choice((2, bits)))
        for n in range(2)
    }
    pool = list(inputs.items())
    for _ in range(14):
        term, value = grow(generator, pool[-6:], bits)
        pool.append((term, value % 2**bits))
    return inputs, pool


def compiled(pool, registers):
    effects = Effects(PC, writes={n: term for n, (term, _) in enumerate(pool)})
    registers = registers + [0] * len(pool)
    Block(b"", [], effects, []).function(None, registers, 0, 0, {}, {}, {}, {})
    return registers[: len(pool)]


def test_simplified_and_compiled_terms_keep_their_values():
    for seed in range(1000):
        inputs, pool = sample(seed)
        assert compiled(pool, list(inputs.values())) == [value for _, value in pool], seed
        for term, value in pool:
            assert value & ~term.ones == 0, seed
            assert Solver(1).value(term, inputs) == value, seed


def test_compiled_code_gives_a_number_only_where_it_is_right():
    unknown = ~(1 << pycode.LABEL_SHIFT + 1)
    for seed in range(300):
        inputs, pool = sample(seed)
        results = compiled(pool, [unknown, list(inputs.values())[1]])
        assert all(got in (unknown, value) for got, (_, value) in zip(results, pool, strict=True))


def test_the_solver_gives_terms_the_same_values(monkeypatch):
    monkeypatch.setattr(smt, "_SHARED_MILLISECONDS", 20)  # a solver of their own is sooner done
    translator = smt.Translator(60)
    for seed in range(60):
        inputs, pool = sample(seed)
        fixed = [solver._slice(terms.equals(name, value), 9) for name, value in inputs.items()]
        right = terms.fold("and", [terms.equals(term, value) for term, value in pool])
        wrong = solver._slice(terms.invert(right), 1000)
        assert translator.solve(wrong, fixed, (), differ=False) is None, seed


@pytest.mark.parametrize("question", ["satisfy", "differ"])
def test_a_solver_that_gives_up_has_not_said_no(question):
    a, b = (terms.zext(terms.variable(name, 64, labels=1), 128) for name in "ab")
    # Random primes: the solver can guess those near a power of two in time.
    factored = terms.equals(terms.binary("mul", a, b), 0x693848823BBFBA5D * 0xED93F9FCD2A1F755)
    assert smt.Translator(0.01).solve(solver._slice(factored, 999), [], [], differ=False) == ()
    assert getattr(Solver(0.01), question)(Knowledge(), factored) is not None


def test_a_recipe_is_one_term_until_the_exact_pass_spells_it_out():
    a, b = terms.variable(0, 64), terms.variable(1, 64)
    x, y, sums = 0x00FF_80FF_0102_FF7F, 0x0101_80FF_0304_0101, 0x0100_00FE_0406_0080
    added = operations.on_each_lane("Add", 8, False, a, b)
    assert (added.op, compiled([(added, None)], [x, y])) == ("recipe", [sums])
    assert Solver(1).value(terms.rebuild(added, [a, b]), {a: x, b: y}) == sums
    assert terms.evaluate(added, [x, y]) == sums
    assert operations.on_each_lane("Sub", 8, False, a, a).ones == 0


def test_an_address_and_an_unknown_together_do_not_keep_the_unknowns_range():
    """Compiled blocks take `a | b` as the unknown result of any operation, such as their sum."""
    index = Ranged.of(-1, single(Symbol(0, 32)), 64)
    for joined in (address_of(0, 1 << 40, WIDE) | index, index | address_of(0, 1 << 40, WIDE)):
        assert type(joined) is int
        assert joined == -1


def test_two_unknown_functions_of_the_same_operands_may_differ():
    """As a floating-point sum and difference do, between which a secret chooses."""
    a, secret = terms.variable("a", 32), terms.variable("secret", 1, labels=1)
    one, other = terms.apply(None, 32, a), terms.apply(None, 32, a)
    assert terms.ite(secret, one, other).labels
    assert terms.binary("eq", one, other).op == "eq"


def test_the_two_arms_of_one_condition_make_one_choice():
    a, b, old, c, z = *(terms.variable(n, 32) for n in range(3)), *map(terms.variable, "cz", (1, 1))
    first, again = (terms.binary("and", c, terms.invert(z)) for _ in range(2))
    assert terms.ite(again, terms.ite(first, a, old), b).args == (again, a, b)
    assert terms.ite(again, a, terms.ite(first, old, b)).args == (again, a, b)
    assert terms.ite(c, a, terms.ite(first, old, b)).args[2].op == "ite"
