import subprocess

import pytest

from ct_check.execution import drawn


@pytest.mark.parametrize(
    ("name", "expected"),
    [("draws_a_key", True), ("__cpu_indicator_init", True), ("ct_harness_print_modules", False)],
)
def test_a_constructor_is_told_by_its_name_where_frame_dummy_is_absent(name, expected, tmp_path):
    source, program = tmp_path / "program.c", tmp_path / "program"
    source.write_text(
        f"__attribute__((constructor)) static void {name}(void) {{}}\nvoid _start(void) {{}}\n"
    )
    subprocess.run(["gcc", "-nostartfiles", source, "-o", program], check=True)
    assert drawn._may_have_constructors(program) == expected
