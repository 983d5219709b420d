import os
import re
import subprocess
from dataclasses import replace

import pytest

from ct_check.binary import elf
from ct_check.checkers.taint import c_library
from ct_check.checkers.taint.memcheck import OPTIMISED, Memcheck
from ct_check.run.plan import built
from ct_check.targets.options import Request
from tests.ct_check.support import FIXTURES


@pytest.fixture(scope="module")
def subject():
    with built(Request(sources=[FIXTURES / "program.c"], defines=["STATUS=0"])) as plan:
        yield plan.subjects[0]


def test_valgrind_runs_a_copy_with_the_same_code_and_the_original_is_named(subject, tmp_path):
    ((copy, original),) = c_library.lean_copy(subject.harness).items()
    assert elf.code_segments(copy) == elf.code_segments(original)

    run = Memcheck(subject, None, tmp_path, 600).run(OPTIMISED, [])
    assert {copy, original} & {site.module for site in run.blocks.checked} == {original}
    (log,) = tmp_path.glob("*/*.log")
    assert f" exit {copy}" in log.read_text()


def replaced_addresses(libc):
    """Each with its stand-in. Valgrind loads a library at the same address each time."""
    command = ["valgrind", "--command-line-only=yes", "--trace-redir=yes", "true"]
    env = os.environ | c_library.search_path([libc])
    said = subprocess.run(command, env=env, capture_output=True, text=True).stderr
    last = said.rpartition("after VG_(redir_notify_new_DebugInfo)")[2].rpartition("ACTIVE")[2]
    found = re.findall(r"0x(\w+) \(.*\) ([RW]-> \([\d.]+\)) 0x(\w+)", last)
    return {(int(at, 16), kind, stand_in) for at, kind, stand_in in found}


def test_memcheck_replaces_the_same_functions_in_the_copy(subject):
    ((copy, original),) = c_library.lean_copy(subject.harness).items()
    in_copy = replaced_addresses(copy)
    assert in_copy == replaced_addresses(original)
    assert len(in_copy) > 50


def test_a_folder_that_the_loader_cannot_search_gets_no_copy(subject, tmp_path):
    (folder := tmp_path / "a:b").mkdir()
    assert c_library.lean_copy(replace(subject.harness, drivers=folder)) == {}


def test_the_users_search_path_is_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", "/theirs")
    assert c_library.search_path([]) == {}
    path = c_library.search_path([tmp_path / "libc.so.6"])["LD_LIBRARY_PATH"]
    assert path.split(os.pathsep) == [str(tmp_path), "/theirs"]
