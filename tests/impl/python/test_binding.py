import array
import copy
import ctypes
import errno
import hashlib
import json
import os
import pickle
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric import ed25519, x25519
from hypothesis import given
from hypothesis import strategies as st

import ct25519
from ct25519 import (
    Ed25519PrivateKey,
    Ed25519PublicKey,
    InvalidBatch,
    InvalidSignature,
    Rules,
    X25519PrivateKey,
    X25519PublicKey,
    _native,
)
from tests.impl import reference

ROOT = Path(__file__).resolve().parents[3]
SEED = bytes(range(32))
IDENTITY = (1).to_bytes(32, "little")
keys = st.binary(min_size=32, max_size=32)


@pytest.fixture
def key():
    return Ed25519PrivateKey.from_private_bytes(SEED)


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
    monkeypatch.chdir(tmp_path)
    exec("".join(examples), {})
    assert (tmp_path / "id_ed25519.pub").exists()


def test_the_extension_calls_the_library_that_the_suite_checks(tmp_path):
    for name in "libct25519.so", "libct25519.so.0":
        shutil.copy(ROOT / "build/libct25519.so", tmp_path / name)
    script = "import ct25519; print(open('/proc/self/maps').read())"
    environment = os.environ | {"LD_LIBRARY_PATH": str(tmp_path)}
    maps = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    shipped = Path(ct25519.__file__).with_name("libct25519.so").resolve()
    assert set(re.findall(r"/.*libct25519\.so.*", maps)) == {str(shipped)}


def test_rfc_vectors(vectors, signing_vectors):
    for seed, public, message, signature in signing_vectors:
        key = Ed25519PrivateKey.from_private_bytes(seed)
        assert (key.public_key().public_bytes_raw(), key.sign(message)) == (public, signature)
        key.public_key().verify(signature, message)
    for case in json.loads((vectors / "x25519-rfc7748.json").read_text())["scalarmult"]:
        secret, peer, shared = (bytes.fromhex(case[name]) for name in ("scalar", "u", "out"))
        assert X25519PrivateKey.from_private_bytes(secret).exchange(X25519PublicKey(peer)) == shared


@pytest.mark.parametrize("rules", Rules, ids=lambda rules: rules.name)
def test_edge_cases_by_every_route(edge_cases, rules):
    def refusals(verify):
        for index, item in enumerate(items):
            try:
                verify(*item)
            except (InvalidSignature, ValueError):
                yield index

    items = [(Ed25519PublicKey(key), signature, message) for signature, key, message in edge_cases]
    named = reference.Rules[rules.name]
    refused = [i for i, x in enumerate(edge_cases) if named not in reference.accepting_rules(*x)]
    assert list(refusals(lambda key, *rest: key.verify(*rest, rules=rules))) == refused
    assert list(refusals(lambda key, *rest: key.prepare(rules=rules).verify(*rest))) == refused
    with pytest.raises(InvalidBatch) as caught:
        ct25519.verify_batch(items, rules=rules)
    assert caught.value.failed == refused


@given(keys, st.binary(max_size=300))
def test_signatures_match_cryptography(seed, message):
    ours = Ed25519PrivateKey.from_private_bytes(seed)
    theirs = ed25519.Ed25519PrivateKey.from_private_bytes(seed)
    assert ours.private_bytes_raw() == seed
    assert ours.public_key().public_bytes_raw() == theirs.public_key().public_bytes_raw()
    assert ours.sign(message) == theirs.sign(message)
    for verifier in (ours.public_key(), ours.public_key().prepare()):
        verifier.verify(theirs.sign(message), message)
        with pytest.raises(InvalidSignature):
            verifier.verify(theirs.sign(message), message + b"\0")


@given(st.lists(st.tuples(keys, keys), max_size=6))
def test_exchanges_match_cryptography(secrets):
    pairs, expected = [], []
    for mine, other in secrets:
        peer = x25519.X25519PrivateKey.from_private_bytes(other).public_key()
        expected.append(x25519.X25519PrivateKey.from_private_bytes(mine).exchange(peer))
        pairs.append([X25519PrivateKey.from_private_bytes(x) for x in (mine, other)])
    pairs = [(mine, other.public_key()) for mine, other in pairs]
    assert [mine.exchange(peer) for mine, peer in pairs] == expected
    assert ct25519.exchange_batch(iter(pairs)) == expected


def test_rfc8032_variants(vectors):
    cases = json.loads((vectors / "ed25519-rfc8032-variants.json").read_text())
    assert {case["variant"] for case in cases} == {"ctx", "ph"}
    for case in cases:
        fields = ("seed", "message", "context", "signature")
        seed, message, context, signature = (bytes.fromhex(case[name]) for name in fields)
        key = Ed25519PrivateKey.from_private_bytes(seed)
        sign, verify = key.sign, key.public_key().verify
        if case["variant"] == "ph":
            sign, verify = key.sign_prehashed, key.public_key().verify_prehashed
            message = hashlib.sha512(message).digest()
        assert sign(message, context=context) == signature
        verify(signature, message, context=context)
        with pytest.raises(InvalidSignature):
            verify(signature, message, context=context + b"!")


