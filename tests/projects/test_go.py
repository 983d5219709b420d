from tests.ct_check.support import call
from tests.projects.support import PROJECTS, at, check_all, dates, outcome

MODULE = PROJECTS / "go"
MARKS = {"safe": None, "early": "EARLY", "library": "LIBRARY", "moved": "MOVED"}


def test_taint_follows_go_and_the_others_say_at_once_that_they_cannot(tmp_path):
    before = dates(MODULE)
    targets = {name: call(name) for name in MARKS}
    report = check_all(tmp_path, [MODULE / "go.mod"], targets, checkers=None, without="timing")
    for name, mark in MARKS.items():
        assert outcome(report, name) == (at(MODULE / "tags.go", mark) if mark else "clean")
    skipped = {each.checker for each in report.results if "Go's runtime" in each.summary}
    assert skipped == {"symbolic", "trace"}
    assert "go1." in report.builds[0].compiler
    assert not any("runtime." in (each.decided_at.function or "") for each in report.not_run)
    assert any("division" in each.text for each in report.conditions)
    assert dates(MODULE) == before
