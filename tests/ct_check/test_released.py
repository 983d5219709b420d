"""Files that a release wrote or read still open, whole. They are never to be regenerated."""

import json
import shutil
from pathlib import Path

import pytest

from ct_check.checkers.registry import all_checkers
from ct_check.cli import main
from ct_check.targets.options import Request
from ct_check.targets.selection import select
from ct_reports import files

RELEASE = Path(__file__).with_name("released") / "0.1.0"


def is_kept(old, new):
    if isinstance(old, dict):
        return all(key in new and is_kept(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_kept, old, new))
    return old == new


def test_the_configuration():
    selection = select(Request(config=RELEASE / "ct-check.toml", targets=["*"]), all_checkers())
    steady, odd, spare = selection.targets
    assert (steady.name, odd.layouts[0].label, spare.recipe.cflags) == (
        "steady",
        "len=32",
        ("-Os",),
    )
    assert (steady.recipe.sources, steady.recipe.include) == ((RELEASE / "kernels.c",), (RELEASE,))
    assert [target.options["taint"].inputs for target in selection.targets] == [1, 2, 1]
    assert (steady.options["timing"].cpus, steady.options["symbolic"].max_paths) == (["board"], 64)
    assert (selection.checkers, selection.arches) == (("taint",), ("x86_64",))
    assert selection.waivers[0].function == "slow_when_odd"


def test_the_report(tmp_path):
    assert main(["report", str(RELEASE / "report.json"), "--out", str(tmp_path)]) == 0
    old, new = (json.loads((each / "report.json").read_text()) for each in (RELEASE, tmp_path))
    assert is_kept(old, new)


def test_the_shards_merge_serve_as_a_baseline_and_verify(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(RELEASE / "shards", tmp_path / "project"))
    assert main(["merge", "1.json", "2.json", "--out", "old"]) == 1
    assert "lookup    waived" in capsys.readouterr().out

    options = ["--target=compare", "--target=lookup", "--timing-measurements=3000"]
    assert main(["run", *options, "--checkers=trace,residue", "--baseline=old"]) == 0
    assert "0 new, 2 known" in capsys.readouterr().out

    if (
        files.load(Path("old")).builds[0].compiler
        != files.load(Path("ct-report")).builds[0].compiler
    ):
        pytest.skip("another compiler makes other code")
    assert main(["verify", "old", *options]) == 0
    said = capsys.readouterr().out
    assert said.count("replayed k.c") == 2
    assert "replayed residue of k.c" in said


@pytest.mark.parametrize(("waivers", "status"), [(slice(None), "waived"), (slice(0), "open")])
def test_the_timing_archive(tmp_path, waivers, status):
    report = files.load(RELEASE / "report.json")
    files.write_all(report.model_copy(update={"waivers": report.waivers[waivers]}), tmp_path)
    code = main(["timing", "import", str(RELEASE / "timing.tar.gz"), "--report", str(tmp_path)])
    after = files.load(tmp_path)
    rows = {r.target: [row.verdict for row in r.timing] for r in after.results if r.timing}
    assert rows == {"steady": ["clean"], "odd": ["leak"]}
    finding = after.findings[-1]
    assert (finding.kind, finding.function, finding.status) == ("timing", "slow_when_odd", status)
    assert code == (status == "open")
