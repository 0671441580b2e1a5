import pytest

from threadline.training.runtime import Runtime


@pytest.fixture(scope="package")
def bot(tmp_path_factory):
    """In a rehearsal, so that what one example pays or renews is not there for the next."""
    return Runtime(store=f"sqlite:///{tmp_path_factory.mktemp('store')}/store.db", rehearsal=True)
