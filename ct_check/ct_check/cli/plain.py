"""Lines of plain text for the terminal."""

import sys

from ct_reports.text import one_line


def say(*lines: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    for line in lines:
        print(one_line(line).encode(encoding, "backslashreplace").decode(encoding))
