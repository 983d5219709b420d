"""A timing difference that a witness produced, from the run to `verify`."""

import subprocess
from pathlib import Path

import pytest

from ct_check.cli import main
from ct_reports import files
from tests.ct_check.support import call

SOURCE = Path(__file__).with_name("fixtures") / "slow_compare.c"
TARGET = [str(SOURCE), "--call", call("compare") + " -> void", "--timing-measurements=6000"]


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    out = tmp_path_factory.mktemp("witnesses")
    assert main(["run", *TARGET, "--checkers=symbolic,residue,timing", f"--out={out}"]) == 1
    return files.load(out)


def of_kind(report, kind):
    return next(each for each in report.findings if each.kind == kind)


def test_the_timing_finding_has_the_witness_and_names_its_cause(report):
    timing = of_kind(report, "timing")
    (cause,) = [each for each in report.findings if each.fingerprint == timing.caused_by]
    assert (cause.kind, cause.witness.secrets) == ("branch", timing.witness.secrets)
    assert "symbolic,timing" in timing.reproduce


def test_a_witness_that_is_measured_on_another_machine_keeps_its_cause(report, tmp_path):
    rest = tuple(each for each in report.findings if each.kind != "timing")
    files.write_all(report.model_copy(update={"findings": rest}), tmp_path)
    at = f"--report={tmp_path}"
    assert main(["timing", "pack", *TARGET, at, f"--out={tmp_path / 'runner'}"]) == 0
    command = ["./runner", "--name", "board", "--out", "results.tar"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert main(["timing", "import", str(tmp_path / "results.tar"), at]) == 1
    timing = of_kind(files.load(tmp_path), "timing")
    assert timing.caused_by == of_kind(report, "timing").caused_by
    assert timing.witness.replayed.startswith("on board")


@pytest.mark.parametrize(
    ("kind", "secrets", "status", "said"),
    [
        ("timing", None, 0, "replayed timing of"),
        ("timing", ("00" * 32, "00" * 32), 1, "behave alike"),
        ("timing", ("00" * 32, "00" * 31 + "01"), 3, "not seen again"),
        ("timing", ("00", "zz"), 3, "does not fit"),
        ("residue", None, 0, "replayed residue of"),
        ("residue", ("00" * 32, "00" * 31 + "01"), 1, "behave alike"),
    ],
)
def test_verify_runs_the_witness_again(report, tmp_path, capsys, kind, secrets, status, said):
    finding = of_kind(report, kind)
    witness = finding.witness.model_copy(update={"secrets": secrets or finding.witness.secrets})
    only = (finding.model_copy(update={"witness": witness}),)
    files.write_all(report.model_copy(update={"findings": only}), tmp_path)
    assert main(["verify", str(tmp_path), *TARGET]) == status
    assert said in capsys.readouterr().out
