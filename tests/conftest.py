import gc
from pathlib import Path

import pytest
from hypothesis import settings

from ct_check.host import cache
from ct_check.run import session

ROOT = Path(__file__).resolve().parent.parent

# Collecting at Python's own rate takes a seventh of the time of the engines' tests.
gc.set_threshold(50_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def builds(tmp_path_factory):
    """Where projects are built, in place of the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(cache.VARIABLE, str(folder := tmp_path_factory.mktemp("builds")))
        yield folder


@pytest.fixture(scope="session", autouse=True)
def one_session(builds):
    """The checks in this process share their workers, their drivers and their controls."""
    with session.shared():
        yield


@pytest.fixture(scope="session")
def vectors():
    return ROOT / "tests" / "vectors"
