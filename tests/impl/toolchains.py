"""Builds of the library for each architecture, and test programs linked against them."""

import platform
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tests.impl import builds

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(__file__).parent / "programs"
HOST = platform.machine()


def run(*command, **options):
    """The output of a command that must succeed."""
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}"
    return done.stdout


@dataclass(frozen=True)
class Build:
    arch: str
    sanitizers: str = ""

    @property
    def compiler(self):
        return "cc" if self.arch == HOST else f"{self.arch}-linux-gnu-gcc"

    @property
    def flags(self):
        if self.sanitizers:
            # Without optimization no access is dropped unseen, and it compiles five times faster.
            return ["-O0", f"-fsanitize={self.sanitizers}", "-fno-sanitize-recover=all"]
        return ["-O2"]

    @property
    def _library(self):
        """Without sanitizers, this is the build that the other tests use."""
        if not self.sanitizers:
            return builds.NATIVE if self.arch == HOST else builds.FOREIGN
        folder = f"build/{self.sanitizers.replace(',', '-')}"
        return builds.Build(folder, self.arch, (f"CFLAGS={' '.join(self.flags)}",))

    @property
    def folder(self):
        return ROOT / self._library.folder

    def make(self, name):
        """One of the libraries, up to date."""
        return builds.make(self._library, ("all",)) / name

    def assembly_objects(self):
        """The objects that came from .S files and are in the library now."""
        self.make("libct25519.a")
        names = (self.folder / "obj" / "settings").read_text().split()
        return [self.folder / name for name in names if name.endswith(".S.o")]

    def link(self, program, *sources):
        """Link statically where that is possible, so that qemu needs no system root."""
        linking = "-no-pie" if self.sanitizers else "-static"
        options = [*self.flags, "-Wall", "-Wextra", "-Werror", "-pthread", linking]
        options += [f"-I{ROOT}/impl/include", f"-I{PROGRAMS}"]
        paths = [PROGRAMS / source for source in sources]
        run(self.compiler, *options, *paths, self.make("libct25519.a"), "-o", program)
        return program

    def emulate(self, cpu, *command):
        return run(f"qemu-{self.arch}", "-cpu", cpu, *command)
