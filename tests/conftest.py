from pathlib import Path

import pytest
from hypothesis import settings

from ct_check.host import cache, garbage
from tests.ct_check import in_process

ROOT = Path(__file__).resolve().parent.parent

garbage.collect_seldom(2_000_000)  # the programs here are small

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(trylast=True)
def pytest_runtest_logfinish():
    garbage.collect_new()


@pytest.fixture(scope="session")
def builds():
    """In place of the user's cache. The toolkit's own C is kept there by its contents."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(cache.VARIABLE, str(folder := ROOT / "build" / "test-builds"))
        yield folder


@pytest.fixture(scope="session", autouse=True)
def one_session(builds, _ct_check_folder):
    """The checks of a run share their controls."""
    with in_process.shared(_ct_check_folder / "controls"):
        yield


@pytest.fixture(scope="session")
def vectors():
    return ROOT / "tests" / "vectors"
