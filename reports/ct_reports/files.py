"""Reads and writes a report's files."""

import json
import os
import shutil
import signal
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from ct_reports import junit, markdown, page, sarif, verdict
from ct_reports.model import Report
from ct_reports.text import one_line

MOST_BYTES = 256 << 20


class ReportError(Exception):
    """A report cannot be read or written. The message names the file and the cause."""


def render_json(report: Report) -> str:
    # The standard encoder escapes controls, and the stray bytes that a file name can hold.
    return json.dumps(report.model_dump(by_alias=True), indent=1, allow_nan=False) + "\n"


FORMATS: Mapping[str, Callable[[Report], str]] = {
    "report.html": page.render,
    "report.sarif": sarif.render,
    "junit.xml": junit.render,
    "report.md": markdown.render,
    "report.json": render_json,  # last: whoever sees it can count on the others
}


def write_all(report: Report, folder: Path) -> None:
    """Replaces every format or none: all are drafted in full before the first is moved."""
    rendered = {folder / name: render(report) for name, render in FORMATS.items()}
    drafts = {path: path.with_name(f".{path.name}.{os.urandom(6).hex()}") for path in rendered}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            for path, text in rendered.items():
                if path.is_dir():
                    raise ReportError(f"cannot write {path}: it is a folder")
                with drafts[path].open("xb") as draft:
                    draft.write(text.encode())
                    draft.flush()
                    os.fsync(draft.fileno())
            with _uninterrupted():
                for path, finished in drafts.items():
                    finished.replace(path)
        finally:
            for leftover in drafts.values():
                leftover.unlink(missing_ok=True)
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise ReportError(f"cannot write the report to {folder}: {cause}") from error


def copy_all(folder: Path, to: Path) -> None:
    """Byte for byte: an earlier report stays as its own release wrote it."""
    try:
        to.mkdir(exist_ok=True)
        for name in FORMATS:
            (to / name).unlink(missing_ok=True)
            if (folder / name).is_file():
                shutil.copy2(folder / name, to / name)
    except OSError as error:
        raise ReportError(f"cannot copy the report to {to}: {error.strerror}") from error


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds back Ctrl-C and its kin. A signal mask would not do: another thread could take them."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    handlers = {
        number: signal.signal(number, lambda caught, _: held.append(caught))
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for caught in held:
            signal.raise_signal(caught)


def load(path: Path) -> Report:
    """Reads a `report.json`, or the one in a folder."""
    if path.is_dir():
        path /= "report.json"
    document = _read_json(path)
    if not isinstance(document, dict) or "schema" not in document:
        raise ReportError(f"{path} is not a ct-check report: it has no `schema` key")
    if document["schema"] != 1:
        raise ReportError(
            f"{path} has format {document['schema']!r:.20}, and this ct-check reads format 1"
        )
    try:
        report = Report.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        key = one_line(".".join(map(str, first["loc"])))
        raise ReportError(f"{path} is not a valid report: {key}: {first['msg']}") from error
    supported = verdict.supported(report)
    if report.verdict is not supported:
        raise ReportError(
            f"{path} says `{report.verdict}`, but its results and findings make it `{supported}`"
        )
    return report


def _read_json(path: Path) -> object:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ReportError(f"cannot read {path}: {error.strerror}") from error
    if len(raw) > MOST_BYTES:
        raise ReportError(f"{path} is larger than {MOST_BYTES >> 20} MiB, the limit for a report")
    try:
        return json.loads(raw)  # from bytes, so UTF-16 and byte-order marks are understood
    except (ValueError, RecursionError) as error:
        raise ReportError(f"{path} is not JSON: {error}; give a report.json") from error
