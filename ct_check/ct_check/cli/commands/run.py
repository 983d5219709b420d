"""`ct-check run`: checks code, and writes the report."""

import argparse
import tempfile
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from ct_check.cli import progress
from ct_check.cli.arguments import add_checker_arguments, add_target_arguments, request_from
from ct_check.cli.commands.report import add_baseline_argument, publish
from ct_check.model.errors import UsageError
from ct_check.run import failure, pipeline
from ct_check.targets.tables import explain
from ct_reports import files
from ct_reports.model import Proof, Report

DEFAULT_OUT = Path("ct-report")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [FILE ...] [--call CALL] [options]"
    add_target_arguments(parser)
    add_checker_arguments(parser)
    add = parser.add_argument_group("output").add_argument
    add("--out", type=Path, default=DEFAULT_OUT, metavar="DIR", help="(default: %(default)s)")
    add("--proofs", type=Path, metavar="FILE", help="list these functional proofs in the report")
    add_baseline_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    with failure.reported(arguments.out, ["ct-check", "run"]):
        report = _checked(arguments)
    return publish(report, arguments.out, arguments.baseline)


def _checked(arguments: argparse.Namespace) -> Report:
    # All that can be refused is refused before the long part.
    if arguments.baseline:
        files.load(arguments.baseline)
    proofs = _read_proofs(arguments.proofs) if arguments.proofs else ()
    require_writable(arguments.out)

    try:
        with progress.shown() as display:
            report = pipeline.run(request_from(arguments), display.step, display.news)
    except pipeline.InterruptedWithReport as stopped:
        publish(stopped.report, arguments.out, arguments.baseline)
        raise
    return _with_proofs(report, proofs, arguments.proofs) if arguments.proofs else report


def require_writable(folder: Path) -> None:
    existing = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    try:
        tempfile.TemporaryFile(dir=existing).close()
    except OSError as error:
        raise UsageError(f"cannot write to {folder}: {error.strerror}; change --out") from None


def _read_proofs(path: Path) -> tuple[Proof, ...]:
    try:
        return TypeAdapter(tuple[Proof, ...]).validate_json(path.read_bytes())
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except ValidationError as error:
        raise UsageError(f"{path} is not a list of proofs: {explain(error)}") from None


def _with_proofs(report: Report, proofs: tuple[Proof, ...], path: Path) -> Report:
    """Only proofs about the very files that were checked belong in their report."""
    checked = {file.sha256 for build in report.builds for file in build.binaries}
    ours = tuple(proof for proof in proofs if proof.library_sha256 in checked)
    stale = () if ours else (f"no proof in {path.name} is about the binaries that were checked",)
    return report.model_copy(update={"proofs": ours, "warnings": (*report.warnings, *stale)})
