"""Faults in the source that random tests seldom or never meet. Each must be refused."""

import shutil
import subprocess
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ct25519_proofs.engine.image import read_image
from ct25519_proofs.mutants.compiled import Fate, Mutant, report
from ct25519_proofs.operations.catalogue import statements
from ct_proofs.errors import ProofError

ROOT = Path(__file__).resolve().parents[3]
LIBRARY = "build/libct25519.so"


class Fault(NamedTuple):
    description: str
    statement: str  # the first whose title matches must fail
    file: str  # under impl/src
    old: str
    new: str


FAULTS = (
    Fault(
        "a carry that scalar multiplication sets once in 2^64 is dropped",
        "*scalar_multiply_add",
        "scalar.c",
        "carry = (uint64_t)(total >> 64);",
        "carry = (uint64_t)(total >> 64) - (n == 4 && i == 3 && (uint64_t)total == 0 && carry);",
    ),
    Fault(
        "scalar reduction drops a borrow that passes through equal limbs",
        "*scalar_from_digest",
        "scalar.c",
        "borrow = (uint64_t)(difference >> 64) & 1;",
        "borrow = a->limb[i] < b->limb[i];",
    ),
    Fault(
        "scalar reduction has no final subtraction",
        "*scalar_from_digest",
        "scalar.c",
        "(keep & (lowered",
        "((keep | ~keep) & (lowered",
    ),
    Fault(
        "an element between p and 2^255 is encoded without a final subtraction",
        "*_fe_to_bytes",
        "group/field.c",
        "folded + 19);",
        "folded);",
    ),
    Fault(
        "one entry of a table is wrong",
        "*_ge_base_multiply",
        "tables/base_table.c",
        "0x06b93537fc24bf84",
        "0x06b93537fc24bf85",
    ),
    Fault(
        "inversion takes one round too few",
        "*_fe_invert",
        "group/invert.c",
        "round < DIVSTEP_ROUNDS;",
        "round < DIVSTEP_ROUNDS - 1;",
    ),
    Fault(
        "the length of a message of 512 MiB or more is cut to 32 bits",
        "*hash_to_scalar",
        "sha512.c",
        "big_endian(state->length << 3)",
        "big_endian((uint32_t)(state->length << 3))",
    ),
    Fault(
        "a copy from a page's first byte flips a bit",
        "*hash_to_scalar",
        "sha512.c",
        "opaque(from[i]);",
        "opaque(from[i] ^ ((uintptr_t)from % 4096 == 0));",
    ),
    Fault(
        "SHA-512 stops early if 2^20 blocks are left",
        "*blocks_portable",
        "sha512.c",
        "for (; count > 0; count--,",
        "for (; count > 0 && count != 1 << 20; count--,",
    ),
    Fault(
        "X25519 fails on a result whose low three words are zero",
        "ct25519_x25519 on *",
        "x25519.c",
        "load_word(shared + 24));",
        "0);",
    ),
    Fault(
        "verification admits S = ℓ",
        "ct25519_ed25519_verify on *",
        "rules.c",
        "!scalar_less_vartime(&claim->s, &SCALAR_ORDER)",
        "scalar_less_vartime(&SCALAR_ORDER, &claim->s)",
    ),
)


def _planted(fault: Fault) -> Mutant:
    """Builds a copy of the library, from the objects that the fault leaves as they are."""
    with TemporaryDirectory() as folder:
        for part in "impl/src", "impl/include", "build/obj":
            shutil.copytree(ROOT / part, Path(folder, part))
        for part in "impl/library.mk", "impl/exports.map":
            shutil.copy2(ROOT / part, Path(folder, part))
        source = Path(folder, "impl/src", fault.file)
        if fault.old not in (text := source.read_text()):
            raise ProofError(f"{fault.file} no longer has `{fault.old}`")
        source.write_text(text.replace(fault.old, fault.new, 1))
        built = subprocess.run(
            ["make", "-s", "-f", "impl/library.mk", LIBRARY], cwd=folder, check=False
        )
        if built.returncode:
            raise ProofError(f"cannot build the library in which {fault.description}")
        image = read_image(Path(folder, LIBRARY))
    statement = next(s for s in statements(image) if fnmatchcase(s.title, fault.statement))
    return Mutant(image, statement, fault.description)


def run_faults(workers: int) -> bool:
    with ProcessPoolExecutor(workers) as pool:
        return report(list(pool.map(_planted, FAULTS)), pool)[Fate.REFUSED] == len(FAULTS)
