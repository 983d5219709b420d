"""A kept object is never older than what it is made of."""

import platform

from ct_check.build.toolchain import toolchain
from ct_check.build.units import Command, compile_unit
from ct_check.model.arch import Arch


def object_of(source, *flags):
    command = Command(source, toolchain(None, Arch(platform.machine())), flags, source.parent)
    (source.parent / "kept").mkdir(exist_ok=True)
    return compile_unit(command, source.parent / "kept").object


def test_a_new_header_in_front_of_the_old_one(tmp_path):
    for folder in ("first", "second"):
        (tmp_path / folder / "lib").mkdir(parents=True)
    (tmp_path / "second/lib/name.h").write_text("int from_the_second;")
    source, flags = tmp_path / "k.c", ("-I", "first", "-Isecond")
    source.write_text("#include <lib/name.h>")
    date = object_of(source, *flags).stat().st_mtime_ns

    (tmp_path / "first/lib/other.h").touch()
    assert object_of(source, *flags).stat().st_mtime_ns == date
    (tmp_path / "first/lib/name.h").write_text("int from_the_first;")
    assert b"from_the_first" in object_of(source, *flags).read_bytes()


def test_a_file_that_the_assembler_reads(tmp_path):
    source = tmp_path / "k.c"
    source.write_text('__asm__(".incbin \\"table\\"");')
    for content in (b"the old table", b"the new table"):
        (tmp_path / "table").write_bytes(content)
        assert content in object_of(source).read_bytes()
