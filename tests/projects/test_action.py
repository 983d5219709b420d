"""Runs the steps of action.yml as a runner would."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.ct_check.support import CALL, KERNELS, ROOT

ACTION = YAML(typ="safe").load(ROOT / "action.yml")
INSTALL, CHECK, UPLOAD = ACTION["runs"]["steps"]


class Runner:
    def __init__(self, folder):
        self.folder = folder
        self.env = {**os.environ, "GITHUB_ACTION_PATH": str(ROOT), "RUNNER_TEMP": str(folder)}
        for name in ("ENV", "PATH"):
            self.env[f"GITHUB_{name}"] = str(folder / name)
            (folder / name).touch()

    def step(self, step, **given):
        inputs = {name: each["default"] for name, each in ACTION["inputs"].items()} | given

        def filled(text):
            return re.sub(r"\$\{\{ inputs\.(\S+) }}", lambda found: inputs[found[1]], text)

        env = self.env | {name: filled(value) for name, value in step.get("env", {}).items()}
        for name in ("OUTPUT", "STEP_SUMMARY"):
            env[f"GITHUB_{name}"] = str(self.folder / name)
            (self.folder / name).write_text("")
        assert "${{" not in step["run"]  # an input there would be run as shell code
        cwd = self.folder / filled(step.get("working-directory", "."))
        status = subprocess.run(["bash", "-ec", step["run"]], cwd=cwd, env=env).returncode
        self.env |= self.pairs("ENV")
        return status

    def pairs(self, name):
        return dict(line.split("=", 1) for line in (self.folder / name).read_text().splitlines())


@pytest.fixture(scope="module")
def runner(tmp_path_factory):
    """Under CT_CHECK_REAL_INSTALL, pip installs the toolkit, which takes minutes."""
    runner = Runner(tmp_path_factory.mktemp("a runner"))
    if not os.environ.get("CT_CHECK_REAL_INSTALL"):
        (runner.folder / "ct-check").symlink_to(sys.prefix)
    assert runner.step(INSTALL) == 0
    return runner


def test_the_file_follows_githubs_schema():
    command = [
        sys.executable,
        "-m",
        "check_jsonschema",
        "--builtin-schema",
        "vendor.github-actions",
    ]
    subprocess.run([*command, ROOT / "action.yml"], check=True)


def test_later_steps_have_the_command(runner):
    assert shutil.which("ct-check", path=(runner.folder / "PATH").read_text().strip())


def test_a_leak_fails_the_step_and_leaves_its_summary_and_sarif(runner):
    (runner.folder / "code").mkdir()
    shutil.copy(KERNELS / "leak_table_across_lines.c", runner.folder / "code" / "$(a b).c")
    arguments = f"'$(a b).c' \\\n  --call '{CALL}'\n--checkers symbolic"
    assert runner.step(CHECK, arguments=arguments, **{"working-directory": "code"}) == 1
    outputs = runner.pairs("OUTPUT")
    assert outputs["verdict"] == "leak"
    assert "ct-check: leak" in (runner.folder / "STEP_SUMMARY").read_text()
    sarif = UPLOAD["with"]["sarif_file"].replace(
        "${{ steps.check.outputs.report }}", outputs["report"]
    )
    assert len(json.loads(Path(sarif).read_text())["runs"][0]["results"]) == 1


def test_clean_passes_and_its_report_is_not_posted_for_a_later_failure(runner):
    arguments = f"'{KERNELS / 'safe_public_branch.c'}' --call '{CALL}' --checkers symbolic"
    assert runner.step(CHECK, arguments=arguments) == 0
    assert runner.pairs("OUTPUT")["verdict"] == "clean"
    for broken in ("missing.c", "'unclosed", "--help"):
        assert runner.step(CHECK, arguments=broken) == 2
        assert runner.pairs("OUTPUT") == {"verdict": "error"}
        assert "nothing was checked" in (runner.folder / "STEP_SUMMARY").read_text()
