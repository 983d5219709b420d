"""Times the rendering of a report of 1,000 results and 1,000 findings, and its page in Chromium."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import sync_playwright

from ct_reports import files
from ct_reports.model import Report

ROOT = Path(__file__).resolve().parents[2]
SAMPLE = ROOT / "tests" / "reports" / "format-1.json"
LIMIT = 5.0  # seconds, for 1,000
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def enlarged(real: Report, size: int) -> Report:
    """A real run's results and findings, repeated under other names."""
    results, findings = [], []
    for n in range(size):
        copy, index = divmod(n, len(real.results))
        result = real.results[index].model_copy(update={"target": f"target_{copy}"})
        finding = real.findings[n % len(real.findings)]
        seen = finding.occurrences[0].model_copy(update={"target": result.target})
        changes = {"file": f"src/file_{n}.c", "fingerprint": f"{n:016x}", "occurrences": (seen,)}
        results.append(result)
        findings.append(finding.model_copy(update=changes))
    return real.model_copy(update={"results": tuple(results), "findings": tuple(findings)})


def timed(what: str, action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    seconds = time.perf_counter() - start
    print(f"{what:<36}{seconds:6.2f} s")
    return seconds


def use_page(path: Path) -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell")
        ).new_page()

        def until_drawn(what: str, step: Callable[[], object]) -> None:
            timed(f"Chromium: {what}", lambda: (step(), page.evaluate(NEXT_FRAME)))

        until_drawn("open the page", lambda: page.goto(path.as_uri()))
        until_drawn("filter the findings", lambda: page.fill("#findings input", "file_7.c"))
        until_drawn("follow a link to a result", lambda: page.locator("#matrix a").last.click())


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "report.json").write_text(files.render_json(enlarged(files.load(SAMPLE), 1000)))
        command = [str(Path(sys.executable).with_name("ct-check")), "report", name]
        seconds = timed(
            "ct-check report, all five formats",
            lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=False),
        )
        page = folder / "report.html"
        print(f"{'report.html':<36}{page.stat().st_size / 1e6:6.2f} MB")
        use_page(page)
    return 0 if seconds <= LIMIT else 1


if __name__ == "__main__":
    sys.exit(main())
