import pytest

from tests.engine.conversation.talk import Talk
from threadline.knowledge.loader import join, read_packs
from threadline.training.cache import build_agent


@pytest.fixture(scope="session")
def agent():
    return build_agent(join(read_packs([])))


@pytest.fixture
def say(agent):
    return Talk(agent)
