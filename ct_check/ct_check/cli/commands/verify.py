"""`ct-check verify`: is the code at hand the code that a report is about, and do its leaks show?

A report may come from anyone. It supplies hashes, addresses and input bytes, but what is built and
called comes from the command line alone.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from ct_check.binary.elf import file_sha256
from ct_check.cli.answers import Answer, State
from ct_check.cli.arguments import add_checker_arguments, add_target_arguments, request_from
from ct_check.cli.witnesses import replay_all
from ct_check.host import project
from ct_check.model.errors import UndecidedError, UsageError
from ct_check.run.plan import Plan, built
from ct_check.targets.config import FILE_NAME
from ct_check.targets.options import Request
from ct_reports import files, wording
from ct_reports.model import Build, FileHash, Report, Verdict
from ct_reports.text import one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s REPORT [FILE ...] [the options that `run` was given]"
    parser.epilog = (
        "Of the options on how to check, only the timing budget has an effect. Without a --call "
        "or a configuration, files are only compared. "
        "Exit status: 0 verified, 1 differs, 3 unknown."
    )
    parser.add_argument("report", type=Path, metavar="REPORT", help="a report.json, or its folder")
    add_target_arguments(parser)
    add_checker_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    report, request = files.load(arguments.report), request_from(arguments)
    if not report.builds:
        raise UndecidedError("the report names no code, so there is nothing to compare")
    if _says_what_to_build(request, report):
        with built(request) as plan:
            states = _print(
                [*_compare_builds(report, plan), *replay_all(report, plan, request.timeout)]
            )
        claim = "the code at hand is the code that was checked"
    else:
        states = _print(_compare_files(report, request))
        claim = "these files are ones that were checked; nothing was built"

    if State.DIFFERS in states:
        print("not verified: what is at hand differs from the report")
        return 1
    if State.UNKNOWN in states:
        options = one_line(wording.command(report.provenance.command[2:]))
        print("inconclusive: not everything could be compared")
        if options:
            print(
                f"The report says that `run` was given these options. Read them first:\n  {options}"
            )
        return 3
    print(f"verified: {claim}")
    print(f"The report's own verdict is {report.verdict}: {wording.headline(report)}.")
    return 0


def _says_what_to_build(request: Request, report: Report) -> bool:
    if request.calls or request.config or request.suite or request.libs:
        return True
    if request.sources:  # a program with its own `main` needs no call
        return any(result.call == "main()" for result in report.results)
    return Path(FILE_NAME).exists()


def _print(answers: Sequence[Answer]) -> set[State]:
    for answer in answers:
        print(f"{answer.state:<9}{one_line(answer.text)}")
    return {answer.state for answer in answers}


def _files_of(builds: Sequence[Build]) -> list[FileHash]:
    return list(dict.fromkeys(f for build in builds for f in build.sources + build.binaries))


def _compare_files(report: Report, request: Request) -> list[Answer]:
    """The files that were named, or else all that the report lists."""
    listed = _files_of(report.builds)
    if request.sources:
        answers = [_find_named(Path(path), listed) for path in request.sources]
    else:
        answers = [_find_listed(file) for file in listed]
    if not answers:
        answers.append(Answer(State.UNKNOWN, "the report lists no files"))
    if waiting := [found for found in report.findings if found.witness and found.stack]:
        witnesses = "a witness" if len(waiting) == 1 else f"{len(waiting)} witnesses"
        answers.append(Answer(State.UNKNOWN, f"to replay {witnesses}, give the options of `run`"))
    elif any(found.witness for found in report.findings):
        answers.append(Answer(State.NOTE, "no witness was replayed; give the options of `run`"))
    return answers


def _find_named(path: Path, listed: Sequence[FileHash]) -> Answer:
    if not path.is_file():
        raise UsageError(f"cannot read {path}: there is no such file")
    digest = file_sha256(path)
    if twin := next((file for file in listed if file.sha256 == digest), None):
        return Answer(State.SAME, f"{path} is the report's {twin.path}")
    return Answer(State.DIFFERS, f"{path} is none of the report's files")


def _find_listed(file: FileHash) -> Answer:
    path = project.root() / file.path
    try:
        if not path.is_file():
            return Answer(State.UNKNOWN, f"{file.path} is not at hand")
        return Answer(State.SAME if file_sha256(path) == file.sha256 else State.DIFFERS, file.path)
    except OSError as error:
        return Answer(State.UNKNOWN, f"cannot read {file.path}: {error.strerror}")


def _compare_builds(report: Report, plan: Plan) -> Iterator[Answer]:
    """Code that the report lacks is unchecked, and a build that we lack is unconfirmed."""
    checked = {r.code_sha256 for r in report.results if r.verdict is not Verdict.SKIPPED}
    reported = {build.code_sha256 for build in report.builds}
    for build in plan.builds:
        what = f"{build.name}, code {build.code_sha256[:16]}"
        if build.code_sha256 not in reported:
            yield Answer(State.DIFFERS, f"{what}, is not in the report")
        elif build.code_sha256 not in checked:
            yield Answer(State.UNKNOWN, f"{what}, is in the report but has no results")
        else:
            yield Answer(State.SAME, what)

    at_hand = {build.code_sha256 for build in plan.builds}
    for build in report.builds:
        if build.code_sha256 not in at_hand:
            made = f", made by {build.compiler}" if build.compiler else ""
            yield Answer(State.UNKNOWN, f"the report's {build.name}{made}, is not at hand")

    # Comments and debug information change a file, but not the code.
    then = {file.sha256 for file in _files_of(report.builds)}
    for path in dict.fromkeys(f.path for f in _files_of(plan.builds) if f.sha256 not in then):
        yield Answer(State.NOTE, f"the file {path} is not byte for byte the report's")
