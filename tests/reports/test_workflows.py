"""The CI files of this repository, and the examples in docs/ci.md."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
GITHUB, GITLAB = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "ci.md").read_text(), re.DOTALL)
WORKFLOWS = {path.name: path.read_text() for path in (ROOT / ".github" / "workflows").iterdir()}


def complaints(*command, text):
    done = subprocess.run([*command, "-"], input=text, text=True, capture_output=True)
    return done.stdout + done.stderr if done.returncode else None


def test_actionlint_passes_every_workflow_and_fails_a_misspelt_one():
    subprocess.run([ROOT / "scripts" / "install-actionlint"], check=True)
    actionlint = ROOT / "build" / "tools" / "actionlint"
    for name, text in {**WORKFLOWS, "docs/ci.md": GITHUB}.items():
        assert complaints(actionlint, text=text) is None, name
    assert "runs-in" in complaints(actionlint, text=GITHUB.replace("runs-on", "runs-in"))


@pytest.mark.parametrize("key", ["artifacts", "artefacts"])
def test_gitlabs_schema_passes_the_example_and_fails_a_misspelt_one(key):
    command = [sys.executable, "-m", "check_jsonschema", "--builtin-schema", "vendor.gitlab-ci"]
    said = complaints(*command, "--default-filetype", "yaml", text=GITLAB.replace("artifacts", key))
    assert said is None if key == "artifacts" else key in said
