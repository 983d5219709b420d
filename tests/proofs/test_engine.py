"""The normal forms, on random terms: each must keep a term's value for every input."""

from random import Random

import pytest

from ct25519_proofs.engine.bits import Bits, as_fields
from ct25519_proofs.engine.integers import Integers
from ct25519_proofs.engine.lookups import Lookups
from ct25519_proofs.engine.unknowns import Unknowns
from ct_proofs.errors import UnprovedError
from ct_proofs.samples import extreme_value
from ct_symbolic import terms
from ct_symbolic.terms import binary, const, extract, sext, zext

WORD = 2**64 - 1


def random_terms(random, words, count):
    pool = list(words)
    for _ in range(count):
        a, b, c = (random.choice(pool[-8:]) for _ in range(3))
        number = const(extreme_value(random, 0, WORD), 64)
        wide = binary(random.choice(["add", "sub"]), zext(a, 128), zext(b, 128))
        bit = binary(random.choice(["ult", "slt", "eq"]), a, random.choice([b, number]))
        choices = [
            binary(random.choice(["add", "sub", "and", "or", "xor"]), a, b),
            binary(random.choice(["add", "mul", "and", "or", "xor"]), a, number),
            binary(random.choice(["shl", "lshr", "ashr"]), a, const(random.randrange(64), 8)),
            extract(wide, random.choice([1, 60, 64]), 64),
            random.choice([zext, sext])(bit, 64),
            terms.ite(bit, b, c),
        ]
        pool.append(random.choices(choices, [5, 3, 4, 2, 1, 0.5])[0])
    return pool


def test_a_terms_polynomial_has_its_value():
    for seed in range(60):
        random, unknowns = Random(seed), Unknowns("")
        words = [unknowns.new(64, extreme_value(random, 0, WORD)) for _ in range(3)]
        integers = Integers(unknowns)
        for term in random_terms(random, words, 10):
            value, samples = unknowns.sample(term), integers.ranges.samples
            assert integers.unsigned(term).evaluate(samples) == value
            assert integers.signed(term).evaluate(samples) == value - (value >> 63 << 64)
            assert unknowns.sample(as_fields(term) or term) == value


def test_terms_with_one_normal_form_have_one_value():
    found = 0
    for seed in range(40):
        random, unknowns, bits = Random(seed), Unknowns(str(seed)), Bits()
        pool = random_terms(random, [unknowns.new(64) for _ in range(2)], 8)
        x, y = random.sample(pool, 2)
        both, either, odd = (binary(op, x, y) for op in ("and", "or", "xor"))
        pool += [binary("add", x, y), binary("add", both, either), binary("add", both, odd)]
        for a in pool:
            for b in (b for b in pool if b is not a and bits.equal(a, b)):
                found += 1
                assert unknowns.sample(a) == unknowns.sample(b)
    assert found > 20


def test_ch_is_the_same_as_an_xor_and_as_a_sum_but_not_with_a_bit_less():
    unknowns, bits = Unknowns(""), Bits()
    e, f, g, h = (unknowns.new(64) for _ in range(4))
    left, right = binary("and", e, f), binary("and", terms.invert(e), g)
    standard = binary("add", h, binary("xor", left, right))
    assert bits.equal(standard, binary("add", binary("add", right, h), left))
    cut = binary("and", left, const(WORD - 2**40, 64))
    assert not bits.equal(standard, binary("add", binary("add", right, h), cut))


def test_a_look_up_that_is_accepted_has_its_table_whatever_the_other_signs():
    groups, accepted = [[0, 2, 4], [1, 3, 63]], 0
    for seed in range(100):
        random, unknowns = Random(seed), Unknowns("")
        signs = unknowns.new(64)
        own = [binary("and", signs, const(sum(1 << bit for bit in bits), 64)) for bits in groups]
        lookups = Lookups([signs], groups)
        for term in random_terms(random, [own[seed % 2]] * 3 + own, 6):
            try:
                group, [table] = lookups.table([term])
            except UnprovedError:
                continue
            accepted += 1
            value = random.getrandbits(64)
            row = sum((value >> bit & 1) << i for i, bit in enumerate(groups[group or 0]))
            assert table[row] == unknowns.under({signs: value}).sample(term)
    assert accepted > 500
    with pytest.raises(UnprovedError):
        lookups.table([binary("add", *own)])
