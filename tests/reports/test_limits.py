"""Code that did not run, and conditions, beside the verdict."""

import json
from xml.etree import ElementTree

import pytest

from ct_reports import files, junit, limits, model
from ct_reports.baseline import compare
from ct_reports.merge import merge
from ct_reports.verdict import exit_code, settled
from tests.reports.samples import finding, leaky, not_run, occurrence, report, result
from tests.reports.test_formats import shown
from tests.reports.test_merge import shard

FOR_PEOPLE = {"terminal": shown, **files.FORMATS}
del FOR_PEOPLE["report.json"]


@pytest.mark.parametrize("render", FOR_PEOPLE.values(), ids=FOR_PEOPLE)
def test_every_format_names_the_code_and_the_conditions(render):
    condition = model.Condition(**dict(occurrence()), text="the buffers must be aligned")
    text = render(report(not_run=[not_run()], conditions=[condition]))
    assert "k.c:9, soft; decided at k.c:8 by getenv" in text
    assert "the buffers must be aligned" in text


def test_one_line_names_a_place_in_many_targets_and_the_most_telling_come_first():
    vague = [not_run(decided_at=model.CodePlace(file="k.c", line=n)) for n in range(20, 40)]
    telling = [not_run(target=name, causes=["CPUID"], weight=5) for name in "ab"]
    made = report([result(target=name) for name in "abc"], not_run=[*vague, *telling])
    lines = [line for line in shown(made).splitlines() if line.startswith("not run: ")]
    assert lines[0] == "not run: k.c:9, soft; decided at k.c:8 by CPUID (in a, b)"
    assert lines[4:] == ["not run: 17 more are in the report"]


@pytest.mark.parametrize(
    ("where", "said"),
    [("a1 a2", "(in a)"), ("a1 b1", "(on 1)"), ("a1 b2", "(in a on 1, b on 2)")],
)
def test_whole_targets_and_backends_are_named_once(where, said):
    results = [result(target=target, backend=backend) for target in "ab" for backend in "12"]
    named = [not_run(target=target, backend=backend) for target, backend in where.split()]
    assert limits.beside_verdict(report(results, not_run=named))[0][1].endswith(f"getenv {said}")


def test_a_folder_is_given_once_for_the_lines_of_a_file():
    code = [model.CodePlace(file=f"{folder}/k.c", line=n) for n, folder in enumerate("aab", 1)]
    ((_, said),) = limits.beside_verdict(report(not_run=[not_run(code=code)]))
    assert said.startswith("a/k.c:1, k.c:2, b/k.c:3; ")


def test_a_decided_value_is_named_at_its_own_line():
    assert limits.beside_verdict(report(not_run=[not_run(code=())])) == [
        ("not run", "the other outcome at k.c:8; decided by getenv")
    ]


def test_required_coverage_is_inconclusive_everywhere(tmp_path):
    assert exit_code(settled(report(not_run=[not_run()]))) == 0
    assert exit_code(settled(report(require_coverage=True))) == 0
    made = settled(report(not_run=[not_run()], require_coverage=True))
    files.write_all(made, tmp_path)
    assert exit_code(files.load(tmp_path)) == 3
    assert "k.c:9" in ElementTree.fromstring(junit.render(made).encode()).find(".//error").text

    document = json.loads(files.render_json(made)) | {"verdict": "clean"}
    (tmp_path / "report.json").write_text(json.dumps(document))
    with pytest.raises(files.ReportError, match="make it `inconclusive`"):
        files.load(tmp_path)

    known = report([result(verdict="leak")], [finding()], not_run=[not_run()])
    assert exit_code(compare(known, leaky())) == 0
    assert exit_code(compare(known.model_copy(update={"require_coverage": True}), leaky())) == 3


@pytest.mark.parametrize(("target", "status"), [("compare", 0), ("another", 3)])
def test_a_merge_drops_what_another_backend_of_the_target_ran(target, status):
    ran = model.Coverage(
        **dict(occurrence(target, "b")), instructions=1, reached=1, unreached=(), entries=["h+0x9"]
    )
    first = settled(shard(1, not_run=[not_run(backend="a")], require_coverage=True))
    assert first.verdict == "clean"
    assert exit_code(merge([first, shard(2, coverage=[ran], require_coverage=True)])) == status
