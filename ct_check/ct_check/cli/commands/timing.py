"""`ct-check timing`: measures on other CPUs, and analyses other people's measurements."""

import argparse
import shlex
from pathlib import Path

from ct_check.cli import analyse
from ct_check.cli.arguments import add_own_options, add_target_arguments, request_from
from ct_check.cli.commands.report import add_baseline_argument, publish
from ct_check.cli.commands.run import DEFAULT_OUT
from ct_check.cli.plain import say
from ct_check.model.errors import UsageError
from ct_check.run.packed.importing import add_results
from ct_check.run.packed.pack import pack
from ct_check.run.plan import built
from ct_reports import files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def action(name: str, summary: str, *aliases: str) -> argparse.ArgumentParser:
        return actions.add_parser(
            name, aliases=aliases, help=summary, description=summary, allow_abbrev=False
        )

    packing = action("pack", "build one program that measures the targets on another machine")
    packing.set_defaults(action=_pack)
    add_target_arguments(packing)
    group = packing.add_argument_group("the runner")
    add_own_options(group, "timing", ("seconds", "measurements"))
    add = group.add_argument
    add("--report", type=Path, help="also measure the witnesses that this report has")
    add("--out", type=Path, metavar="FILE", help="(default: ct-timing-ARCH)")

    importing = action("import", "add what runners measured to the report on the same code")
    importing.set_defaults(action=_import)
    add = importing.add_argument
    add("results", nargs="+", type=Path, metavar="FILE", help="what a runner wrote")
    add("--report", type=Path, default=DEFAULT_OUT, help="or its folder (default: %(default)s)")
    add("--out", type=Path, metavar="DIR", help="(default: the report's own folder)")
    add_baseline_argument(importing)

    analysing = action("analyse", "judge a CSV of classes and times", "analyze")
    analysing.set_defaults(action=analyse.run)
    analyse.add_arguments(analysing)


def run(arguments: argparse.Namespace) -> int:
    return int(arguments.action(arguments))


def _pack(arguments: argparse.Namespace) -> int:
    if arguments.out and arguments.out.exists() and not arguments.out.is_file():
        raise UsageError(f"{arguments.out} is not a file; --out names the runner itself")
    report = files.load(arguments.report) if arguments.report else None
    request = request_from(arguments)
    with built(request) as plan:
        arch = plan.selection.arches[0]
        out = arguments.out or Path(f"ct-timing-{arch}")
        pack(plan, out, request.timeout, report)
    there = shlex.quote(f"./{out.name}")
    say(f"wrote {out}, for Linux on {arch}", f"copy it to each machine, and run there: {there}")
    return 0


def _import(arguments: argparse.Namespace) -> int:
    path: Path = arguments.report
    if not arguments.out and path.is_file() and path.name != "report.json":
        raise UsageError(f"give --out: writing beside {path} could replace another report.json")
    report = files.load(path)
    if report.baseline and not arguments.baseline:
        raise UsageError("this report was compared with a baseline; give --baseline again")
    for results in arguments.results:
        report = add_results(report, results)
    out = arguments.out or (path if path.is_dir() else path.parent)
    return publish(report, out, arguments.baseline)
