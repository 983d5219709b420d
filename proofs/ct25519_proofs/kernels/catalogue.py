"""Every specification, by the end of the name of the routines that must meet it."""

from ct25519_proofs.kernels import curve, divstep, field, ifma, vector
from ct_proofs.errors import ProofError
from ct_proofs.language import Specification
from ct_proofs.machine.library import Routine

SPECIFICATIONS = {
    value.operation: value
    for module in (field, curve, vector, ifma, divstep)
    for value in vars(module).values()
    if isinstance(value, Specification)
}

# Assembly that computes nothing. Every run of the gate names these as not proved.
WITHOUT_ARITHMETIC = {"ct25519_scrub": "zeroes the stack and the scratch registers"}


def identify(routine: Routine) -> tuple[str, Specification]:
    """The backend and specification of ct25519_BACKEND_OPERATION; shared code has no backend."""
    matches = [name for name in SPECIFICATIONS if routine.name.endswith(f"_{name}")]
    if not matches:
        raise ProofError("this assembly has no specification; docs/proofs.md shows how to add one")
    operation = max(matches, key=len)
    backend = routine.name.removesuffix(operation).removeprefix("ct25519_").rstrip("_")
    return backend or f"every {routine.arch} assembly backend", SPECIFICATIONS[operation]
