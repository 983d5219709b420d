"""The quick statements about the built library. `make prove` has them all."""

import re

import pytest

from ct25519_proofs.engine.image import read_image
from ct25519_proofs.gate import record
from ct25519_proofs.mutants.compiled import Fate, Mutant, fate
from ct25519_proofs.mutants.planted import FAULTS
from ct25519_proofs.operations.catalogue import check, statements
from ct_proofs.errors import ProofError
from ct_reports import files, page
from ct_reports.model import Proof
from tests.conftest import ROOT
from tests.proofs.scratch import needs_x86

pytestmark = needs_x86


@pytest.fixture(scope="module")
def image():
    return read_image(ROOT / "build/libct25519.so")


def named(image, title):
    return next(each for each in statements(image) if each.title == f"ct25519_{title}")


def code_of(image, symbol):
    span = image.find(f"ct25519_{symbol}")
    return image.read(span.start, len(span))


def replaced(image, symbol, old, new):
    start = image.find(f"ct25519_{symbol}").start
    return image.patched(start + code_of(image, symbol).index(old), new)


def test_x25519_is_proved_from_contracts_that_are_proved_in_turn(image):
    outcome = check(image, named(image, "x25519 on x86_64_mul"))
    needed = {f"ct25519_x86_64_mul_{name}" for name in ("ladder", "fe_invert", "fe_to_bytes")}
    assert outcome.relies_on == needed | {"ct25519_x86_64_mul_fe_mul"}
    assert outcome.runs > 1
    assert needed <= {each.symbol for each in statements(image)}


def test_a_ladder_that_is_one_step_short_is_refused(image):
    steps = (254).to_bytes(4, "little")
    short = replaced(image, "x86_64_mul_ladder", steps, (253).to_bytes(4, "little"))
    with pytest.raises(ProofError, match=r"at ct25519_x86_64_mul_ladder\+0x\w+.*the swap can be"):
        check(short, named(image, "x86_64_mul_ladder"))


def test_one_wrong_entry_fails_the_table_and_the_look_up(image):
    at = image.find("ct25519_base_table").start + 96 * 40
    wrong = image.patched(at, bytes([image.number(at, 1) ^ 1]))
    with pytest.raises(ProofError, match="entry 40 is wrong"):
        check(wrong, named(image, "base_table"))
    with pytest.raises(ProofError, match="can be the wrong point"):
        check(wrong, named(image, "x86_64_mul_ge_base_multiply"))


def test_a_wrong_encoding_gets_an_input_that_shows_it(image):
    name = "x86_64_mul_fe_reduce"
    wrong = replaced(image, name, bytes([19]), bytes([18]))
    result, why = fate(Mutant(wrong, named(image, name), ""))
    assert (result, len(re.findall(r"a\[\d\] = 0x", why))) == (Fate.REFUSED, 4)


def test_a_stack_address_that_is_cut_to_32_bits_is_refused(image):
    name = "x86_64_mul_x25519_ladder"
    [lea_from_rsp] = re.search(rb"(\x48\x8d[\x5c\x6c\x74\x7c]\x24)", code_of(image, name)).groups()
    cut = replaced(image, name, lea_from_rsp, b"\x40")
    with pytest.raises(ProofError):
        check(cut, named(image, "x25519 on x86_64_mul"))


def test_the_report_says_once_what_is_trusted_and_what_is_only_tested(image):
    titles = "x25519 on x86_64_mul", "ed25519_sign on x86_64_adx"
    proofs = tuple(Proof(**record(image, named(image, title))) for title in titles)
    report = files.load(ROOT / "reports/published").model_copy(update={"proofs": proofs})
    html = page.render(report.model_copy(update={"results": (), "coverage": ()}))
    assert html.count("Only tested: verification") == html.count("that p and ℓ are prime") == 1


def test_each_planted_fault_still_fits_the_source():
    assert all(fault.old in (ROOT / "impl/src" / fault.file).read_text() for fault in FAULTS)
