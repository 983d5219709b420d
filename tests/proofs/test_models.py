"""Every instruction of the models against the CPU, whether or not a kernel uses it today."""

import pytest

from ct_proofs.errors import ProverFaultError
from ct_proofs.hardware.cpu import why_not_run
from ct_proofs.hardware.fuzz import forms, fuzz
from ct_proofs.machine.aarch64 import LOGIC, SUMS, ZERO_ALIASES, AArch64
from ct_proofs.machine.avx2 import Avx2
from ct_proofs.machine.avx512 import Avx512
from ct_proofs.machine.base import instructions
from ct_proofs.machine.neon import Neon
from tests.proofs.scratch import ADD, needs_x86, proved, routine_of

pytestmark = needs_x86

X86 = """
    nop; endbr64; mov %eax, %ebx; mov %al, %bl; movl $-1, 4(%rsi); mov 12(%rsi), %eax
    movabs $1 << 40, %rax; movzbl %cl, %eax; lea -8(%rax,%rbx,4), %ecx; push %rbx; pop %rcx
    add %ebx, %eax; adc $-3, %rax; sub %rax, 8(%rsi); sbb %rbx, %rax; cmp %bl, %al; neg %eax
    inc %rax; dec %ecx; adcx %ebx, %eax; adox %rbx, %rax; clc; mulx %eax, %ebx, %ecx
    mulx %rax, %rbx, %rbx; mul %rbx; imul %rbx; imul $-19, %eax, %ebx; and %rbx, %rax
    test %ebx, %eax; or %rbx, %rax; xor %ebx, %eax; not %rax; bt $3, %rax; btr $63, %rax
    shld $5, %rbx, %rax; shrd $31, %ebx, %eax; shl $7, %eax; shr %cl, %rax; sar $9, %eax; cqo
    .irp c, b, ae, e, ne, s, ns, o, no, a, be, l, ge, g, le; set\\c %al; .endr; cmovl %ebx, %eax
    vmovdqu %xmm1, 8(%rsi); vmovdqa %xmm1, %xmm2; vmovq %xmm1, %rax; vmovq 8(%rsi), %xmm1
    vpbroadcastq 8(%rsi), %ymm1; vzeroupper; vpsrlq $70, %ymm1, %ymm2; vpsllq $70, %ymm1, %ymm2
    .irp i, vpaddq, vpsubq, vpmuludq, vpand, vpor, vpxor; \\i %xmm1, %xmm2, %xmm3; .endr
    vpermq $0x1b, %ymm1, %ymm2; vpshufd $0x93, %ymm1, %ymm2; vpermd %ymm1, %ymm2, %ymm3
    vpblendd $0x5a, %ymm1, %ymm2, %ymm3; vpblendvb %ymm1, %ymm2, %ymm3, %ymm4
"""
AVX512 = """
    .irp i, vpaddq, vpsubq, vpandq, vpermq, vpblendmq, vpmadd52luq, vpmadd52huq
    \\i 64(%rsi), %zmm2, %zmm17{%k1}; \\i %ymm30, %ymm2, %ymm2{%k7}{z}; .endr
    vmovdqa64 %zmm1, -128(%rsi); vmovdqa64 %xmm20, %xmm2{%k2}; vpxord %zmm1, %zmm2, %zmm3
    vpsrlq $51, %zmm1, %zmm2{%k3}; vpsllq $3, %zmm1, %zmm2{%k3}{z}; vpmuludq %zmm1, %zmm2, %zmm3
    vpermq $0x1b, %zmm1, %zmm2{%k1}; vpshufd $0x93, %zmm1, %zmm2; vpermd %zmm1, %zmm2, %zmm3
    vpbroadcastq %xmm1, %zmm2; kmovw %eax, %k1; vptestmq %ymm1, %ymm2, %k0
"""
AARCH64 = """
    nop; hint 34; mov w0, w1; mov w0, -2; movk x0, 7, lsl 32; adr x0, .; adrp x0, .
    .irp i, add, adds, sub, subs; \\i w0, w1, w2, asr 3; .endr; add x0, x1, 1, lsl 12
    .irp i, adc, adcs, sbc, sbcs, ands; \\i w0, w1, w2; .endr
    .irp i, and, bic, orr, orn, eor, eon; \\i x0, x1, x2, ror 9; .endr
    .irp i, cmp, cmn, tst, neg, negs, ngc, ngcs, mvn; \\i x0, x1; .endr
    .irp i, lsl, lsr, asr, ror; \\i w0, w1, 5; .endr; lsr x0, x1, x2
    .irp c, eq, ne, hs, lo, mi, pl, vs, vc, hi, ls, ge, lt, gt, le; cset x0, \\c; .endr
    .irp i, csel, csneg, csinv, csinc; \\i w0, w1, w2, hi; .endr
    .irp i, cneg, cinv, cinc; \\i x0, x1, lt; .endr; csetm w0, eq; ccmp x0, x1, 5, gt
    .irp i, mul, mneg, umulh, smulh; \\i x0, x1, x2; .endr; madd w0, w1, w2, w3; msub x0, x1, x2, x3
    umull x0, w1, w2; umaddl x0, w1, w2, x3; extr w0, w1, w2, 7; ubfx x0, x1, 3, 9
    ldr w0, [x1, 4]; ldr x0, [x1], 8; str w0, [x1, 4]!; ldur x0, [x1, -8]; stur x0, [x1, -8]
    ldp x0, x2, [x1, 16]!; stp w0, w2, [x1], 8
"""
NEON = """
    ldr q0, [x1, 16]; ldr d0, [x1]; str q0, [x1, 16]; str d0, [x1]; ldp q0, q1, [x1, 32]
    stp d0, d1, [x1, 16]; movi v0.2d, 0xffff0000ff; movi v0.2s, 19; xtn v0.2s, v1.2d
    .irp t, 2d, 2s
    .irp i, zip1, zip2, add; \\i v0.\\t, v1.\\t, v2.\\t; .endr
    .irp i, ushr, usra, shl, sli; \\i v0.\\t, v1.\\t, 25; .endr
    .endr
    mul v0.2s, v1.2s, v2.2s; umull v0.2d, v1.2s, v2.2s; umlal v0.2d, v1.2s, v2.2s
    and v0.16b, v1.16b, v2.16b; and v0.8b, v1.8b, v2.8b; shrn v0.2s, v1.2d, 26
"""
NO_IFMA = why_not_run(Avx512)
needs_ifma = pytest.mark.skipif(bool(NO_IFMA), reason=f"not run: {NO_IFMA}")
CONTROL = {"ret", "jmp", "leave", "b", "cbnz"}


