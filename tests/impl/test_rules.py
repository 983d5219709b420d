"""The four rule sets give the same verdict by every route: single, prepared and batch."""

import ctypes
import ctypes.util
import functools
import itertools
import math
import random

import pytest
from hypothesis import strategies as st

from tests.impl import reference as ref
from tests.impl.builds import NATIVE
from tests.impl.reference import L, P, Rules, accepting_rules, to_bytes, to_int
from tests.impl.strategies import examples, extreme

COFACTORED = [Rules.DEFAULT, Rules.ZIP215]
OFF_CURVE = to_bytes(2)


def flat(items):
    return itertools.chain.from_iterable(items)


def expected_verdicts(rules, items):
    return [rules in accepting_rules(*item) for item in items]


def single_verdicts(run, rules, items):
    return [status == 0 for status, _ in run(("verify_as", rules, *item) for item in items)]


def prepared_verdicts(run, rules, items):
    """The items must be sorted by key."""
    calls = []
    for public, group in itertools.groupby(items, key=lambda item: item[1]):
        calls.append(("prepare", rules, public))
        calls += [("verify_prepared", signature, message) for signature, _, message in group]
    results = zip(calls, run(calls), strict=True)
    return [status == 0 for call, (status, _) in results if call[0] == "verify_prepared"]


def check_every_route(run, rules, items):
    items = sorted(items, key=lambda item: item[1])
    expected = expected_verdicts(rules, items)
    assert single_verdicts(run, rules, items) == expected
    assert prepared_verdicts(run, rules, items) == expected
    accepted = itertools.compress(items, expected)
    assert run([("verify_all", rules, *flat(accepted))]) == [(0, b"")]


@functools.cache
def honest(count):
    rng = random.Random(count)
    pairs = [(rng.randbytes(32), rng.randbytes(i)) for i in range(count)]
    return [(ref.sign(seed, message), ref.expand(seed)[2], message) for seed, message in pairs]


@functools.cache
def damaged():
    """Honest signatures with a bit flipped, S raised by l, or a point replaced."""
    signature, public, message = honest(3)[2]
    r, s = signature[:32], to_int(signature[32:])
    whole = signature + public + message
    flipped = [to_bytes(to_int(whole) ^ 1 << bit, len(whole)) for bit in range(3, 8 * 98, 14)]
    points = [OFF_CURVE, to_bytes(P - 1), to_bytes(P), to_bytes(2**256 - 1)]
    return [
        (signature, public, message),
        *((item[:64], item[64:96], item[96:]) for item in flipped),
        *((r + to_bytes(other), public, message) for other in (s + L, s + 8 * L, L, L - 1, 0)),
        *((point + signature[32:], public, message) for point in points),
        *((signature, point, message) for point in points),
    ]


def test_reference_accepts_the_published_counts(edge_cases):
    counts = [sum(expected_verdicts(rules, edge_cases)) for rules in Rules]
    assert counts == [212, 826, 208, 43]


@pytest.mark.parametrize("rules", Rules, ids=lambda rules: rules.name)
def test_edge_cases_and_damaged_signatures(run, edge_cases, rules):
    check_every_route(run, rules, edge_cases + damaged())


def test_a_key_is_checked_as_verification_would(run, edge_cases):
    expected = {}
    for key in {public for _, public, _ in edge_cases + damaged()}:
        point = ref.decode(key)
        strict = bool(point) and ref.encode(point) == key and not ref.has_small_order(point)
        for rules in Rules:
            lenient = rules in (Rules.ZIP215, Rules.OPENSSL)
            expected["check_public", rules, key] = bool(point) if lenient else strict
    assert [status == 0 for status, _ in run(expected)] == list(expected.values())


def test_verify_uses_the_default_rules(run_native, edge_cases):
    verdicts = [status == 0 for status, _ in run_native(("verify", *item) for item in edge_cases)]
    assert verdicts == expected_verdicts(Rules.DEFAULT, edge_cases)


def openssl_accepts(library, signature, public, message):
    pointer, size, nid_ed25519 = ctypes.c_void_p, ctypes.c_size_t, 1087
    library.EVP_PKEY_new_raw_public_key.restype = library.EVP_MD_CTX_new.restype = pointer
    key = pointer(library.EVP_PKEY_new_raw_public_key(nid_ed25519, None, public, size(32)))
    context = pointer(library.EVP_MD_CTX_new())
    assert library.EVP_DigestVerifyInit(context, None, None, None, key) == 1
    status = library.EVP_DigestVerify(context, signature, size(64), message, size(len(message)))
    library.EVP_MD_CTX_free(context)
    library.EVP_PKEY_free(key)
    return status == 1


def test_openssl_rules_agree_with_openssl(run_native, edge_cases):
    items = edge_cases + damaged()
    library = ctypes.CDLL(ctypes.util.find_library("crypto"))
    theirs = [openssl_accepts(library, *item) for item in items]
    assert single_verdicts(run_native, Rules.OPENSSL, items) == theirs


def test_libsodium_rules_agree_with_libsodium(run_native, edge_cases, sodium):
    items = edge_cases + damaged()
    theirs = [
        sodium.crypto_sign_verify_detached(signature, message, ctypes.c_uint64(len(message)), key)
        for signature, key, message in items
    ]
    assert single_verdicts(run_native, Rules.LIBSODIUM, items) == [status == 0 for status in theirs]


