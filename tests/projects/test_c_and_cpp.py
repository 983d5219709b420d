import subprocess

import pytest

import ct_check
from tests.projects.support import PROJECTS, at, check_all, outcome

MAC = PROJECTS / "cpp" / "mac.cpp"
SELECT, STATE = PROJECTS / "headers" / "select.h", PROJECTS / "headers" / "state.c"
CPP_ROWS = {
    "with the runtime": ("mac::equal(secret[32], public[32])", "clean"),
    "in the library": ("mac::equal_early(secret[32], public[32])", at(MAC, "EARLY")),
    "overload": ("mac::pick(unsigned char const*)(secret[32])", "clean"),
    "inline overload": ("mac::pick(uint8_t)(secret:u8)", at(MAC, "OVERLOAD")),
    "template": ("mac::fold<32>(secret[32])", "clean"),
    "private method": (
        {"setup": "mac::Key::Key(out[8] as key, secret[1])", "call": "mac::Key::hidden(key)"},
        at(MAC, "METHOD"),
    ),
}
C_ROWS = {
    "named as in libc": ("read(secret:u64, public:u64)", "clean"),
    "always inline": ("choose(secret:u64, public:u64)", at(SELECT, "CHOOSE")),
    "C99 inline, by a macro": ("flip(secret:u64)", "clean"),
    "with static state": ({"setup": "set_key(secret[1])", "call": "use_key()"}, at(STATE, "STATE")),
}


def outcomes(folder, sources, rows, **settings):
    report = check_all(folder, sources, {name: row[0] for name, row in rows.items()}, **settings)
    assert {name: outcome(report, name) for name in rows} == {n: r[1] for n, r in rows.items()}
    return report


def test_cpp(tmp_path):
    report = outcomes(tmp_path, [MAC], CPP_ROWS, cflags="-O2 -std=c++17")
    functions = {finding.function for finding in report.findings}
    assert functions == {"mac::equal_early", "mac::pick", "mac::Key::hidden"}
    assert "_ZN" not in report.model_dump_json()


def test_cpp_by_clang_under_taint(tmp_path):
    rows = {name: CPP_ROWS[name] for name in ("with the runtime", "inline overload")}
    outcomes(tmp_path, [MAC], rows, cc="clang++-19", checkers="taint")


@pytest.mark.parametrize("cc", ["gcc", "clang-19"])
def test_static_and_inline_functions(cc, tmp_path):
    report = outcomes(tmp_path, [SELECT, STATE], C_ROWS, cc=cc)
    assert {finding.function for finding in report.findings} == {"choose", "use_key"}
    assert any("read is static or inline" in each.text for each in report.conditions)


def test_an_overload_lists_its_candidates_even_if_one_has_no_symbol():
    with pytest.raises(ct_check.UsageError) as caught:
        ct_check.check(MAC, call="mac::pick(secret[32])")
    assert "\n  mac::pick(unsigned char const*)\n  mac::pick(unsigned char)\n" in str(caught.value)


def test_a_waiver_matches_by_its_stored_symbol_or_by_the_name(tmp_path):
    subprocess.run(["g++", "-O2", "-g", "-c", MAC], cwd=tmp_path, check=True)
    symbol = "_ZN3mac11equal_earlyEPKhS1_"
    config = tmp_path / "ct-check.toml"
    config.write_text(
        f'sources = "mac.o"\n[[target]]\ncall = "{symbol}(secret[32], public[32])"\n'
        + "".join(
            f'[[waiver]]\nfunction = "{name}"\nreason = "known"\n'
            for name in (symbol, "mac::equal_early", "_ZN3mac11equal_earlyEPKh")
        )
    )
    report = ct_check.check(config=config, checkers="symbolic")
    assert report.verdict == "clean"
    assert {finding.function for finding in report.findings} == {"mac::equal_early"}
    assert [bool(waiver.findings) for waiver in report.waivers] == [True, True, False]