def test_rules_reach_every_verifier():
    # With the identity as key and as R, S = 0 is valid for any message.
    weak, signature = Ed25519PublicKey.from_public_bytes(IDENTITY), IDENTITY + bytes(32)
    verifiers = [
        lambda rules: weak.verify(signature, b"", rules=rules),
        lambda rules: weak.verify(signature, b"", context=b"c", rules=rules),
        lambda rules: weak.verify_prehashed(signature, bytes(64), rules=rules),
        lambda rules: ct25519.verify_batch([(weak, signature, b"")], rules=rules),
    ]
    for verify in verifiers:
        verify(Rules.ZIP215)
        with pytest.raises(InvalidSignature):
            verify(Rules.DEFAULT)
    weak.prepare(rules=Rules.ZIP215).verify(signature, b"")
    with pytest.raises(ValueError, match=r"Rules\.DEFAULT refuses"):
        weak.prepare()
    with pytest.raises(ValueError, match="prime order"):
        weak.to_x25519()


def test_a_batch_names_its_failures(key):
    items = [[key.public_key(), key.sign(bytes([i])), bytearray([i])] for i in range(70)]
    ct25519.verify_batch(items)
    ct25519.verify_batch([])
    items[3][2] = b"other"
    items[68][1] += b"\0"
    with pytest.raises(InvalidBatch, match=r"2 of the signatures .* index 3") as caught:
        ct25519.verify_batch(iter(items))
    assert caught.value.failed == pickle.loads(pickle.dumps(caught.value)).failed == [3, 68]


def test_a_short_signature_fails_a_batch_even_where_zeros_would_pass():
    weak = Ed25519PublicKey.from_public_bytes(IDENTITY)
    ct25519.verify_batch([(weak, bytes(64), b"")], rules=Rules.ZIP215)
    with pytest.raises(InvalidBatch):
        ct25519.verify_batch([(weak, b"", b"")], rules=Rules.ZIP215)


def test_small_order_peers():
    mine, weak = X25519PrivateKey.generate(), X25519PublicKey.from_public_bytes(bytes(32))
    with pytest.raises(ValueError, match="small order"):
        mine.exchange(weak)
    batch = ct25519.exchange_batch([(mine, weak), (mine, mine.public_key())])
    assert batch == [None, mine.exchange(mine.public_key())]


def strided(data):
    return memoryview(bytes(byte for byte in data for _ in range(2)))[::2]


@pytest.mark.parametrize("wrap", [bytearray, memoryview, strided, lambda x: array.array("I", x)])
def test_any_bytes_like_object_will_do(key, wrap):
    signature = Ed25519PrivateKey.from_private_bytes(wrap(SEED)).sign(wrap(b"four"))
    assert signature == key.sign(b"four")
    public = Ed25519PublicKey.from_public_bytes(wrap(key.public_key().public_bytes_raw()))
    public.verify(wrap(signature), wrap(b"four"))
    assert X25519PrivateKey.from_private_bytes(wrap(SEED)).private_bytes_raw() == SEED


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda k: k.from_private_bytes(SEED * 2), ValueError, r"32 bytes, not 64.*key\[:32\]"),
        (lambda k: k.from_private_bytes(b"-----BEGIN PRIVATE"), ValueError, "cryptography"),
        (lambda k: k.from_private_bytes(32), TypeError, "bytes-like, not int"),
        (lambda k: Ed25519PrivateKey(SEED), TypeError, "from_private_bytes"),
        (lambda k: Ed25519PublicKey.from_public_bytes(b"ssh-ed25519 A"), ValueError, "OpenSSH"),
        (lambda k: X25519PublicKey.from_public_bytes(bytes(33)), ValueError, "32 bytes, not 33"),
        (lambda k: X25519PrivateKey.from_private_bytes(b""), ValueError, "32 bytes, not 0"),
        (lambda k: k.sign("text"), TypeError, "message must be bytes-like, not str"),
        (lambda k: k.sign(b"", context=b""), ValueError, "1 to 255 bytes, not 0"),
        (lambda k: k.sign_prehashed(bytes(64), context=bytes(256)), ValueError, "not 256"),
        (lambda k: k.sign_prehashed(bytes(32)), ValueError, "64 bytes, not 32"),
        (lambda k: k.public_key().verify(bytes(63), b""), InvalidSignature, "64 bytes, not 63"),
        (lambda k: k.public_key().verify(bytes(64), b"", rules=1), TypeError, "Rules, not int"),
        (lambda k: k.to_x25519().exchange(k.public_key()), TypeError, "X25519PublicKey, not"),
        (lambda k: ct25519.exchange_batch([(k, k)]), TypeError, "X25519PrivateKey, not"),
        (lambda k: pickle.dumps(k), TypeError, "private_bytes_raw"),
        (lambda k: ct25519.use_backend("portable\0"), ValueError, "there are .*portable"),
    ],
)
def test_errors_name_the_cause(key, call, error, message):
    with pytest.raises(error, match=message):
        call(key)


