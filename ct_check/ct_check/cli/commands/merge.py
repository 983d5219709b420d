"""`ct-check merge`: puts the shards of one run together."""

import argparse
from pathlib import Path

from ct_check.cli.commands.report import add_baseline_argument, publish
from ct_check.run import failure
from ct_check.verdict.sweep import mark_compiler_introduced
from ct_reports import files
from ct_reports.merge import merge


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "shards", nargs="+", type=Path, metavar="SHARD", help="a shard's report.json, or its folder"
    )
    parser.add_argument(
        "--out", type=Path, default=Path("ct-report"), metavar="DIR", help="default: ct-report"
    )
    add_baseline_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    # A shard in the output folder is no earlier result, and stays where it is.
    folders = [
        path.resolve() if path.is_dir() else path.resolve().parent for path in arguments.shards
    ]
    holds_shard = arguments.out.resolve() in folders
    with failure.reported(None if holds_shard else arguments.out, ["ct-check", "merge"]):
        merged = merge([files.load(path) for path in arguments.shards])
    # A shard may have seen only the builds that leak.
    findings = mark_compiler_introduced(merged.findings, merged.results, merged.builds)
    return publish(
        merged.model_copy(update={"findings": findings}), arguments.out, arguments.baseline
    )
