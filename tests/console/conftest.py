import pytest

from threadline.training.runtime import Runtime


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return Runtime(store=f"sqlite:///{tmp_path_factory.mktemp('store')}/store.db")
