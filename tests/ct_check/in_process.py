"""A cheap session: checkers in this process, and Valgrind started once for each harness.

All else, from the build and the controls to the verdict, is the real thing.
"""

import pickle
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from unittest.mock import patch

from ct_check.checkers.protocol import unheard
from ct_check.checkers.registry import all_checkers
from ct_check.model.errors import UndecidedError, UsageError
from ct_check.model.outcome import Outcome
from ct_check.run import session
from tests.ct_check.checkers.taint.fork_server import ForkServers

# One for all jobs: the engine is not made for threads, and z3 would start afresh in each.
_THREAD = ThreadPoolExecutor(1)


@contextmanager
def shared(controls=None):
    """As `session.shared`."""
    with ExitStack() as stack:
        with patch.object(session, "Workers", _InProcess):
            stack.enter_context(session.shared(controls))
        yield


class _InProcess:
    """Stands in for `Workers`. It cannot end a job that hangs, or survive one that crashes."""

    def __init__(self):
        self._valgrind = ForkServers()

    def start_early(self, jobs):
        pass

    def check(self, checker, job):
        sent = replace(_as_sent(replace(job, tell=unheard)), tell=job.tell)
        return _as_sent(_THREAD.submit(self._outcome, checker, sent).result())

    def stop(self):
        self._valgrind.stop()

    def _outcome(self, checker, job):
        started = time.monotonic()
        try:
            with self._valgrind.serving(job.subject):
                outcome = all_checkers()[checker].check(job)
        except (UndecidedError, UsageError) as error:
            outcome = Outcome(complete=False, summary=str(error))
        shutil.rmtree(job.scratch)
        return replace(outcome, seconds=time.monotonic() - started)


def _as_sent(value):
    """To a real worker, or back from one."""
    return pickle.loads(pickle.dumps(value))
