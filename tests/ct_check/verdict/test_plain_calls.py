"""A call through the global offset table is no choice between functions."""

import subprocess
from pathlib import Path

import pytest

from ct_check.binary.references import references
from ct_check.verdict.plain_calls import only_calls

SOURCE = Path(__file__).with_name("fixtures") / "plain_calls.c"


@pytest.fixture(scope="module")
def takers(tmp_path_factory):
    """For each function and the one whose address it takes: is it only ever to call it?"""
    library = tmp_path_factory.mktemp("plain") / "library.so"
    flags = ["-O2", "-fPIC", "-fno-plt", "-shared", "-Wl,-Bsymbolic"]
    subprocess.run(["aarch64-linux-gnu-gcc", *flags, SOURCE, "-o", library], check=True)
    refers, found = references(library), {}
    for at, taken in refers.taken.items():
        if refers.is_function(taken.address):
            key = tuple(refers.code.function_at(each).name for each in (at, taken.address))
            found[key] = found.get(key, True) and only_calls(refers, at)
    return found


def test_an_address_that_is_only_called(takers):
    assert takers["calls", "first"] and takers["calls", "second"] and takers["hands_on", "keep"]


def test_one_that_is_chosen_or_handed_on(takers):
    assert not takers["chooses", "first"]
    assert not takers["chooses", "second"]
    assert not takers["hands_on", "first"]
