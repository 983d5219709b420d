import signal
import subprocess

import pytest

from ct_check.host import process


def test_a_program_ends_with_us_even_if_we_are_told_to_end_while_it_starts(monkeypatch):
    started, start = [], subprocess.Popen

    def start_and_be_ended(*arguments, **options):
        started.append(start(*arguments, **options))
        signal.raise_signal(signal.SIGTERM)
        return started[0]

    def leave(*_):
        raise SystemExit

    monkeypatch.setattr(subprocess, "Popen", start_and_be_ended)
    handler = signal.signal(signal.SIGTERM, leave)
    try:
        with pytest.raises(SystemExit):
            process.run(["sleep", "60"], timeout=60)
    finally:
        signal.signal(signal.SIGTERM, handler)
    assert started[0].returncode == -signal.SIGKILL
