"""The command behind the targets of proofs.mk."""

import argparse
import os
import sys
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from ct25519_proofs.cache import Cache
from ct25519_proofs.engine.image import read_image
from ct25519_proofs.gate import run_gate
from ct25519_proofs.hol.session import recheck
from ct25519_proofs.mutants import compiled, planted
from ct25519_proofs.mutants.kernels import run_mutants
from ct25519_proofs.operations.catalogue import statements
from ct_proofs.errors import ProofError
from ct_proofs.machine.library import Library, read_library


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m ct25519_proofs", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    prove = commands.add_parser("prove", help="prove the kernels and the whole operations")
    hol = commands.add_parser("hol", help="check multiplications and squarings in HOL Light")
    mutants = commands.add_parser("mutants", help="try to prove kernels with a changed instruction")
    changed = commands.add_parser("compiled-mutants", help="the same for C, constants and tables")
    faults = commands.add_parser("faults", help="try to prove builds with rare faults planted")
    for command in prove, hol, mutants, changed:
        command.add_argument("libraries", nargs="+", type=Path, metavar="LIBRARY")
        command.add_argument("--only", metavar="PATTERN", help="routines named like '*_fe_mul'")
    for command in prove, hol:
        command.add_argument("--cache", type=Path, metavar="DIR", help="remember what has passed")
    for command in prove, mutants, changed, faults:
        command.add_argument("--jobs", type=_positive, default=len(os.sched_getaffinity(0)))
    prove.add_argument("--out", type=Path, metavar="FILE", help="list the proofs, if all pass")
    prove.add_argument("--without-kernels", action="store_true", help="only what is above them")
    hol.add_argument("--script", type=Path, metavar="FILE", help="keep the theorems' script")
    for command in mutants, changed:
        command.add_argument("--count", type=_positive, default=240)
        command.add_argument("--seed", type=int, default=0)
    return parser


def _selected(path: Path, pattern: str | None) -> Library:
    library = read_library(path)
    routines = (r for r in library.routines if fnmatchcase(r.name, pattern or "*"))
    return replace(library, routines=tuple(routines))


def main(command_line: list[str] | None = None) -> int:
    parser = _parser()
    arguments = parser.parse_args(command_line)
    out = getattr(arguments, "out", None)
    if out and (arguments.only or arguments.without_kernels):
        parser.error("--out lists a whole library's proofs, so nothing can be left out")
    try:
        if arguments.command == "faults":
            return int(not planted.run_faults(arguments.jobs))
        only = arguments.only or "*"
        if arguments.command == "compiled-mutants":
            images = [read_image(path) for path in arguments.libraries]
            settings = arguments.count, arguments.seed, arguments.jobs
            return int(not compiled.run_mutants(images, only, *settings))
        if out:
            out.unlink(missing_ok=True)  # an old list must not outlive a failure
        libraries = [_selected(path, arguments.only) for path in arguments.libraries]
        routines = [routine for library in libraries for routine in library.routines]
        if arguments.command == "prove":
            images = [read_image(path) for path in arguments.libraries]
            wholes = [(i, s) for i in images for s in statements(i) if fnmatchcase(s.title, only)]
            if arguments.without_kernels:
                libraries = []
            return int(not run_gate(libraries, wholes, Cache(arguments.cache), arguments.jobs, out))
        if arguments.command == "hol":
            recheck(routines, Cache(arguments.cache), arguments.script)
            return 0
        return int(not run_mutants(routines, arguments.count, arguments.seed, arguments.jobs))
    except (ProofError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
