"""The one list of what no target reached."""

import pytest

from ct_reports import markdown, missed, model, page
from ct_reports.merge import merge
from tests.reports import samples
from tests.reports.test_formats import shown
from tests.reports.test_merge import shard


def gap(function, *lines):
    return model.Unreached(function=function, file="k.c", lines=lines, instructions=len(lines))


def functions(*names):
    return [model.CodePlace(function=name) for name in names]


@pytest.mark.parametrize("render", [shown, markdown.render, page.render])
def test_a_function_that_no_target_entered_is_named_beside_the_verdict(render):
    assert "no verdict covers: forgotten (k.c:40)" in render(
        samples.report(missed=[samples.missed()])
    )


def test_a_merge_lists_what_no_shard_reached():
    first = samples.missed(
        not_entered=functions("never", "in_second"),
        unreached=[gap("both", 1, 2), gap("apart", 5), gap("whole_in_second", 7)],
    )
    second = samples.missed(
        not_entered=functions("never"),
        unreached=[gap("both", 2, 3), gap("apart", 6), gap("in_second", 9)],
    )
    (merged,) = merge([shard(1, missed=[first]), shard(2, missed=[second])]).missed
    assert merged.not_entered == tuple(functions("never"))
    assert {each.function: each.lines for each in merged.unreached} == {
        "both": (2,),
        "in_second": (9,),
    }


def test_what_only_some_builds_miss_names_them():
    builds = [samples.missed(), samples.missed(build="gcc -O0", unreached=[])]
    listed = missed.entries(samples.report(missed=builds))
    assert [(each.named, each.instructions) for each in listed] == [
        ("forgotten (k.c:40)", None),
        ("f (k.c:3–4 with gcc -O2)", 6),
    ]
