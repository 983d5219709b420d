"""The `ct-check` command. Imports only the subcommand that is asked for, to start quickly."""

import argparse
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence

from ct_check.model.errors import UndecidedError, UsageError

_COMMANDS = {
    "run": "check code, and write a report",
    "prove": "prove that a kernel computes what its specification says",
    "init": "write a ct-check.toml for what is in this folder",
    "doctor": "say what is missing on this machine, and how to install it",
    "timing": "measure on other CPUs, or analyse other people's measurements",
    "report": "render a report.json again, in every format",
    "merge": "join the reports of shards",
    "verify": "tell whether the binaries at hand are the ones that a report is about",
}
_EPILOG = """\
example:
  ct-check run kernel.c --call 'target(out[32], secret[32], public[32])'

exit status: 0 clean, 1 leak, 2 bad usage, configuration or build, 3 inconclusive"""
EXIT_USAGE, EXIT_INCONCLUSIVE, EXIT_INTERRUPTED = 2, 3, 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for a terminal that is not UTF-8
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    try:
        return _dispatch(words)
    except KeyboardInterrupt:
        return _fail("interrupted", EXIT_INTERRUPTED)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return EXIT_INCONCLUSIVE
    except Exception as error:
        status = _explain(error)
        for note in getattr(error, "__notes__", ()):
            _fail(note, status)
        return status


def _dispatch(words: list[str]) -> int:
    if not words or words[0] not in _COMMANDS:
        _overview().parse_args(words[:1])
        return EXIT_USAGE
    command = importlib.import_module(f"ct_check.cli.commands.{words[0]}")
    parser = argparse.ArgumentParser(
        prog=f"ct-check {words[0]}", description=_COMMANDS[words[0]], allow_abbrev=False
    )
    command.add_arguments(parser)
    has_subcommands = any(action.nargs == argparse.PARSER for action in parser._actions)
    parse = parser.parse_args if has_subcommands else parser.parse_intermixed_args
    return int(command.run(parse(words[1:])))


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib import metadata

        print(f"ct-check {metadata.version('ct25519')}")
        parser.exit()


def _overview() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ct-check",
        description="Checks that code takes the same time whatever its secrets are.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in _COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def _explain(error: Exception) -> int:
    """Python would exit with 1 here, which means a leak."""
    from ct_reports.files import ReportError

    if isinstance(error, UsageError | ReportError):
        return _fail(f"error: {error}", EXIT_USAGE)
    if isinstance(error, UndecidedError):
        return _fail(f"inconclusive: {error}", EXIT_INCONCLUSIVE)
    if isinstance(error, OSError):
        return _fail(f"error: {error}", EXIT_USAGE)
    if os.environ.get("CT_CHECK_TRACEBACK"):
        import traceback

        traceback.print_exception(error)
    return _fail(
        f"inconclusive: a fault in ct-check: {error!r}; CT_CHECK_TRACEBACK=1 shows where",
        EXIT_INCONCLUSIVE,
    )


def _fail(message: str, status: int) -> int:
    from ct_reports.text import printable

    print(f"ct-check: {printable(message)}", file=sys.stderr)
    return status
