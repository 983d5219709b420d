"""Each kind of leak, look-alike and obstacle, through the harness, the engine and the replay."""

import re

import pytest

from ct_symbolic import later
from tests.symbolic.checking import ARGUMENTS, examine, guess_briefly
from tests.symbolic.tools import ARCHITECTURES, FIXTURES

FLAGS = {
    "kinds": "-O2 -fno-math-errno -fstack-protector-all",
    "x86_64": "-O2 -mavx2",
    "aarch64": "-O2 -mbranch-protection=standard",
}
REASONS = {
    "overrun": r"kinds.c:\d+\) accesses byte 40 of secret.*outside the 32 bytes.*with 4d3c2b1a",
    "overrun_by_index": r"accesses byte \d+ of out.*outside the 32 bytes declared",
    "overrun_in_libc": r"libc.so.6\+0x\w+ \(.*kinds.c:\d+\) accesses byte 32 of secret",
    "abort": "raises a signal",
    "system_call": r"makes system call \d+, which is not modelled",
    "paths": "budget of 32 paths; fix the public value .* or raise --symbolic-max-paths",
    "random_index": "it is randomness that the code",
    "exception_flag": "a floating-point exception flag",
    "late_system_call": "which is not modelled.*in a later call",
    "unread": r"never reads secret\[32\]",
    "instruction": r"harness\+0x\w+ .* is not supported: `(vdpbf16ps zmm2|ptrue p0)",
}


def kernels(source):
    """By name, the kind and line of each marked leak."""
    found = {}
    for number, line in enumerate(source.read_text().splitlines(), 1):
        if start := re.match(r"(?:KERNEL\(|int )((?:leak|safe|undecided)_\w+)", line):
            marks = found[start[1]] = set()
        elif mark := re.search(r"/\* (branch|address|variable-time) \*/", line):
            marks.add((mark[1], number))
    return found


@pytest.mark.parametrize("arch", ARCHITECTURES)
@pytest.mark.parametrize("shared", [True, False])
def test_each_kind_gets_its_verdict(arch, shared, tmp_path, monkeypatch):
    guess_briefly(monkeypatch)
    monkeypatch.setattr(later, "_MOST_CALLS", 20)  # the kernels that need more need a thousand
    source = FIXTURES / f"{'kinds' if shared else arch}.c"
    expected = kernels(source)
    expected.pop("undecided_hashed_trigger", None)
    found = examine(
        tmp_path,
        {"max_paths": 32 if shared else 256, "solver_timeout": 600},
        sources=[source],
        calls=[name + ARGUMENTS for name in expected],
        cflags=FLAGS[source.stem],
        ldflags="-lm",
        arch=[arch],
    )
    wrong = {}
    for name, marks in expected.items():
        outcome, leaks = found[name]
        if name.startswith("undecided"):
            reason = re.search(REASONS[name.removeprefix("undecided_")], outcome.summary)
            right = reason and not (outcome.complete or leaks or outcome.harmless)
        elif name == "leak_in_a_tail_call":
            right = marks <= leaks and {line for _, line in leaks} == {line for _, line in marks}
        else:
            right = leaks == marks and (outcome.complete or name == "leak_zeroed_line")
        if not right:
            wrong[name] = outcome.summary, leaks
    assert wrong == {}
    if shared:
        assert any("write takes every" in note for note in found["safe_printing"][0].not_checked)


@pytest.mark.parametrize("arch", ARCHITECTURES)
def test_the_strict_policy_allows_only_listed_instructions(arch, tmp_path):
    listed = {"x86_64": "safe_shuffle", "aarch64": "safe_table_in_registers"}[arch]
    found = examine(
        tmp_path,
        {"policy": "strict"},
        sources=[FIXTURES / f"{arch}.c"],
        calls=[name + ARGUMENTS for name in (listed, "safe_but_not_data_independent")],
        cflags=FLAGS[arch],
        arch=[arch],
    )
    assert found[listed][0].complete
    assert not found[listed][1]
    (observation,) = found["safe_but_not_data_independent"][0].observations
    assert re.fullmatch(
        r"`(popcnt|uqadd)` is not on (Intel's DOIT|Arm's DIT) list", observation.detail
    )


def test_a_suspicion_with_neither_proof_nor_witness_is_named(tmp_path):
    name = "undecided_hashed_trigger"
    request = {"sources": [FIXTURES / "kinds.c"], "calls": [name + ARGUMENTS], "ldflags": "-lm"}
    outcome, leaks = examine(tmp_path, {"solver_timeout": 0.1}, **request)[name]
    assert not (outcome.complete or leaks or outcome.harmless)
    assert re.search(r"kinds.c:\d+\) may leak a secret \(branch\), but neither", outcome.summary)


def test_a_secret_must_reach_the_last_call_and_be_read_by_the_code_itself(tmp_path):
    source = tmp_path / "reads.c"
    source.write_text(
        "void keep(char *to, const char *from) { *to = *from; }\n"
        "long first(long a, long b) { return a; }\n"
        "void wipe(char *bytes) { *bytes = 0; }\n"
    )
    (tmp_path / "ct-check.toml").write_text(
        'sources = "reads.c"\n'
        + "".join(
            f'[[target]]\nname = "{name}"\nsetup = {setup!r}\ncall = "{call}"\n'
            for name, setup, call in [
                ("ignored", [], "first(secret:u64, secret:u32)"),
                ("used", [], "first(secret:u64, 1)"),
                ("lost", ["keep(out[1], secret[1])"], "keep(out[1], out[1])"),
                ("kept", ["keep(out[1] as key, secret[1])"], "keep(out[1], key)"),
                ("wiped", ["keep(out[1] as key, secret[1])"], "wipe(key)"),
            ]
        )
    )
    found = examine(tmp_path, config=tmp_path / "ct-check.toml")
    assert [name for name in found if found[name][0].complete] == ["used", "kept", "wiped"]
    assert "never reads secret:u32" in found["ignored"][0].summary
    assert "no secret reaches the last call" in found["lost"][0].summary


def test_the_digest_names_the_trace_and_not_where_it_was_loaded(tmp_path):
    def facts(length):
        call = f"CRYPTO_memcmp(secret[{length}], public[{length}], {length})"
        return examine(tmp_path, libs=["crypto"], calls=[call])["CRYPTO_memcmp"][0].facts

    first, again, longer = facts(20), facts(20), facts(21)
    assert first == again
    assert first["instructions"] < longer["instructions"]
    assert first["trace digest"] != longer["trace digest"]


@pytest.mark.long
def test_the_solver_is_not_kept_busy_once_a_leak_is_certain(tmp_path, monkeypatch):
    guess_briefly(monkeypatch)
    source = tmp_path / "remainder.c"
    source.write_text(
        "#include <math.h>\n"
        "int remainder_of(const unsigned char *secret, const unsigned char *pub)\n"
        "{ return (int)fmod(secret[0] * 1000.0, pub[0] + 1.5); }\n"
    )
    request = {"sources": [source], "calls": ["remainder_of(secret[1], public[1])"]}
    found = examine(tmp_path, {"max_instructions": 1_000_000}, ldflags="-lm", **request)
    outcome, leaks = found["remainder_of"]
    assert ("branch", 3) in leaks
    assert not (outcome.complete or outcome.harmless)
