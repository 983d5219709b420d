"""Packed runners, and their results in a report."""

import io
import json
import platform
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

import ct_check
from ct_check.cli import main
from ct_reports import files
from ct_reports.model import Waiver

KERNELS = Path(__file__).parents[1] / "checkers" / "timing" / "fixtures" / "kernels.c"
CONFIG = """
sources = ["{source}"]
timing = {{ measurements = 12000, cpus = ["board"] }}
[backends]
names = "backend_name"
use = "backend_use"
force = "backend_force"
current = "backend"
"""
TARGET = '[[target]]\ncall = "{}(out[32], secret[32], public[32])"\n'
cross = pytest.mark.skipif(platform.machine() != "x86_64", reason="AArch64 is not emulated here")


def configure(folder, source, *functions):
    text = CONFIG.format(source=source) + "".join(map(TARGET.format, functions))
    (folder / "ct-check.toml").write_text(text)
    return folder / "ct-check.toml"


def measured(folder, config, *options, launcher=()):
    """Packs, and runs with nothing in the environment and nothing else in the folder."""
    target = folder / "target machine"
    arguments = ["timing", "pack", "--config", config, "--out", target / "runner", *options]
    assert main(list(map(str, arguments))) == 0
    command = [*launcher, "./runner", "--name", "Board 1", "--out", "results.tar"]
    subprocess.run(command, cwd=target, env={}, check=True, capture_output=True)
    assert {path.name for path in target.iterdir()} == {"runner", "results.tar"}
    return target / "results.tar"


@pytest.fixture(scope="module")
def native(tmp_path_factory):
    """A report from this machine, and the results of "another", for a shared library."""
    folder = tmp_path_factory.mktemp("native")
    subprocess.run(["gcc", "-O2", "-shared", "-fPIC", KERNELS, "-o", folder / "k.so"], check=True)
    config = configure(folder, "k.so", "steady", "slow_when_odd", "ignores_its_secret")
    return ct_check.check(config=config, checkers=["timing"]), measured(folder, config)


@pytest.fixture(scope="module")
def arm(tmp_path_factory):
    folder = tmp_path_factory.mktemp("arm")
    config = configure(folder, KERNELS, "steady")
    options = ("--arch", "aarch64", "--backend", "everywhere", "--timing-measurements", "2000")
    qemu = (shutil.which("qemu-aarch64"), "-cpu", "neoverse-n1")
    report = ct_check.check(
        config=config, checkers=["timing"], arch=["aarch64"], backends=["everywhere"]
    )
    return report, measured(folder, config, *options, launcher=qemu)


@pytest.fixture
def imported(tmp_path):
    def run(report, *results):
        (tmp_path / "report").mkdir(exist_ok=True)
        (tmp_path / "report" / "report.json").write_text(files.render_json(report))
        status = main(
            ["timing", "import", *map(str, results), "--report", str(tmp_path / "report")]
        )
        return status, files.load(tmp_path / "report")

    return run


def result_of(report, target, backend="everywhere"):
    (result,) = [r for r in report.results if (r.target, r.backend) == (target, backend)]
    return result


def states(result):
    return [(row.state, row.verdict) for row in result.timing]


def edited(results, folder, edit):
    """`edit(name, content)` gives each member's new content."""
    with tarfile.open(results) as old, tarfile.open(folder / "edited.tar", "w") as new:
        for member in old:
            content = edit(member.name, old.extractfile(member).read())
            member.size = len(content)
            new.addfile(member, io.BytesIO(content))
    return folder / "edited.tar"


def test_a_configured_cpu_is_missing_until_its_results_come(native, imported):
    before, results = native
    assert result_of(before, "steady").verdict == "inconclusive"
    assert states(result_of(before, "steady")) == [
        ("measured", "clean"),
        ("missing", "inconclusive"),
    ]

    _, after = imported(before, results)
    result = result_of(after, "steady")
    assert (result.verdict, states(result)) == ("clean", [("measured", "clean")] * 2)
    assert result.timing[1].cpu == f"Board 1: {result.timing[0].cpu}"
    assert {"microcode", "governor", "SMT", "DIT"} <= result.timing[1].machine.keys()
    assert imported(after, results)[1].results == after.results


def test_a_backend_that_the_cpu_lacks_is_skipped(native, imported):
    result = result_of(imported(*native)[1], "steady", "nowhere")
    assert (result.verdict, states(result)) == ("skipped", [("measured", "skipped")])


def test_a_leak_on_two_cpus_is_one_finding(native, imported):
    status, after = imported(*native)
    (finding,) = after.findings
    assert (status, finding.function) == (1, "slow_when_odd")
    assert "on Board 1" in finding.details[-1]
    assert states(result_of(after, "slow_when_odd")) == [("measured", "leak")] * 2


def without_timing(report):
    """As if only taint had run, and found nothing."""
    taint = {"checker": "taint", "verdict": "clean", "timing": ()}
    results = [{**result.model_dump(), **taint} for result in report.results]
    fields = {"results": results, "findings": (), "verdict": "clean"}
    return type(report).model_validate({**report.model_dump(), **fields})


def test_a_leak_on_another_cpu_alone_fails_the_report(native, imported):
    before, results = native
    status, after = imported(without_timing(before), results)
    assert (status, after.findings[0].fingerprint) == (1, before.findings[0].fingerprint)


