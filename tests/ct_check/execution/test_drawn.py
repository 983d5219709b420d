import platform
import subprocess

import pytest

from ct_check.execution import drawn


@pytest.mark.parametrize(
    ("name", "expected"), [("draws_a_key", True), ("ct_harness_print_modules", False)]
)
def test_a_constructor_is_told_by_its_name_where_frame_dummy_is_absent(name, expected, tmp_path):
    source, program = tmp_path / "program.c", tmp_path / "program"
    source.write_text(
        f"__attribute__((constructor)) static void {name}(void) {{}}\nvoid _start(void) {{}}\n"
    )
    subprocess.run(["gcc", "-nostartfiles", source, "-o", program], check=True)
    assert drawn._may_have_constructors(program) == expected


@pytest.mark.skipif(platform.machine() != "x86_64", reason="a built-in function of x86")
def test_the_compilers_look_at_the_cpu_draws_nothing(tmp_path):
    source, program = tmp_path / "program.c", tmp_path / "program"
    source.write_text('int main(void) { return __builtin_cpu_supports("avx2"); }\n')
    subprocess.run(["gcc", source, "-o", program], check=True)
    assert not drawn._may_have_constructors(program)
