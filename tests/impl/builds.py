"""The builds of the library that the tests run on. As a program, it makes them all."""

import fcntl
import functools
import platform
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

from ct_check.model.arch import Arch

ROOT = Path(__file__).resolve().parents[2]
HOST = platform.machine()


@dataclass(frozen=True)
class Build:
    folder: str
    arch: str = HOST
    settings: tuple[str, ...] = ()

    def backends(self):
        if "WORD_BITS=32" in self.settings:
            return ["portable32"]
        fragments = "".join(p.read_text() for p in ROOT.glob("impl/src/field/*/backend.mk"))
        return sorted(re.findall(rf"^BACKENDS_(?:any|{self.arch}) \+= (\w+)", fragments, re.M))

    def program(self, name):
        return make(self) / "tests" / "impl" / name

    def emulator(self, backend):
        """What a program needs in front to run a backend: nothing if this CPU can."""
        if self.arch == HOST and runs_natively(self, backend):
            return []
        if backend == "x86_64_ifma":
            pytest.skip("not run: this CPU lacks AVX-512 IFMA, and so does qemu")
        return [f"qemu-{self.arch}", "-cpu", "max"]

    def command(self, name, backend):
        return [*self.emulator(backend), self.program(name), backend]


class FirmwareBuild(Build):
    def backends(self):
        return ["portable" if self.arch == "riscv64" else "portable32"]

    def emulator(self, backend):
        description = Arch(self.arch).description
        return [f"qemu-{description.qemu}", "-cpu", description.qemu_cpu]


def firmware(name):
    """The build for a core with no operating system, by its name for `ct-check --arch`."""
    arch = Arch(name)
    flags = " ".join(arch.description.compiler_flags)
    settings = f"CC={arch.default_compiler}", f"CFLAGS={flags} -O2", "WERROR=1"
    return FirmwareBuild(f"build/{name}", name, settings)


NATIVE = Build("build")
FOREIGN_ARCH = "x86_64" if HOST == "aarch64" else "aarch64"
FOREIGN = Build(f"build/{FOREIGN_ARCH}", FOREIGN_ARCH, (f"CC={FOREIGN_ARCH}-linux-gnu-gcc",))
# The build that needs most stack, and is quickest to call libc for a copy.
UNOPTIMIZED = Build("build/unoptimized", HOST, ("CC=clang-19", "CFLAGS=-O0"))
CHECKING_BOUNDS = Build("build/bounds", HOST, ("CHECK_BOUNDS=1", "CFLAGS=-O1", "WERROR=1"))
# The 32-bit backend and the compact build, at native speed and with their bounds checked.
NARROW = Build("build/32-bit", HOST, ("WORD_BITS=32", *CHECKING_BOUNDS.settings))


@functools.cache
def make(build, goals=("all", "library-test-programs")):
    folder = ROOT / build.folder
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "tests.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # against other test processes
        arguments = [f"BUILD={build.folder}", *build.settings, *goals]
        subprocess.run(["make", "-s", *arguments], cwd=ROOT, check=True)
    return folder


@functools.cache
def runs_natively(build, backend):
    probe = subprocess.run([build.program("driver"), backend], input=b"", capture_output=True)
    return probe.returncode == 0


def each_backend(*builds):
    """Pairs of a build and a backend, by a name for the test's id."""
    return {
        f"{Path(build.folder).name}-{backend}": (build, backend)
        for build in builds
        for backend in build.backends()
    }


if __name__ == "__main__":
    for needed in NATIVE, FOREIGN, UNOPTIMIZED, CHECKING_BOUNDS, NARROW:
        make(needed)