def test_a_waiver_counts_only_if_the_report_has_it_too(native, imported, tmp_path):
    def waive(name, content):
        content = content.replace(b'"status":"open"', b'"status":"waived"')
        return content.replace(b'"reason":null', b'"reason":"trust me"')

    report, results = without_timing(native[0]), edited(native[1], tmp_path, waive)
    assert imported(report, results)[0] == 1

    waiver = Waiver(match="kind = timing", reason="trust me", findings=0)
    _, after = imported(report.model_copy(update={"waivers": (waiver,)}), results)
    assert (after.findings[0].status, after.waivers[0].findings) == ("waived", 1)
    (result,) = [r for r in after.results if states(r) == [("measured", "leak")]]
    assert result.verdict == "clean"


@pytest.mark.parametrize(
    ("match", "status"),
    [
        ("function = slow_when_odd, kind = timing", "waived"),
        ("function = slow_when_odd, kind = branch", "open"),
        ("function = steady", "open"),
        ("whatever", "open"),
    ],
)
def test_the_reports_waivers_apply_although_the_runner_had_none(native, imported, match, status):
    waivers = (Waiver(match=match, reason="known", findings=0),)
    report = without_timing(native[0]).model_copy(update={"waivers": waivers})
    assert imported(report, native[1])[1].findings[0].status == status


def test_measuring_again_does_not_take_back_a_leak(native, imported, tmp_path):
    def as_steady(name, content):
        if name != "manifest.json":
            return content
        manifest = json.loads(content)
        steady, _, leaky, *_ = manifest["subjects"]
        assert leaky["target"] == "slow_when_odd"
        leaky["experiments"] = steady["experiments"]
        return json.dumps(manifest).encode()

    _, after = imported(*native, edited(native[1], tmp_path, as_steady))
    assert states(result_of(after, "slow_when_odd")) == [("measured", "leak")] * 2


def test_an_unread_secret_is_clean_on_no_cpu(native, imported):
    result = result_of(imported(*native)[1], "ignores_its_secret")
    assert result.verdict == result.timing[-1].verdict == "inconclusive"
    assert "never read" in result.timing[-1].summary


def test_a_failure_here_is_not_hidden_by_results_from_elsewhere(native, imported):
    failed = {"timing": (), "summary": "its control failed"}
    results = [
        r.model_copy(update=failed) if r.target == "steady" else r for r in native[0].results
    ]
    _, after = imported(native[0].model_copy(update={"results": tuple(results)}), native[1])
    assert result_of(after, "steady").verdict == "inconclusive"


@pytest.mark.parametrize(
    ("member", "old", "new", "message"),
    [
        ("manifest.json", b'"leaks":false', b'"leaks":true', "its control steady_delay failed"),
        ("2/repeat/status", b"86", b"-11", "crashed (Segmentation fault)"),
        ("2/search/times", b"step=", b"step=x", "damaged"),
    ],
)
def test_a_failed_run_or_control_is_inconclusive(
    native, imported, tmp_path, member, old, new, message
):
    def edit(name, content):
        return content.replace(old, new, 1) if name == member else content

    result = result_of(imported(native[0], edited(native[1], tmp_path, edit))[1], "steady")
    assert result.verdict == "inconclusive"
    assert message in result.summary


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("code_sha256", "0" * 64, "for other code than the report"),
        ("target", "another", "which the report lacks"),
        ("call", "steady(out[32], secret[16], public[32])", "for another call"),
        ("format", 2, "not in format 1"),
        ("experiments", [], "damaged"),
        ("controls", [], "damaged"),
    ],
)
def test_other_results_are_refused(native, imported, tmp_path, capsys, key, value, message):
    def edit(name, content):
        if name != "manifest.json":
            return content
        manifest = json.loads(content)
        (manifest if key in manifest else manifest["subjects"][-1])[key] = value
        return json.dumps(manifest).encode()

    assert imported(*native, edited(native[1], tmp_path, edit)) == (2, native[0])
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("kept", [0, 700, 100_000])
def test_results_cut_short_are_refused(native, imported, tmp_path, capsys, kept):
    (tmp_path / "cut.tar").write_bytes(native[1].read_bytes()[:kept])
    assert imported(native[0], tmp_path / "cut.tar") == (2, native[0])
    assert "cut short" in capsys.readouterr().err


@cross
def test_the_aarch64_runner_works_under_qemu_and_is_not_counted(arm, imported):
    status, after = imported(*arm)
    missing, emulated = result_of(after, "steady").timing
    assert (status, missing.state, emulated.state) == (3, "missing", "emulated")
    assert emulated.cpu.startswith("Board 1: Neoverse N1")
    assert emulated.machine["timer"] == "virtual counter"
    assert "measurements are not counted" in emulated.summary
    assert (emulated.verdict, emulated.detectable) == ("skipped", None)


@cross
def test_a_real_cpu_settles_a_build_that_this_machine_can_only_emulate(
    arm, native, imported, tmp_path
):
    """This machine's times stand in for an Arm CPU's."""
    with tarfile.open(native[1]) as real:

        def edit(name, content):
            return content if name == "manifest.json" else real.extractfile(name).read()

        status, after = imported(arm[0], edited(arm[1], tmp_path, edit))
    assert (status, states(result_of(after, "steady"))) == (0, [("measured", "clean")])


@cross
def test_a_cpu_owes_nothing_to_another_architecture(arm, native, imported):
    both = native[0].model_copy(update={"results": (*native[0].results, *arm[0].results)})
    assert imported(both, native[1])[1].results[-1].timing == ()
