"""The build hook: compiles the library and its extension, and puts them in the Python package."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

IMPL = Path(__file__).resolve().parents[1]
BINARIES = ("libct25519.so", "python/_native.abi3.so")


def make(folder: Path, *arguments: str) -> None:
    if not shutil.which("make"):
        raise SystemExit("building ct25519 needs make and a C compiler: apt-get install gcc make")
    command = ["make", "-s", f"-j{os.cpu_count()}", f"PYTHON={sys.executable}"]
    command += ["-f", "impl/library.mk", "-f", "impl/python/python.mk", *arguments]
    if subprocess.run(command, cwd=folder).returncode:
        raise SystemExit("building ct25519 failed; make's messages are above")


class LibraryHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            make(IMPL.parent, "python-library")
            return
        self._scratch = tempfile.TemporaryDirectory()
        scratch, folder = Path(self._scratch.name), IMPL.parent
        if IMPL.name != "impl":  # the binding's own source archive, unpacked
            folder = scratch
            (folder / "impl").symlink_to(IMPL)
        binaries = [scratch / name for name in BINARIES]
        make(folder, f"BUILD={scratch}", *map(str, binaries))
        build_data["force_include"] |= {str(path): f"ct25519/{path.name}" for path in binaries}
        build_data["pure_python"] = False
        build_data["tag"] = f"cp311-abi3-{sysconfig.get_platform().replace('-', '_')}"
