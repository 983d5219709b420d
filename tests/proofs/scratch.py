"""Builds small libraries from assembly that a test supplies."""

import platform
import subprocess
from functools import cache

import pytest

from ct25519_proofs.kernels.catalogue import identify
from ct_proofs.machine.library import read_library
from ct_proofs.prover import prove
from tests.conftest import ROOT

needs_x86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="runs x86-64 code natively")

ADD = """
    mov 0(%rsi), %r8; mov 8(%rsi), %r9; mov 16(%rsi), %r10; mov 24(%rsi), %r11
    add 0(%rdx), %r8; adc 8(%rdx), %r9; adc 16(%rdx), %r10; adc 24(%rdx), %r11
    sbb %rax, %rax; and $38, %eax
    add %rax, %r8; adc $0, %r9; adc $0, %r10; adc $0, %r11
    sbb %rax, %rax; and $38, %eax
    add %rax, %r8
    mov %r8, 0(%rdi); mov %r9, 8(%rdi); mov %r10, 16(%rdi); mov %r11, 24(%rdi)
"""


def build(folder, body, name="ct25519_scratch_fe_add", arch="x86_64", flags=("-g",)):
    source, library = folder / "scratch.S", folder / "scratch.so"
    source.write_text(
        f'#include "proof_marks.h"\n.text\n.type {name}, %function\n{name}:\n{body}\nret\n'
        f'.size {name}, . - {name}\n.section .note.GNU-stack, "", %progbits\n'
    )
    include = ROOT / "impl" / "src" / "field"
    command = [f"{arch}-linux-gnu-gcc", "-shared", *flags, "-I", include, source, "-o", library]
    subprocess.run(command, check=True)
    return library


def routine_of(folder, body, **options):
    [routine] = read_library(build(folder, body, **options)).routines
    return routine


def proved(routine):
    return prove(routine, identify(routine)[1])


@cache
def _routines(folder):
    return read_library(ROOT / folder / "libct25519.so").routines


def shipped(name):
    folder = "build/aarch64" if "aarch64" in name else "build"
    return next(routine for routine in _routines(folder) if routine.name == f"ct25519_{name}")
