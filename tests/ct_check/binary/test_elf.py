import os
import subprocess

from ct_check.binary import elf


def test_a_file_is_read_afresh_although_its_size_and_date_are_the_same(tmp_path):
    path = tmp_path / "k.o"
    for value in b"1", b"2":
        source = b'.data\n.ascii "%s"\n' % value
        subprocess.run(["as", "-o", path], input=source, check=True)
        os.utime(path, (0, 0))
        assert elf.section(path, ".data") == value
