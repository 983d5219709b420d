"""Which runs can tell that a waiver is stale."""

import pytest

from ct_check.checkers.registry import all_checkers
from ct_check.targets.options import request_of
from ct_check.targets.selection import select
from ct_check.verdict import waivers

CONFIG = """
sources = ["k.c"]
target = [{ call = "f(secret[1])" }, { call = "g(secret[1])" }]
waiver = [{ function = "f", reason = "r" }, { function = "f", kind = "residue", reason = "r" }]
"""


@pytest.mark.parametrize(
    ("settings", "partial"),
    [
        ({}, [False, True]),
        ({"residue": True, "jobs": 1, "targets": ["*"], "sweep": True}, [False, False]),
        ({"targets": ["g"]}, [True, True]),
        ({"checkers": ["taint"]}, [True, True]),
        ({"without": ["timing"], "residue": True}, [True, True]),
        ({"sweep_levels": ["O0"]}, [True, True]),
        ({"arch": ["aarch64"]}, [True, True]),
        ({"calls": ["g(secret[1])"]}, [True, True]),
    ],
    ids=str,
)
def test_a_narrowed_run_cannot(tmp_path, settings, partial):
    (tmp_path / "ct-check.toml").write_text(CONFIG)
    request = request_of({"config": tmp_path / "ct-check.toml", **settings})
    selection = select(request, all_checkers())
    marked = waivers.as_looked_for(waivers.listed(selection.waivers), request, selection)
    assert [each.partial_run for each in marked] == partial
