"""Each thesis component is a working part of the shipped bot: without it, some turns go otherwise."""

from dataclasses import replace
from itertools import pairwise

import pytest

from tests.engine.conversation.talk import Talk
from threadline.engine.language.wordnet import UNRELATED


def dialogues(agent):
    """Each opens a subject, follows it up and moves on, in wordings that are not among the lessons."""
    answers = [a for d in agent.destinations.values() for a in d.answers if a.examples and a.follow_ups]
    return [(a.examples[0], *a.follow_ups, b.follow_ups[0], b.examples[-1]) for a, b in pairwise(answers)]


def decisions(agent, dialogue):
    say = Talk(agent)
    turns = map(say, dialogue)
    return [(turn.action, turn.destination, turn.shift, turn.answer_type) for turn in turns]


def without_naive_bayes(agent, _monkeypatch):
    classifier = replace(agent.conversation.answer_type, naive_bayes_weight=0.0)
    return replace(agent, conversation=replace(agent.conversation, answer_type=classifier))


def without_learned_weights(agent, _monkeypatch):
    router = replace(agent.router, mix=[*agent.router.mix[:2], 0.0])
    return replace(agent, model=replace(agent.model, routing=replace(agent.model.routing, router=router)))


def without_wordnet_similarity(agent, monkeypatch):
    monkeypatch.setattr(agent.language.wordnet, "similarity", lambda *_: UNRELATED)
    return agent


@pytest.mark.parametrize("remove", [without_naive_bayes, without_learned_weights, without_wordnet_similarity])
def test_the_component_changes_decisions(agent, remove):
    def differs(dialogue):
        usual = decisions(agent, dialogue)
        with pytest.MonkeyPatch.context() as monkeypatch:
            return decisions(remove(agent, monkeypatch), dialogue) != usual

    assert any(map(differs, dialogues(agent)))
