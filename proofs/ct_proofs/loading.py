"""Reads a user's specifications, and finds the routines that they are about."""

import difflib
import runpy
import sys
from collections.abc import Sequence
from pathlib import Path

from ct_proofs.errors import SpecificationError
from ct_proofs.language import Specification, at_its_line
from ct_proofs.machine.library import Routine

INCLUDE = Path(__file__).with_name("include")  # has proof_marks.h


def read_specifications(path: Path) -> list[Specification]:
    """Runs the file, which may import its neighbours as a script may."""
    if not path.is_file():
        raise SpecificationError(f"{path}: there is no such file")
    sys.path.insert(0, folder := str(path.parent.resolve()))
    try:
        names = runpy.run_path(str(path))
    except (Exception, SystemExit) as error:
        raise SpecificationError(at_its_line(error, str(path), str(path))) from error
    finally:
        sys.path.remove(folder)
    found = {id(value): value for value in names.values() if isinstance(value, Specification)}
    if not found:
        raise SpecificationError(f"{path}: no function has the decorator @specification(…)")
    return list(found.values())


def matched(
    specifications: Sequence[Specification], routines: Sequence[Routine]
) -> list[tuple[Routine, Specification]]:
    """A specification is about the routine of its name, or else those whose names end with it."""
    names = {specification.operation for specification in specifications}
    pairs = []
    for specification in specifications:
        name = specification.operation
        chosen = [routine for routine in routines if routine.name == name] or [
            routine for routine in routines if _longest_ending(routine.name, names) == name
        ]
        if not chosen:
            known = sorted({routine.name for routine in routines})
            near = difflib.get_close_matches(name, known) or known[:8]
            cure = f"it has {', '.join(near)}" if near else "is its label `.globl`?"
            raise SpecificationError(
                f"{specification.place}: the kernel has no function `{name}`; {cure}"
            )
        pairs += [(routine, specification) for routine in chosen]
    return pairs


def _longest_ending(symbol: str, names: set[str]) -> str | None:
    return max((name for name in names if f"_{symbol}".endswith(f"_{name}")), key=len, default=None)