@pytest.mark.parametrize("kind", [Ed25519PrivateKey, X25519PrivateKey])
def test_private_keys_are_fresh_hidden_and_wiped(kind):
    key = kind.generate()
    assert key.private_bytes_raw() != kind.generate().private_bytes_raw()
    assert repr(key) == str(key) == f"<{kind.__name__}>"
    twin, raw = copy.deepcopy(key), key.private_bytes_raw()
    # Python keeps the memory of small objects mapped after it frees them.
    memory = (ctypes.c_char * sys.getsizeof(key._secret)).from_address(id(key._secret))
    before, after = bytearray(len(memory)), bytearray(len(memory))
    view, view_after = memoryview(memory).cast("B"), memoryview(after)
    del key
    before[:] = view
    del twin
    view_after[:] = view
    assert raw in before
    assert bytes(128) in after


def test_a_key_still_signs_in_an_exit_handler(key):
    script = (
        "import atexit; atexit.register(lambda: print(key.sign(b'').hex()))\n"
        f"import ct25519; key = ct25519.Ed25519PrivateKey.from_private_bytes({SEED!r})"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", script], text=True).strip()
        == key.sign(b"").hex()
    )


def test_missing_randomness_is_reported(tmp_path):
    stub = tmp_path / "stub.so"
    source = Path(__file__).with_name("no_randomness.c")
    subprocess.run(["cc", "-shared", "-fPIC", source, "-o", stub], check=True)
    script = (
        "import ct25519\n"
        "for kind in ct25519.Ed25519PrivateKey, ct25519.X25519PrivateKey:\n"
        "    try: kind.generate()\n"
        "    except OSError as error: print(error)"
    )
    environment = os.environ | {"LD_PRELOAD": str(stub)}
    lines = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert lines.count(f"[Errno {errno.ENOSYS}] the operating system gave no randomness") == 2


def test_the_extension_refuses_wrong_arguments_by_itself(key):
    exchanging = key.to_x25519()._secret
    calls = [
        lambda: _native.Secret(),
        lambda: _native.private_bytes(SEED),
        lambda: _native.public_bytes(None),
        lambda: _native.x25519(exchanging),
        lambda: _native.x25519_batch([exchanging], SEED),
        lambda: _native.ed25519_prepare(None, SEED),
        lambda: _native.x25519_load(bytes(31)),
        lambda: _native.x25519(key._secret, SEED),
        lambda: _native.x25519(exchanging, b""),
        lambda: _native.x25519_batch((exchanging, None), SEED * 2),
        lambda: _native.x25519_batch((exchanging, exchanging), SEED),
        lambda: _native.ed25519_sign(exchanging, b"", None, False),
        lambda: _native.ed25519_sign(key._secret, bytearray(1), None, False),
        lambda: _native.ed25519_sign(key._secret, b"", b"", True),
        lambda: _native.ed25519_sign(key._secret, b"", bytes(256), False),
        lambda: _native.ed25519_verify(0, bytes(63), SEED, b"", None, False),
        lambda: _native.ed25519_verify_batch(0, (bytes(64), b"", b"")),
        lambda: _native.ed25519_verify_prepared(bytes(64), None, b""),
    ]
    for call in calls:
        with pytest.raises((TypeError, ValueError, SystemError)):
            call()


def test_a_prepared_key_can_be_copied_and_pickled():
    prepared = Ed25519PublicKey(IDENTITY).prepare(rules=Rules.ZIP215)
    for twin in copy.deepcopy(prepared), pickle.loads(pickle.dumps(prepared)):
        twin.verify(IDENTITY + bytes(32), b"")
        with pytest.raises(InvalidSignature):
            twin.verify(IDENTITY * 2, b"")


def test_public_keys_are_values():
    public = Ed25519PublicKey.from_public_bytes(SEED)
    assert {public, pickle.loads(pickle.dumps(public))} == {public}
    assert public != X25519PublicKey.from_public_bytes(SEED)
    assert public != Ed25519PublicKey.from_public_bytes(IDENTITY)


def test_signing_releases_the_gil(key):
    # With no forced switches, the other thread can run only while a call lets go of the GIL.
    go, ran, message = threading.Event(), threading.Event(), bytes(1 << 20)
    thread = threading.Thread(target=lambda: go.wait() and ran.set())
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread.start()
        go.set()
        assert any(key.sign(message) and ran.is_set() for _ in range(2000))
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def test_choosing_a_backend(key):
    best, expected = ct25519.backend(), key.sign(b"")
    try:
        ct25519.use_backend("portable")
        assert (ct25519.backend(), key.sign(b"")) == ("portable", expected)
    finally:
        ct25519.use_backend(best)
