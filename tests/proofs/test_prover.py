import re

import pytest

from ct25519_proofs.kernels.field import ANY, TIGHT, P, fe_add
from ct25519_proofs.mutants.kernels import Fate, fate, patched, run_mutants
from ct_proofs import counterexample
from ct_proofs.errors import CounterexampleError, ProofError, UnprovedError
from ct_proofs.language import reads, specification, updates, writes
from ct_proofs.machine.base import instructions
from ct_proofs.prover import prove
from ct_proofs.search import simplex
from tests.conftest import ROOT
from tests.proofs.scratch import ADD, needs_x86, proved, routine_of, shipped

pytestmark = needs_x86


@pytest.fixture
def few_samples(monkeypatch):
    """For routines that no sample refutes, which would each take all of them."""
    monkeypatch.setattr(counterexample, "SAMPLED_VARIABLES", 60_000)


def test_a_correct_kernel_is_proved_for_each_aliasing(tmp_path):
    cases = [proof.obligation.case.aliases for proof in proved(routine_of(tmp_path, ADD))]
    assert cases == [(), ("a",), ("b",), ("a", "b")]


def test_constant_loops_and_frames_are_followed(tmp_path):
    frame = "push %rbp; mov %rsp, %rbp; and $-32, %rsp; vmovdqa %ymm0, -32(%rsp)"
    loop = "mov $3, %ecx; 1: dec %ecx; jnz 1b; jmp 2f; ud2; 2: leave"
    assert len(proved(routine_of(tmp_path, f"{frame}; {ADD}; {loop}"))) == 8


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ("popcnt %rax, %rax", "does not have this instruction"),
        ("mov %ax, %cx", "does not have this form"),
        ("mov %fs:0, %rax", "does not have this form"),
        ("lock addq $0, (%rdi)", "does not have this instruction"),
        ("mul %r8; adc $0, %rax", "CF is read while undefined"),
        ("shl $2, %rax; adox %rax, %rax", "OF is read while undefined"),
        ("mov 32(%rsi), %rax", "out of bounds"),
        ("mov %rax, -8(%rdi)", "out of bounds"),
        ("mov 8(%rsp), %rax", "out of bounds"),
        ("mov -8(%rsp), %rax", "no defined value"),
        ("mov %rax, -144(%rsp)", "below the stack pointer"),
        ("sub $256, %rsp; push %rax; add $264, %rsp; mov -264(%rsp), %rax", "no defined value"),
        ("mov %rax, (%rsi)", "read-only"),
        ("mov (%r8), %rax", "does not come from an argument"),
        ("mov (%rsi,%r8), %rax", "address depends on the input"),
        ("mov %rsi, (%rdi)", "used as a number"),
        ("test %r8, %r8; jz 1f; 1:", "branch depends on the input"),
        ("xor %ebx, %ebx", "rbx must be preserved"),
        ("mov %rax, (%rsp)", "not the caller's return address"),
        ("1: jmp 1b", "no return within"),
        ("jmp 1f + 1; 1:", "leaves the routine"),
        ("vmovdqa (%rsi), %ymm0", "may not be a multiple of 32"),
        ("vmovdqa %ymm0, -56(%rsp)", "may not be a multiple of 32"),
        ("vmovdqa %ymm0, -40(%rsp)", "may not be a multiple of 32"),
        ("vmovdqa64 (%rsi), %zmm0", "may not be a multiple of 64"),
        ("vpaddq %zmm0, %zmm1, %zmm2{%k1}", "k1 is read while undefined"),
        ("vpaddq (%rsi){1to8}, %zmm1, %zmm2", "does not have this form"),
        ("kmovw %eax, %k1; vpxord %zmm0, %zmm1, %zmm2{%k1}", "does not have this form"),
        ("kmovw %eax, %k1; vmovdqa64 %xmm0, -24(%rsp){%k1}", "does not have this form"),
        ("vpermq %zmm0, %zmm1, %zmm2", "order depends on the input"),
        (".data; 1: .quad 0; .text; mov 1b(%rip), %rax", "not read-only data"),
    ],
)
def test_x86_misbehaviour_is_named(tmp_path, extra, message):
    with pytest.raises(ProofError, match=message):
        proved(routine_of(tmp_path, f"{ADD}; {extra}"))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("adc x3, x3, x3", "C is read while undefined"),
        ("mov x19, 0", "x19 must be preserved"),
        ("mov x30, 0", "not the caller's return address"),
        ("str x3, [sp, -8]", "below the stack pointer"),
        ("sub sp, sp, 8", "multiple of 16"),
        ("ldp x3, x4, [x1, 24]", "out of bounds"),
        ("udiv x3, x3, x3", "does not have this instruction"),
        ("nop", "holds no defined value"),
    ],
)
def test_aarch64_misbehaviour_is_named(tmp_path, body, message):
    with pytest.raises(ProofError, match=message):
        proved(routine_of(tmp_path, body, arch="aarch64"))


