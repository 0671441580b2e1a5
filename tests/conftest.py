import os

import pytest

from tests.browser import browser, new_page  # noqa: F401
from tests.postgresql import postgresql, postgresql_socket, store  # noqa: F401
from tests.support import ONE_THREAD, ROOT, require
from threadline.engine.home import cache_folder
from threadline.engine.language.analysis import english


def pytest_configure():
    os.environ.update(ONE_THREAD)  # for the workers, which have a core each


@pytest.fixture(scope="session")
def cache():
    return cache_folder()


@pytest.fixture(autouse=True)
def home(cache, tmp_path_factory, monkeypatch):
    """Each test has its own stored data, and all share the user's cache of resources and models."""
    folder = tmp_path_factory.mktemp("home")
    (folder / "cache").symlink_to(cache)
    monkeypatch.setenv("THREADLINE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    require(folder.is_dir(), "needs the evaluation data in ../shared")
    return folder


@pytest.fixture(scope="session")
def language():
    return english()
