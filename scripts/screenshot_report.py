"""Checks a leaky kernel with every default checker, and saves its page's top as docs/report.png."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
KERNEL = "tests/kernels/leak_early_exit_compare.c"
CALL = "target(out[32], secret[32], public[32])"
OUT = ROOT / "build" / "report-example"
WIDTH, MARGIN = 1100, 6


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    command = [sys.executable, "-m", "ct_check", "run", KERNEL, "--call", CALL, "--out", str(OUT)]
    if subprocess.run(command, cwd=ROOT, check=False).returncode != 1:
        sys.exit("ct-check did not find the leak, so there is nothing to show")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell")
        )
        page = browser.new_page(viewport={"width": WIDTH, "height": 800}, device_scale_factor=1.5)
        page.goto((OUT / "report.html").as_uri())
        bottom = page.locator("#matrix").evaluate("(e) => e.getBoundingClientRect().bottom")
        page.screenshot(
            path=ROOT / "docs" / "report.png",
            full_page=True,
            clip={"x": 0, "y": 0, "width": WIDTH, "height": bottom + MARGIN},
        )


if __name__ == "__main__":
    main()
