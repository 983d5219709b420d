"""A run that fails must not leave an earlier report to pass for its own."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ct_check.model.errors import UndecidedError, UsageError
from ct_check.verdict.report import provenance_without_code
from ct_reports import files
from ct_reports.model import Report, Result, Verdict

PREVIOUS = "previous"  # the folder, inside the report's own, to which the earlier one moves
_CHECKER = "ct-check"


@contextmanager
def reported(out: Path | None, command: Sequence[str]) -> Iterator[None]:
    """After an error, an inconclusive report that names it replaces the one in `out`, if any."""
    try:
        yield
    except Exception as error:
        expected = isinstance(error, UsageError | UndecidedError | files.ReportError | OSError)
        failed = _failed(str(error) if expected else repr(error), command)
        if out and (out / "report.json").is_file():
            error.add_note(_replace(out, failed))
        raise


def _replace(out: Path, failed: Report) -> str:
    """Says what became of the earlier report."""
    try:
        # A second failure must not push out the last real report.
        if not any(result.checker == _CHECKER for result in files.load(out).results):
            files.copy_all(out, out / PREVIOUS)
        files.write_all(failed, out)
    except files.ReportError:
        return f"what is in {out} is not from this run"
    return f"the report in {out} now says so, and the last real one is in {out / PREVIOUS}"


def _failed(cause: str, command: Sequence[str]) -> Report:
    result = Result(
        target="this run",
        backend=None,
        checker=_CHECKER,
        verdict=Verdict.INCONCLUSIVE,
        build="failed",
        arch="",
        summary=f"nothing was checked: {cause}",
    )
    return Report(
        verdict=Verdict.INCONCLUSIVE,
        results=(result,),
        findings=(),
        builds=(),
        provenance=provenance_without_code(command, {}),
        not_checked=(f"any code; the report of an earlier run is in the folder `{PREVIOUS}`",),
    )
