"""The ct-check suite covers every function of the header that takes a secret."""

import itertools

from ct_check.targets import config
from ct_check.targets.calls import lay_out
from ct_check.targets.layout import Passing
from tests.impl.builds import ROOT
from tests.impl.header import FUNCTIONS, parse

SUITE = config.read(ROOT / "impl/python/ct25519/suite.toml", {})

# A new function must be listed here or have a target, whether or not its comment owns up.
PUBLIC_ONLY = {
    "ct25519_backend",
    "ct25519_backend_force",
    "ct25519_backend_name",
    "ct25519_backend_use",
    "ct25519_ed25519_check_public",
    "ct25519_ed25519_prepare",
    "ct25519_ed25519_public_to_x25519",
    "ct25519_ed25519_verify",
    "ct25519_ed25519_verify_as",
    "ct25519_ed25519_verify_batch",
    "ct25519_ed25519_verify_prepared",
    "ct25519_ed25519ctx_verify",
    "ct25519_ed25519ph_verify",
    "ct25519_sha512_init",
    "ct25519_version",
}


def layouts():
    for target in SUITE.target:
        for values in itertools.product(*target.lengths.values()):
            lengths = dict(zip(target.lengths, values, strict=True))
            yield lay_out(target.call, target.setup, lengths, target.random)


def uncovered(functions):
    called = {layout.calls[-1].function for layout in layouts()}
    needed = {name for name, f in functions.items() if f.secrets or name not in PUBLIC_ONLY}
    return needed - called


def test_every_function_with_a_secret_has_a_target():
    assert uncovered(FUNCTIONS) == set()
    assert {name for name, function in FUNCTIONS.items() if not function.secrets} == PUBLIC_ONLY


def test_a_new_function_without_a_target_is_noticed():
    added = parse("void ct25519_blind(uint8_t out[32],\n    const uint8_t key[32]);\n")
    assert uncovered(FUNCTIONS | added) == {"ct25519_blind"}


def test_no_target_declares_a_secret_argument_public():
    for layout in layouts():
        call = layout.calls[-1]
        function = FUNCTIONS[call.function]
        arguments = dict(zip(function.parameters, call.arguments, strict=True))
        assert layout.secrets
        for name in function.secrets:
            assert arguments[name].passing == Passing.ADDRESS
            assert arguments[name].value not in {span.buffer for span in layout.publics}


def test_signing_is_checked_either_side_of_each_block_boundary():
    calls = [layout.calls[-1] for layout in layouts()]
    lengths = {c.arguments[3].value for c in calls if c.function == "ct25519_ed25519_sign"}
    for prefix, boundary in itertools.product([32, 64], [112, 128]):
        assert {boundary - prefix - 1, boundary - prefix} <= lengths