@functools.cache
def equations():
    """Calls on equations with extreme scalars and torsion, each with its verdict."""
    small = st.integers(1, 2**70)
    # 8l * a/b has a huge quotient early in its continued fraction, and so an unbalanced lattice.
    unbalanced = st.builds(lambda a, b: 8 * L * a // (8 * a + b) % L, small, small)
    scalars = extreme(256).map(lambda value: value % L)
    torsion = st.sampled_from(ref.TORSION)
    key = ref.multiply(0xC0FFEE, ref.BASE)
    cases = {}
    drawn = examples(st.tuples(scalars, scalars | unbalanced, torsion, torsion), 60)
    for s, k, in_key, residue in drawn:
        a = ref.add(key, in_key)
        exact = ref.add(ref.multiply(s, ref.BASE), ref.negate(ref.multiply(k, a)))
        for error in ref.IDENTITY, residue, ref.BASE:
            claim = ref.encode(a), ref.encode(ref.add(exact, error)), to_bytes(s), to_bytes(k)
            cases["holds", 0, *claim] = ref.is_identity(error)
            cases["holds", 1, *claim] = ref.has_small_order(error)
    return cases


def test_half_size_scalars_and_combs_change_no_verdict(run):
    assert run(equations()) == [(0, bytes([holds] * 2)) for holds in equations().values()]


@pytest.mark.parametrize("rules", Rules, ids=lambda rules: rules.name)
def test_batch_says_which_signatures_fail(run_common, edge_cases, rules):
    items = random.Random(1).sample(edge_cases, 150) + damaged()
    expected = bytes(expected_verdicts(rules, items))
    assert run_common([("verify_batch", rules, *flat(items))]) == [(-1, expected)]


def test_batch_of_every_size_finds_one_forgery_anywhere(run):
    expected = {("verify_batch", Rules.DEFAULT): (0, b"")}
    for count in [*range(1, 10), 31, 32, 33, 37, 64, 66]:
        items = honest(66)[:count]
        expected["verify_batch", Rules.DEFAULT, *flat(items)] = (0, b"\1" * count)
        expected["verify_all", Rules.DEFAULT, *flat(items)] = (0, b"")
        for i in {0, count // 2, count - 1}:
            forged = [*items[:i], (*items[i][:2], b"forged"), *items[i + 1 :]]
            expected["verify_all", Rules.DEFAULT, *flat(forged)] = (-1, b"")
        expected["verify_batch", Rules.DEFAULT, *flat(forged)] = (
            -1,
            bytes(j != i for j in range(count)),
        )
    assert run(expected) == list(expected.values())


@pytest.mark.parametrize("rules", COFACTORED, ids=lambda rules: rules.name)
def test_batch_refuses_each_damaged_signature_among_good_ones(run_native, rules):
    good = honest(3)
    results = run_native(("verify_all", rules, *flat([*good, item, *good])) for item in damaged())
    assert [status == 0 for status, _ in results] == expected_verdicts(rules, damaged())


def test_batch_refuses_errors_that_cancel(run):
    def shifted(item, by):
        signature, *rest = item
        return signature[:32] + to_bytes((to_int(signature[32:]) + by) % L), *rest

    first, second, *others = honest(66)[:8]
    for pair in (shifted(first, 1), shifted(second, -1)), (shifted(first, 1), shifted(first, -1)):
        assert run([("verify_all", Rules.ZIP215, *flat([*pair, *others]))]) == [(-1, b"")]


def test_every_weight_is_sparse_and_depends_on_every_scalar(run_native):
    batches = [[to_bytes(int(i == changed)) for i in range(64)] for changed in range(65)]
    outputs = b"".join(output for _, output in run_native(("weights", *b) for b in batches))
    weights = [outputs[i : i + 32] for i in range(0, len(outputs), 32)]
    assert len({frozenset(weight[:24]) for weight in weights}) == 65 * 32
    assert {place for weight in weights for place in weight[:24]} == set(range(251))
    for weight in weights:
        assert all(b - a >= 2 for a, b in itertools.pairwise(sorted(weight[:24])))
    for term in range(24):
        assert 0.4 < sum(to_int(weight[24:]) >> term & 1 for weight in weights) / len(weights) < 0.6
    assert math.prod(2 * (251 - 3 * i) for i in range(24)) > 2**130 * math.factorial(24)


@pytest.mark.parametrize("unknown", [4, 127, -1])
def test_unknown_rules_refuse_everything(run_native, unknown):
    signature, public, message = item = honest(3)[0]
    calls = [
        ("verify_as", unknown, *item),
        ("check_public", unknown, public),
        ("prepare", unknown, public),
        ("verify_prepared", signature, message),
        ("verify_all", unknown, *item),
        ("verify_all", unknown),
    ]
    assert run_native(calls) == [(-1, b"")] * len(calls)
    assert run_native([("verify_batch", unknown, *item, *item)]) == [(-1, b"\0\0")]


def test_a_prepared_key_refuses_until_it_is_made_and_after_a_failure(run_native):
    signature, public, message = honest(3)[0]
    verify = "verify_prepared", signature, message
    calls = [verify, ("prepare", 0, public), verify, ("prepare", 0, OFF_CURVE), verify]
    assert [status for status, _ in run_native(calls)] == [-1, 0, 0, -1, -1]


def test_a_prepared_key_outlives_a_change_of_backend(run_native):
    signature, public, message = honest(3)[0]
    names = [name.encode() + b"\0" for name in NATIVE.backends()]
    for first, second in itertools.permutations(names, 2):
        calls = [("use_backend", first), ("prepare", 0, public), ("use_backend", second)]
        assert run_native([*calls, ("verify_prepared", signature, message)])[-1] == (0, b"")
