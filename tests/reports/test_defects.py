"""What a reader is told of effects, waived leaks and the sensitivity of timing."""

import pytest

from ct_reports import markdown, model, page, wording
from ct_reports.baseline import compare
from ct_reports.merge import merge
from tests.reports.samples import finding, leaky, measured, report, result, timing
from tests.reports.test_formats import shown
from tests.reports.test_merge import shard

for_people = pytest.mark.parametrize("render", [shown, markdown.render, page.render])


@pytest.mark.parametrize("render", [shown, markdown.render])
def test_a_timing_difference_stands_under_its_cause(render):
    text = render(measured())
    assert "1 defect (2 open findings)" in text
    assert "the running time depends" not in text
    assert text.index("a branch depends") < text.index("takes 50 cycles") < text.index("hint:")


def test_an_effect_stands_alone_if_its_cause_is_waived_known_or_absent():
    effect, cause = measured().findings
    waived = cause.model_copy(update={"status": model.Status.WAIVED})
    for made in (report(findings=[waived, effect]), report(findings=[effect])):
        assert "leak: the running time depends" in shown(made)
    assert "new leak: the running time depends" in shown(compare(measured(), leaky()))


def test_an_effect_that_another_shard_saw_in_another_way_stands_alone():
    effect, cause = measured().findings
    other = effect.model_copy(update={"caused_by": None, "witness": None})
    merged = merge([shard(1, findings=[cause, effect]), shard(2, findings=[other])])
    assert [each.caused_by for each in merged.findings] == [None, None]


@for_people
def test_a_check_that_saw_a_waived_leak_is_not_counted_as_clean(render):
    made = report([result(waived=1)], [finding(status="waived", reason="by design")])
    text = render(made)
    assert "0 of 1 check clean, 1 passed only by a waiver" in text
    assert "✓ clean" not in text
    assert "compare   clean" not in text


@pytest.mark.parametrize(
    ("summary", "waived"),
    [("some differ; 1,002 findings waived", 1002), ("N1: slower; waived", 1), ("not waived", 0)],
)
def test_a_stored_result_has_its_waived_findings_in_its_summary(summary, waived):
    assert result(summary=summary).waived == waived


@pytest.mark.parametrize(
    ("partial_run", "verdict", "stale"),
    [(False, "clean", True), (True, "clean", False), (False, "inconclusive", False)],
)
@for_people
def test_only_a_whole_run_calls_a_waiver_stale(render, partial_run, verdict, stale):
    waiver = model.Waiver(match="m", reason="r", findings=0, partial_run=partial_run)
    assert ("stale" in render(report([result(verdict=verdict)], waivers=[waiver]))) == stale


@for_people
def test_each_cpu_has_its_sensitivity_beside_the_verdict(render):
    sizes = {"small": 1, "middle": 30, "large": 17_000}
    results = [
        result(target=name, timing=[timing(detectable=size), timing(cpu="N1", detectable=1)])
        for name, size in sizes.items()
    ]
    text = render(report(results))
    assert "above 1 to 17,000 cycles (median 30; least sensitive: large)" in text
    assert "N1: 3 clean; clean means no difference above 1 cycle" in text
    assert "1 cycles" not in text


def test_stored_figures_of_other_runs_than_the_plotted_one_are_told_apart():
    stored = timing(measurements=1374, max_t=37.4, t_curve=[(366, 9.5)])
    assert wording.statistics(stored)[-1].endswith("one search, which ends at |t| 9.5 after 366")
