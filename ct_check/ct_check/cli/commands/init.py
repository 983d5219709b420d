"""`ct-check init`: writes a commented configuration for what is in the folder."""

import argparse
from pathlib import Path

from ct_check.model.errors import UsageError
from ct_check.targets import config, starter
from ct_reports.text import one_line
from ct_reports.wording import count, some


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config",
        type=Path,
        default=Path(config.FILE_NAME),
        metavar="FILE",
        help="where to write it",
    )


def run(arguments: argparse.Namespace) -> int:
    text, sources, calls = starter.configuration(arguments.config.absolute().parent)
    try:
        with arguments.config.open("xb") as file:
            file.write(text.encode())
    except FileExistsError:
        raise UsageError(f"{arguments.config} exists, and was left as it is") from None
    except OSError as error:
        raise UsageError(f"cannot write {arguments.config}: {error.strerror}") from None
    if calls:
        task = f"Correct the {count(len(calls), 'guessed call')}"
    else:
        task = "Name your calls" if sources else "Name your sources and calls"
    found = f" for {some(sources)}" if sources else ""
    print(one_line(f"Wrote {arguments.config}{found}. {task} in it, then: ct-check run"))
    return 0
