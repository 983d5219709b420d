import hashlib
import json

import pytest

from ct25519_proofs import gate
from ct25519_proofs.__main__ import main
from ct25519_proofs.cache import meaning
from ct25519_proofs.hol.session import require_confirmed
from ct_proofs.errors import ProofError
from ct_proofs.hardware import cpu
from ct_proofs.machine.library import read_library
from ct_reports.model import Proof
from tests.conftest import ROOT
from tests.proofs.scratch import ADD, build, needs_x86, routine_of

pytestmark = needs_x86


@pytest.fixture
def run(tmp_path, capsys):
    def run(library, *options):
        status = main(["prove", str(library), "--jobs", "1", *map(str, options)])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    """So that the lemmas, which every passing run needs, are proved once."""
    return tmp_path_factory.mktemp("proofs") / "cache"


def test_the_list_is_written_only_while_everything_passes(tmp_path, run, cache):
    out = tmp_path / "proofs.json"
    options = "--out", out, "--cache", cache
    library = build(tmp_path, ADD)
    assert run(library, *options)[0] == 0
    [record] = (Proof(**record) for record in json.loads(out.read_text()))
    assert record.backend == "scratch"
    assert record.sha256 == hashlib.sha256(read_library(library).routines[0].code).hexdigest()
    assert record.library_sha256 == hashlib.sha256(library.read_bytes()).hexdigest()
    assert "fe_add (x86_64): unchanged" in run(library, *options)[1]

    for _ in range(2):  # a failure is never remembered as a pass
        status, output = run(build(tmp_path, ADD.replace("$38", "$37")), *options)
        assert (status, out.exists()) == (1, False)
        assert "given a = 0x" in output

    for label in "helper", ".type helper, %function; helper":
        status, output = run(build(tmp_path, f"{ADD}; ret; {label}:"), *options)
        assert status == 1
        assert "helper (x86_64): this assembly has no specification" in output


def test_without_ifma_a_kernel_is_proved_and_said_not_to_have_run(
    tmp_path, run, cache, monkeypatch
):
    monkeypatch.setattr(cpu, "_has_ifma", lambda: False)
    out = tmp_path / "proofs.json"
    library = build(tmp_path, f"{ADD}; vpxord %zmm0, %zmm0, %zmm0")
    status, output = run(library, "--out", out, "--cache", cache)
    assert (status, "not run    ct25519_scratch_fe_add" in output) == (0, True)
    assert "fuzzed" not in output
    assert "not compared with a CPU" in json.loads(out.read_text())[0]["statement"]


def test_unusable_files_are_refused(tmp_path, run):
    assert "build it with -g" in run(build(tmp_path, ADD, flags=["-s"]))[1]
    whole = build(tmp_path, ADD).read_bytes()
    for content in b"", b"text", whole[:100], whole[: len(whole) // 2]:
        (tmp_path / "bad.so").write_bytes(content)
        status, output = run(tmp_path / "bad.so")
        assert (status, "cannot read the routines" in output) == (1, True)
    assert run(tmp_path / "missing.so")[0] == 1


def test_selecting_nothing_is_not_a_pass(tmp_path, run):
    status, output = run(build(tmp_path, ADD), "--only", "*fe_mul")
    assert (status, "no assembly routine" in output) == (1, True)


def test_compiled_functions_are_not_taken_for_assembly():
    names = {routine.name for routine in read_library(ROOT / "build/libct25519.so").routines}
    assert "ct25519_x86_64_adx_ladder_step" in names
    assert not any("portable" in name for name in names)


def test_the_cache_sees_a_constant_but_not_its_address(tmp_path):
    def using(data):
        body = f".section .rodata; .p2align 5; {data}; .text; mov 1b(%rip), %rax"
        return meaning(routine_of(tmp_path, body))

    assert using("1: .quad 38") == using(".zero 64; 1: .quad 38")
    assert using("1: .quad 38") != using("1: .quad 37")
    assert using("1: .quad 38") != using(".zero 8; 1: .quad 38")


def test_too_few_divsteps_fail(monkeypatch):
    monkeypatch.setattr(gate, "steps_taken", lambda: 587)
    with pytest.raises(ProofError, match="only 588 are proved enough"):
        gate.bound_divsteps()


@pytest.mark.parametrize(
    "output",
    [
        "",
        "CONFIRMED A\nException: Failure",
        'CONFIRMED A\n# confirm "B" B;; CONFIRMED B\n',
        "CONFIRMED A\nCONFIRMED B_TOO\n",
        "CONFIRMED CONTROL\nCONFIRMED A\nCONFIRMED B\n",
    ],
)
def test_hol_light_must_confirm_each_theorem_by_name(output):
    require_confirmed("# \nCONFIRMED A\n- : unit\nCONFIRMED B\n", ["A", "B"])
    with pytest.raises(ProofError):
        require_confirmed(output, ["A", "B"])