def test_writing_before_reading_fails_only_when_aliased(tmp_path):
    with pytest.raises(CounterexampleError, match="with the result in place of a"):
        proved(routine_of(tmp_path, f"movq $0, (%rdi); {ADD}"))


def test_the_output_bound_is_part_of_the_claim(tmp_path):
    tight_sum = specification(r=writes(TIGHT), a=reads(ANY), b=reads(ANY))(fe_add.claims)
    with pytest.raises(CounterexampleError):
        prove(routine_of(tmp_path, ADD), tight_sum)


def test_an_update_may_change_only_its_results(tmp_path):
    @specification(pair=updates(ANY, ANY, into=[ANY]))
    def keep(pair):
        return fe_add.claims(pair.after[0], pair.before[0], 0)

    assert prove(routine_of(tmp_path, "nop"), keep)
    with pytest.raises(ProofError, match="not part of a result"):
        prove(routine_of(tmp_path, "movq $0, 32(%rdi)"), keep)


def test_a_wrong_mark_cannot_pass_a_wrong_kernel(tmp_path):
    with pytest.raises(CounterexampleError):
        proved(routine_of(tmp_path, f"{ADD}\nproof_value %r8, %r9, %r10, %r11\nincq (%rdi)"))


def test_a_bug_that_no_sample_reaches_gets_a_counterexample(tmp_path, few_samples):
    trigger = "movabs $0x9e3779b97f4a7c15, %rax; cmp %rax, %r9; sete %al; movzbl %al, %eax"
    with pytest.raises(CounterexampleError) as failure:
        proved(routine_of(tmp_path, f"{ADD}; {trigger}; xor %rax, (%rdi)"))
    a, b, r = (int(value, 16) for value in re.findall(r"= (0x\w+)", str(failure.value)))
    assert (r - a - b) % P != 0
    assert r >> 64 & 2**64 - 1 == 0x9E3779B97F4A7C15


def test_running_out_of_effort_is_a_failure(tmp_path, monkeypatch, few_samples):
    monkeypatch.setattr(simplex, "MOST_WORK", 0)
    # A body of its own, since searches are remembered.
    with pytest.raises(UnprovedError):
        proved(
            routine_of(
                tmp_path, ADD.replace("add %rax, %r8\n", "not %r8; sub %rax, %r8; not %r8\n")
            )
        )


@pytest.mark.parametrize("name", ["x86_64_adx_fe_mul", "aarch64_schoolbook_fe_mul"])
def test_losing_the_last_carry_of_a_multiplication_is_refuted(name):
    routine = shipped(name)
    last = [i for i in instructions(routine) if i.mnemonic == "adc"][-1]
    nothing = bytes.fromhex("1f2003d5") if "aarch64" in name else b"\x90" * len(last.code)
    assert fate(patched(routine, last, nothing)) is Fate.REFUTED


@pytest.mark.parametrize("mnemonic", ["vpmadd52huq", "vpandq"])
def test_a_kernel_held_in_registers_is_proved_only_while_it_is_whole(mnemonic):
    routine = shipped("x86_64_ifma_held4_sqr")
    last = [i for i in instructions(routine) if i.mnemonic == mnemonic][-1]
    assert proved(routine)
    assert fate(patched(routine, last, b"\x90" * len(last.code))) is Fate.REFUTED


def test_seeded_mutants_are_rejected_or_equivalent(capsys):
    backends = "x86_64_adx", "x86_64_mul", "aarch64_schoolbook", "aarch64_karatsuba"
    routines = [shipped(f"{backend}_fe_{op}") for backend in backends for op in ("sqr", "sub")]
    assert run_mutants(routines, count=24, seed=0, workers=1)
    assert capsys.readouterr().out.count("\nrefuted") >= 10


def test_the_manuals_example_proves_a_new_kernel(tmp_path):
    [example] = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/prove.md").read_text())
    names = {}
    exec(example, names)
    library = ROOT / "impl/src/field"
    body = f"""
        #include "{library}/x86_64/linear.inc"
        #include "{library}/x86_64_adx/multiply.inc"
        .irp r, rbx, rbp, r12, r13, r14, r15, rcx; push %\\r; .endr
        mov %rdx, %rcx
        field_mul %rsp, -32, %rsi, 0, %rcx, 0
        mov (%rsp), %rcx
        field_add %rdi, 0, %rsp, -32, %rcx, 0
        .irp r, rcx, r15, r14, r13, r12, rbp, rbx; pop %\\r; .endr
    """
    assert len(prove(routine_of(tmp_path, body), names["fe_mul_add"])) == 8