@pytest.mark.parametrize(
    ("arch", "listing", "mnemonics"),
    [
        ("x86_64", X86, dir(Avx2)),
        pytest.param("x86_64", AVX512, vars(Avx512), marks=needs_ifma),
        ("aarch64", AARCH64, [*dir(AArch64), *(f"do_{m}" for m in SUMS | LOGIC | ZERO_ALIASES)]),
        ("aarch64", NEON, [name.replace("vector_", "do_") for name in vars(Neon)]),
    ],
    ids=["x86_64", "avx512", "aarch64", "neon"],
)
@pytest.mark.long
def test_every_modelled_instruction_agrees_with_the_cpu(tmp_path, arch, listing, mnemonics):
    routine = routine_of(tmp_path, listing, arch=arch)
    modelled = {name.removeprefix("do_") for name in mnemonics if name.startswith("do_")}
    assert modelled - CONTROL <= {instruction.mnemonic for instruction in instructions(routine)}
    assert fuzz(arch, forms([routine])) > 1000


@pytest.mark.parametrize(
    ("machine", "name", "wrong", "arch", "listing"),
    [
        (Avx2, "do_adox", Avx2.do_adcx, "x86_64", "adox %rbx, %rax"),
        (Avx2, "do_dec", lambda self, target: self.do_sub(target, "1"), "x86_64", "dec %rax"),
        (Avx2, "do_vpsubq", Avx2.do_vpaddq, "x86_64", "vpsubq %ymm1, %ymm2, %ymm3"),
        pytest.param(
            *(Avx512, "do_vpmadd52huq", Avx512.do_vpmadd52luq),
            *("x86_64", "vpmadd52huq %zmm1, %zmm2, %zmm23"),
            marks=needs_ifma,
        ),
        pytest.param(
            *(Avx512, "do_kmovw", lambda self, target, source: None),
            *("x86_64", "kmovw %eax, %k1"),
            marks=needs_ifma,
        ),
        (AArch64, "do_smulh", AArch64.do_umulh, "aarch64", "smulh x0, x1, x2"),
        (Neon, "vector_zip2", Neon.vector_zip1, "aarch64", "zip2 v0.2d, v1.2d, v2.2d"),
        (Neon, "vector_umlal", Neon.vector_umull, "aarch64", "umlal v0.2d, v1.2s, v2.2s"),
    ],
)
def test_the_fuzzer_catches_a_wrong_model(
    tmp_path, monkeypatch, machine, name, wrong, arch, listing
):
    monkeypatch.setattr(machine, name, wrong)
    with pytest.raises(ProverFaultError, match="on the CPU"):
        fuzz(arch, forms([routine_of(tmp_path, listing, arch=arch)]))


def test_a_proof_on_a_wrong_model_fails_when_the_routine_is_replayed(tmp_path, monkeypatch):
    monkeypatch.setattr(Avx2, "do_not", Avx2.do_nop)
    with pytest.raises(ProverFaultError, match="the model and the CPU disagree"):
        proved(routine_of(tmp_path, f"{ADD}; notq 8(%rdi)"))
