"""The executable standards, against their published vectors."""

import hashlib
import json

import pytest

from ct25519_proofs.rfc import ed25519, rules, sha512, x25519


def number(text):
    return int.from_bytes(bytes.fromhex(text), "little")


def test_x25519_passes_the_vectors_of_rfc_7748(vectors):
    published = json.loads((vectors / "x25519-rfc7748.json").read_text())
    for case in published["scalarmult"]:
        assert x25519.x25519(number(case["scalar"]), number(case["u"])) == number(case["out"])
    keys = {name: number(value) for name, value in published["exchange"].items()}
    assert x25519.x25519(keys["a_secret"], x25519.BASE_U) == keys["a_public"]
    assert x25519.x25519(keys["a_secret"], keys["b_public"]) == keys["shared"]
    assert x25519.x25519(9, 9) == number(published["iterated"]["1"])


@pytest.mark.parametrize("line", [0, 1, 2, 1023])  # the first four tests of RFC 8032
def test_ed25519_passes_the_vectors_of_rfc_8032(vectors, line):
    fields = (vectors / "ed25519-sign.input").read_text().splitlines()[line].split(":")
    key, message = ed25519.expand(number(fields[0][:64])), bytes.fromhex(fields[2])
    signature = number(fields[3][:64]), number(fields[3][64:128])
    assert key[2] == number(fields[1])
    assert ed25519.sign(*key, message) == signature
    assert rules.verify(rules.DEFAULT, key[2], *signature, message)
    assert not rules.verify(rules.DEFAULT, key[2], *signature, message + b"!")


def test_sha512_agrees_with_hashlib_around_each_block_boundary():
    for length in (0, 1, 111, 112, 127, 128, 129, 239, 240, 256):
        assert sha512.sha512(bytes(range(length))) == hashlib.sha512(bytes(range(length))).digest()


def test_the_rules_find_the_flaws_that_the_edge_cases_are_labelled_with(vectors):
    for case in json.loads((vectors / "ed25519-edge-cases.json").read_text()):
        for name, text in ("A", case["key"]), ("R", case["sig"][:64]):
            flags, encoding = case["flags"] or [], number(text)
            assert rules.non_canonical(encoding) == (f"non_canonical_{name}" in flags)
            assert rules.small_order(encoding) == (f"low_order_{name}" in flags)
