"""What a user of the C library gets: exports, installed files, the header and the tables."""

import os
import re
import shlex
import subprocess

import pytest
from elftools.elf.elffile import ELFFile

from tests.impl.builds import FOREIGN, NATIVE, ROOT, make
from tests.impl.header import FUNCTIONS


def output(*command, **options):
    return subprocess.check_output(command, text=True, **options)


@pytest.mark.parametrize("build", [NATIVE, FOREIGN], ids=lambda build: build.arch)
def test_exports_exactly_the_headers_names(build):
    with (make(build) / "libct25519.so").open("rb") as file:
        elf = ELFFile(file)
        symbols = elf.get_section_by_name(".dynsym").iter_symbols()
        exported = {s.name for s in symbols if s.name and isinstance(s["st_shndx"], int)}
        tags = list(elf.get_section_by_name(".dynamic").iter_tags())
        stack = next(elf.iter_segments("PT_GNU_STACK"))
    assert exported == set(FUNCTIONS)
    assert [tag.soname for tag in tags if tag["d_tag"] == "DT_SONAME"] == ["libct25519.so.0"]
    assert not stack["p_flags"] & 1


def test_the_static_library_keeps_to_its_prefix_and_off_the_heap():
    archive = make(NATIVE) / "libct25519.a"
    defined = output("nm", "--extern-only", "--defined-only", "--just-symbols", archive).split()
    assert [name for name in defined if not name.startswith("ct25519_")] == []
    assert not re.search(r"alloc|mmap", output("nm", "--undefined-only", archive))


def test_every_function_is_documented_and_every_failure_must_be_checked():
    assert len(FUNCTIONS) > 30
    for name, function in FUNCTIONS.items():
        assert function.comment, name
        assert function.returns != "int", name


def test_install_serves_c_and_cpp_programs(tmp_path):
    make(NATIVE)
    prefix = tmp_path / "my prefix"
    output("make", "-s", "install", f"PREFIX={prefix}", cwd=ROOT)
    environment = os.environ | {
        "PKG_CONFIG_PATH": str(prefix / "lib" / "pkgconfig"),
        "LD_LIBRARY_PATH": str(prefix / "lib"),
    }
    flags = shlex.split(output("pkg-config", "--cflags", "--libs", "ct25519", env=environment))
    version = output("pkg-config", "--modversion", "ct25519", env=environment).strip()
    source, program = tmp_path / "example.c", tmp_path / "example"
    source.write_text(re.search(r"```c\n(.*?)```", (ROOT / "docs/library.md").read_text(), re.S)[1])
    for compiler in "cc -std=c99", "cc -std=c99 -static", "c++ -std=c++11 -x c++":
        strict = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
        output(*compiler.split(), *strict, source, *flags, "-o", program)
        assert output(program, env=environment).startswith(f"valid: ct25519 {version} on ")


def test_destdir_stages_the_files_and_uninstall_removes_them(tmp_path):
    make(NATIVE)
    places = [f"DESTDIR={tmp_path}", "PREFIX=/opt/ct"]
    output("make", "-s", "install", *places, cwd=ROOT)
    staged = tmp_path / "opt" / "ct"
    assert (staged / "lib/libct25519.so").resolve().is_file()
    assert (staged / "lib/pkgconfig/ct25519.pc").read_text().startswith("prefix=/opt/ct\n")
    output("make", "-s", "uninstall", *places, cwd=ROOT)
    assert [path for path in tmp_path.rglob("*") if not path.is_dir()] == []


def test_an_object_that_was_built_with_warnings_does_not_pass_werror(tmp_path):
    def builds(*settings):
        command = ["make", "-s", f"BUILD={tmp_path}", *settings, tmp_path / "obj/common/wipe.c.o"]
        return subprocess.run(command, cwd=ROOT, capture_output=True).returncode == 0

    warns = "CPPFLAGS=-DTWICE=1 -DTWICE=2"
    assert [builds("WERROR=1"), builds(warns), builds(warns, "WERROR=1")] == [True, True, False]


def test_backend_names_are_checked(run_native):
    names = [b"", b"portable\0", b"\0", b"portable \0", FOREIGN.backends()[0].encode() + b"\0"]
    results = run_native(("use_backend", name) for name in names)
    assert [status for status, _ in results] == [-1, 0, -1, -1, -1]


def test_the_tables_fit_in_256_kb():
    lines = output("nm", "--print-size", make(NATIVE) / "libct25519.so").splitlines()
    fields = [line.split() for line in lines]
    constants = sum(int(f[1], 16) for f in fields if len(f) == 4 and f[2] in "rR")
    assert 100_000 < constants <= 256_000
