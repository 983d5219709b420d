import subprocess
import sys
import tarfile
import tomllib
import zipfile

import pytest

from tests.ct_check.support import ROOT


@pytest.mark.long
def test_the_wheel_holds_every_file_of_its_packages_and_the_library(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    assert "-any" not in wheel.name
    shipped = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}

    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = [
        ROOT / p for p in settings["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    ]
    assert shipped == {
        str(path.relative_to(package.parent))
        for package in packages
        for path in package.rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    assert {"ct25519/libct25519.so", "ct25519/_native.abi3.so"} <= shipped


def test_the_source_archive_holds_the_librarys_sources(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as archive:
        shipped = {name.partition("/")[2] for name in archive.getnames()}
    assert {"impl/src/dispatch.c", "impl/include/ct25519.h", "impl/python/python.mk"} <= shipped
