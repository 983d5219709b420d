import shutil
import tomllib

import pytest

from ct_check.targets import starter
from tests.projects.support import PROJECTS


@pytest.mark.parametrize(
    ("folder", "sources", "some_calls"),
    [
        ("cmake", ["CMakeLists.txt"], ["tags_equal(secret[32], secret[32])"]),
        ("cpp", ["mac.cpp"], ["mac::equal(secret[32], secret[32])"]),
        ("go", ["go.mod"], []),
        (
            "workspace",
            ["Cargo.toml"],
            [
                "bit_masks::smaller(secret:u64, secret:u64)",
                "tags::tag::open(secret[32], secret[32], out[32])",
            ],
        ),
    ],
)
def test_a_project_is_recognised(folder, sources, some_calls):
    text, _, calls = starter.configuration(PROJECTS / folder)
    written = tomllib.loads(text)
    assert written["sources"] == sources
    assert ("cflags" in written) == (folder == "cpp")  # a project has its own
    assert set(some_calls) <= set(calls) <= {target["call"] for target in written["target"]}


def test_loose_files(tmp_path):
    (tmp_path / "include").mkdir()
    shutil.copy(PROJECTS / "headers" / "select.h", tmp_path / "include")
    assert starter.configuration(tmp_path)[2][0] == "read(secret:u64, secret:u64)"

    (tmp_path / "demo.c").write_text("int main(void) {}")
    (tmp_path / 'a "b".c').write_bytes(
        b"\xef\xbb\xbf/* int old(int key) { */\r\nstatic int hidden(int key) { if (key) {} }\r\n"
        b"int seal(uint8_t *out, const uint8_t key[16],\r\n const void *pk, size_t len)\r\n{}"
    )
    written = tomllib.loads(starter.configuration(tmp_path)[0])
    assert (written["sources"], written["include"]) == (['a "b".c'], ["include"])
    assert written["target"] == [{"call": "seal(out[32], secret[16], public[32], 32)"}]
