"""Each binding beside C and beside its ecosystem's peers. `make bench-bindings` builds and runs it.

A language's program takes the number of rounds, and the library of the C baseline if it must load
one. In each round, each contestant makes a pass over 64 inputs to warm up and another that is
timed. The program prints a line for it: operation, contestant and nanoseconds, with tabs between.
"""

import argparse
import statistics
import subprocess
import sys
from pathlib import Path

from scripts.bench.documents import DOCS, markdown_table, replace_figures

INPUTS = 64
BUILD = Path(__file__).resolve().parents[3] / "build"
OWN = BUILD / "bench/bindings"

# For each language: the program, and the baseline's library.
PROGRAMS = {
    "rust": ([f"{BUILD}/cargo/release/ct25519-bench"], []),
    "java": (
        [
            "java",
            "-Dcom.amazon.corretto.crypto.provider.registerEdKeyFactory=true",
            f"--class-path={BUILD}/ct25519.jar:{OWN}/accp.jar:{OWN}",
            "Bench",
        ],
        [f"{OWN}/baseline-java.so"],
    ),
    "python": (
        [sys.executable, "-m", "scripts.bench.bindings.bench"],
        [f"{OWN}/baseline-python.so"],
    ),
}


def table(output: str) -> str:
    """Median microseconds for each input, and the median of what the binding adds in a round."""
    times: dict[str, dict[str, list[float]]] = {}
    for line in output.splitlines():
        operation, name, nanoseconds = line.split("\t")
        times.setdefault(operation, {}).setdefault(name, []).append(
            int(nanoseconds) / INPUTS / 1000
        )
    peers = sorted(
        {name for row in times.values() for name in row} - {"C", "ct25519"}, key=str.lower
    )

    lines = [["µs", "C", "ct25519", "adds", *peers]]
    for operation, row in times.items():
        medians = {name: f"{statistics.median(values):.2f}" for name, values in row.items()}
        added = statistics.median(b - a for a, b in zip(row["C"], row["ct25519"], strict=True))
        others = [medians.get(name, "") for name in peers]
        lines.append([operation, medians["C"], medians["ct25519"], f"{added:z.2f}", *others])
    return markdown_table(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="+", choices=PROGRAMS)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--write-docs", action="store_true", help="rewrite the tables in docs/")
    options = parser.parse_args()
    for language in options.languages:
        program, baseline = PROGRAMS[language]
        command = [*program, str(options.rounds), *baseline]
        figures = table(subprocess.check_output(command, text=True))
        print(f"{language}\n\n{figures}\n")
        if options.write_docs:
            replace_figures(DOCS / f"{language}.md", "speed", figures)


if __name__ == "__main__":
    main()
