import pytest

import threadline


@pytest.fixture(scope="package")
def bot(tmp_path_factory):
    """In a rehearsal, so that what one example pays or renews is not there for the next."""
    return threadline.load(store=f"sqlite:///{tmp_path_factory.mktemp('store')}/store.db", rehearsal=True)
