from contextlib import ExitStack

import pytest

from tests.serving import threaded_site
from threadline.training.runtime import Runtime


@pytest.fixture(scope="package")
def bot(tmp_path_factory):
    return Runtime(store=f"sqlite:///{tmp_path_factory.mktemp('store')}/store.db")


@pytest.fixture(scope="package")
def site(bot):
    with threaded_site(bot, key="sesame", origins=["https://library.example.edu"]) as site:
        yield site


@pytest.fixture
def serve(bot):
    """Start a server with settings of its own."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(threaded_site(bot, **settings))
