"""Every specification, by the end of the name of the routines that must meet it."""

from functools import cache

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

# Assembly that computes nothing. The proofs of its callers run it as they do compiled code.
WITHOUT_ARITHMETIC = {"ct25519_scrub"}


@cache
def operation_of(symbol: str) -> str | None:
    endings = (name for name in SPECIFICATIONS if symbol.endswith(f"_{name}"))
    return max(endings, key=len, default=None)


def identify(routine: Routine) -> tuple[str, Specification]:
    """The backend and specification of ct25519_BACKEND_OPERATION; shared code has no backend."""
    operation = operation_of(routine.name)
    if not operation:
        raise ProofError("this assembly has no specification; docs/proofs.md shows how to add one")
    backend = routine.name.removesuffix(operation).removeprefix("ct25519_").rstrip("_")
    return backend or f"every {routine.arch} assembly backend", SPECIFICATIONS[operation]
