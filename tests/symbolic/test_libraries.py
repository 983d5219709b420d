"""Whole primitives: verdicts on Debian's libraries, and the engine's results beside the CPU's."""

import hashlib
import hmac
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric import ed25519, x25519

import ct_symbolic
from ct_check.checkers.symbolic import snapshot
from ct_check.run.plan import built
from ct_check.targets.options import Request
from tests.symbolic.checking import examine

DEBIAN = Path(__file__).with_name("debian.toml")
BUILD = Path(__file__).parent.parent.parent / "build"
TABLE_DRIVEN = {"openssl-blowfish", "nettle-aes128", "nettle-camellia", "mbedtls-des"}


@pytest.mark.long
def test_debians_libraries_are_decided(tmp_path):
    found = examine(tmp_path, config=DEBIAN)
    assert len(found) == 12
    for name, (outcome, leaks) in found.items():
        assert outcome.complete, (name, outcome.summary)
        assert {kind for kind, _ in leaks} == ({"address"} if name in TABLE_DRIVEN else set()), name


def shared_secret(secret, public):
    peer = x25519.X25519PublicKey.from_public_bytes(public)
    return x25519.X25519PrivateKey.from_private_bytes(secret).exchange(peer)


# What the first `out` buffer of the last call holds, by other code running on this CPU.
RESULTS = {
    "sodium-x25519": shared_secret,
    "x25519-shared": shared_secret,
    "ed25519-sign": lambda s, _: ed25519.Ed25519PrivateKey.from_private_bytes(s[:32]).sign(s[32:]),
    "openssl-sha256": lambda s, _: hashlib.sha256(s).digest(),
    "mbedtls-hmac-sha256": lambda s, p: hmac.digest(s, p, "sha256"),
    "gcrypt-sha3-256": lambda s, _: hashlib.sha3_256(s).digest(),
}
OURS = {"suite": "ct25519", "targets": ["x25519-shared", "ed25519-sign"]}


@pytest.mark.parametrize(
    "targets",
    [
        {"config": DEBIAN, "targets": [name for name in RESULTS if name not in OURS["targets"]]},
        {**OURS, "sources": [BUILD / "libct25519.so"]},
        {**OURS, "sources": [BUILD / "aarch64" / "libct25519.so"], "arch": ["aarch64"]},
    ],
    ids=["debian", "ours", "ours on aarch64"],
)
@pytest.mark.long
def test_concrete_runs_match_the_cpu(targets, tmp_path):
    with built(Request(**targets)) as plan:
        assert len(plan.subjects) >= 4
        for subject in plan.subjects:
            (case,) = subject.cases
            secret, public = case.sample_secret(), case.sample_public()
            buffers = ct_symbolic.run(
                snapshot.take(subject, case, tmp_path, 600).program, secret, public
            )
            assert RESULTS[subject.target.name](secret, public) in buffers, subject
