"""Judges the verdicts of taint and symbolic on random programs by exhaustive execution.

python -m tests.ct_check.generator --programs 5000
"""

import argparse
import platform
import shlex
import sys
from collections import Counter
from itertools import product
from pathlib import Path

from tests.ct_check import in_process
from tests.ct_check.generator.judge import PRELUDE, WRONG, Setting, judge

BATCH = 100  # programs in each build
BUILDS = list(product(("-O2", "-O0", "-Os"), ("gcc", "clang-16")))
FIRMWARE_BATCH = 50
FIRMWARE_BUILDS = list(product(("-O2", "-Os", "-O0"), ("gcc", "clang-19")))
FIRMWARE = {
    "thumb1": ("cortex-m0",),
    "thumb2": ("cortex-m4", "cortex-m3", "cortex-m33"),
    "riscv32": ("riscv32",),
    "riscv64": ("riscv64",),
}


def setting_of(seed, *, loops=False):
    """Of every 50 batches, 15 have loops, two are AArch64 code and three dispatch on CPUID."""
    batch = seed // BATCH
    loops |= batch % 10 in (1, 5, 8)
    level, compiler = BUILDS[batch % len(BUILDS)]
    if batch % 50 in (24, 48) or platform.machine() == "aarch64":
        return Setting("aarch64", compiler, level, loops=loops)
    dispatch = batch % 50 in (7, 16, 32) and not loops
    return Setting("x86_64", compiler, level, ("native", "x86-64") * dispatch, loops)


def firmware_setting_of(seed, isa, *, loops=False):
    """Of every 10 batches, two have loops. RISC-V has extensions in every second one."""
    batch = seed // FIRMWARE_BATCH
    level, compiler = FIRMWARE_BUILDS[batch % len(FIRMWARE_BUILDS)]
    arch = FIRMWARE[isa][batch // len(FIRMWARE_BUILDS) % len(FIRMWARE[isa])]
    extensions = ""
    if isa.startswith("riscv") and batch // len(FIRMWARE_BUILDS) % 2:
        extensions = "_zba_zbb_zbs" + "_zicond" * (compiler != "gcc")
    return Setting(arch, compiler, level, (), loops or batch % 10 in (1, 8), extensions)


def keep(judged, setting, folder):
    """Writes a program as a file of its own, under the arguments that check it."""
    program = judged.program
    cflags = shlex.join([setting.level, "-w", "-ffreestanding", *setting.machine.flags])
    arguments = ["--arch", setting.arch, f"--cflags={cflags}", "--call", program.call]
    arguments += ["--cc", setting.compiler] * (setting.compiler != "gcc")
    arguments += ["--cpu", ",".join(setting.cpus)] * bool(setting.cpus)
    arguments += [word for call in program.setup for word in ("--setup", call)]
    lines = [judged.judgement, shlex.join(arguments), *judged.said]
    folder.mkdir(parents=True, exist_ok=True)
    heading = "".join(f"// {line}\n" for line in lines)
    source = PRELUDE + setting.machine.helpers + program.source
    (folder / f"{program.name}.c").write_text(heading + source)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--programs", type=int, default=5000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument(
        "--loops", action="store_true", help="write only public loops and varying indices"
    )
    parser.add_argument("--firmware", choices=FIRMWARE, help="the bare-metal instruction set")
    parser.add_argument(
        "--keep",
        type=Path,
        default=Path("build/generator"),
        help="the folder for programs whose verdict is wrong or inconclusive",
    )
    arguments = parser.parse_args()
    tally, start, end = Counter(), arguments.first, arguments.first + arguments.programs
    with in_process.shared():
        while start < end:
            if arguments.firmware:
                size = FIRMWARE_BATCH
                setting = firmware_setting_of(start, arguments.firmware, loops=arguments.loops)
            else:
                size, setting = BATCH, setting_of(start, loops=arguments.loops)
            seeds = range(start, min(start - start % size + size, end))
            for judged in judge(seeds, setting):
                tally[judged.judgement] += 1
                if judged.judgement not in ("leak", "clean"):
                    program = judged.program
                    print(program.name, program.varies.name.lower(), setting, judged.judgement)
                    keep(judged, setting, arguments.keep)
            start = seeds.stop
            print(f"seeds {arguments.first} to {start - 1}: {dict(tally)}", flush=True)
    return any(tally[judgement] for judgement in WRONG)


if __name__ == "__main__":
    sys.exit(main())
