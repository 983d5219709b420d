"""Starts Valgrind once for each harness, and forks it for each run."""

import os
import select
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from ct_check.build.toolchain import valgrind_headers
from ct_check.checkers.taint import installation, trials
from ct_check.checkers.taint.memcheck import Memcheck
from ct_check.host.process import Finished

_SERVER = Path(__file__).with_name("fixtures") / "fork_server.c"
_LAUNCH = Memcheck.launch
_SECONDS = 3600  # for a server's whole life


class _Server:
    def __init__(self, memcheck, flags, executable, arguments, stack):
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        pipes = self.folder / "requests", self.folder / "replies"
        for pipe in pipes:
            os.mkfifo(pipe)
        lasting = Memcheck(memcheck.subject, memcheck.driver, memcheck.scratch, _SECONDS)
        serve = [*arguments[:-2], "serve", *pipes]
        thread = stack.enter_context(ThreadPoolExecutor(1))
        # Opened for both directions, a pipe does not wait for its other end.
        self.requests, self.replies = (stack.enter_context(p.open("r+b", 0)) for p in pipes)
        self.running = thread.submit(_LAUNCH, lasting, flags, executable, serve, self.folder)
        self.shared_xml_read = 0

    def launch(self, arguments, folder):
        self.requests.write("".join(f"{each}\n" for each in arguments[-2:]).encode())
        while not select.select([self.replies], [], [], 1)[0]:
            assert not self.running.done(), self.running.result()
        server, child, status = map(int, self.replies.read(64).split())

        for path in (*self.folder.glob("*.log"), *self.folder.glob("*.xml")):
            if path.stem != str(server):
                shutil.move(path, folder)
        shutil.copy(self.folder / "modules", folder)
        # Under Valgrind 3.19 a child appends its XML to its parent's.
        with (self.folder / f"{server}.xml").open("rb") as shared:
            shared.seek(self.shared_xml_read + 1)
            _, start, rest = shared.read().partition(b"<?xml")
            self.shared_xml_read = shared.tell() - 1
        if start:
            (folder / f"{child}.xml").write_bytes(start + rest)
        return Finished(os.waitstatus_to_exitcode(status), "", "")


def _driver(subject):
    real, *others = trials.DRIVER_SOURCES
    flags = [*valgrind_headers(subject.harness.drivers), f"-I{real.parent}"]
    return subject.harness.driver(_SERVER, *others, flags=flags)


class ForkServers:
    def __init__(self):
        self._servers = {}
        self._running = ExitStack()

    @contextmanager
    def serving(self, subject):
        """Not a program with its own `main`, which loads no driver, nor Go, which has threads."""
        if not all(executable.exists() for executable, *_ in self._servers):
            self.stop()  # their check has ended
        with ExitStack() as patches:
            if subject.cases and not subject.harness.has_go:
                patches.enter_context(patch.object(trials, "driver", _driver))
                launch = patch.object(Memcheck, "launch", autospec=True, side_effect=self._launch)
                patches.enter_context(launch)
            yield

    def stop(self):
        self._servers.clear()
        self._running.close()

    def _launch(self, memcheck, flags, executable, arguments, folder):
        key = executable, flags, memcheck.subject.backend
        if key not in self._servers:
            self._servers[key] = _Server(memcheck, flags, executable, arguments, self._running)
        root = installation.memcheck(memcheck.subject.harness.arch)[2]
        return self._servers[key].launch(arguments, folder), root
