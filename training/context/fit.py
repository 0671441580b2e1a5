"""Play the lessons through bots that have not learnt them, and fit the weights to what each turn should have done.

The weights name no pack, so they are fitted once and shipped. Fit them again after changing a classifier.
"""

import logging
import random
from collections import defaultdict
from dataclasses import replace

import numpy as np

from threadline.engine.classifiers.network import write_networks
from threadline.engine.conversation.agent import Agent, ContextWeights
from threadline.engine.conversation.analyser import Analyser
from threadline.engine.conversation.rank.answers import Inquiry, answer_chances
from threadline.engine.conversation.remember import new_topic
from threadline.engine.conversation.understand import Evidence, Part, understand
from threadline.engine.language.analysis import Analysis, english
from threadline.engine.language.english.secrets import Message
from threadline.engine.language.english.words import clean
from threadline.engine.types.knowledge import Knowledge
from threadline.engine.types.state import TOPICS_KEPT, State
from threadline.knowledge.loader import join, read_packs
from threadline.knowledge.pack import COMMON
from threadline.training.cache import CONTEXT_WEIGHTS, context_weights, reply_weights, train_packs
from threadline.training.context.answers import answer_choices
from threadline.training.context.regimes import ENTRY, REGIMES, cut_down
from threadline.training.conversation_model import TERSE_OPENINGS, fit_conversation, lesson_dialogues, terse_openings
from threadline.training.dialogues import Dialogue, LoggedTurn
from threadline.training.fitting.network import Choice, fit_network
from threadline.training.networks import reader

log = logging.getLogger("threadline.progress")

SHAPES = {"destination": (32, 25.0), "shift": (8, 8.0), "answer_type": (8, 8.0), "answer": (12, 8.0)}  # units, penalty
INTERRUPTED = 0.25  # of the turns
CONTINUATION_WEIGHT = 0.6  # The lessons have more follow-ups than real conversations do.

Choices = dict[str, list[Choice]]


def collect(weights: ContextWeights) -> Choices:
    language, dialogues, built_in = english(), lesson_dialogues(), join(read_packs([]))
    halves = [dialogues[0::2], dialogues[1::2]]
    models = [fit_conversation(half, built_in, language) for half in reversed(halves)]
    teacher = Agent(built_in, language, models[0], train_packs(built_in, models[0]), weights, reply_weights(), reader())
    choices: Choices = defaultdict(list, answer=list(answer_choices(teacher)))
    others = _interruptions(built_in, dialogues)
    for i, regime in enumerate(REGIMES):
        log.info("Playing the lessons: %s", regime.__name__)
        knowledge = cut_down(built_in, regime)
        model = train_packs(knowledge, models[0]) if i else teacher.model
        for half, conversation in zip(halves, models, strict=True):
            agent = replace(teacher, knowledge=knowledge, conversation=conversation, model=model)
            for dialogue in half[i - 1 :: len(REGIMES) - 1] if i else half:
                _play(agent, teacher, dialogue, others, choices)
    return choices


def _interruptions(built_in: Knowledge, dialogues: list[Dialogue]) -> list[LoggedTurn]:
    """Messages that open a subject, and that the classifiers have not learnt as shifts."""
    openings = [dialogue.user_turns[0] for dialogue in dialogues if not dialogue.user_turns[0].needs_context]
    return [
        *terse_openings(built_in)[TERSE_OPENINGS:],
        *(turn.model_copy(update={"shift": True}) for turn in openings if not turn.destination[0].startswith(COMMON)),
    ]


def _understand(agent: Agent, teacher: Agent, state: State, turn: LoggedTurn) -> tuple[Evidence, list[str]]:
    """What the bot makes of the turn, and the destinations that would be right."""
    understood = understand(Analyser(agent), Part(Message(clean(turn.text)), 0), state)
    return understood, [_entry(agent, teacher, label, turn, understood.message) for label in turn.destination]


def _play(agent: Agent, teacher: Agent, dialogue: Dialogue, others: list[LoggedTurn], choices: Choices) -> None:
    state, chance = State(), random.Random(dialogue.id)
    for turn in dialogue.user_turns:
        other = chance.choice(others)
        if (
            chance.random() < INTERRUPTED
            and state.topics
            and not other.accepts(state.topics[0].destination.partition(ENTRY)[0])
        ):
            _note(agent, other, *_understand(agent, teacher, state, other), choices)
        understood, accepted = _understand(agent, teacher, state, turn)
        _note(agent, turn, understood, accepted, choices)
        # Users follow up on a right answer, so the topic is the labelled one, with the doubt that the bot had.
        topic = understood.best if understood.best in accepted else accepted[0]
        subjects = understood.ranking if topic == understood.best else {topic: 0.5, understood.best: 0.4}
        answers = agent.destinations[topic].answers if topic in agent.destinations else ()
        answer = next((answer.id for answer in answers if answer.type == turn.answer_type), None)
        state = replace(state, last_destination=topic)
        if topic not in agent.small_talk and understood.legible:
            latest = new_topic(agent, understood, topic, answer, subjects)
            state = replace(state, topics=(latest, *state.topics[: TOPICS_KEPT - 1]))


def _entry(agent: Agent, teacher: Agent, label: str, turn: LoggedTurn, message: Analysis) -> str:
    """Where a destination was cut into entries, the one that holds the answer which the whole pack gives."""
    if label in agent.router.position:
        return label
    types = np.array(agent.conversation.answer_type.labels) == turn.answer_type
    inquiry = Inquiry(message.text, message.vector, types.astype(np.float32))
    position = int(answer_chances(teacher, teacher.destinations[label], inquiry).argmax())
    return next(name for i in range(position, -1, -1) if (name := f"{label}{ENTRY}{i}") in agent.destinations)


def _note(agent: Agent, turn: LoggedTurn, understood: Evidence, accepted: list[str], choices: Choices) -> None:
    if not (evidence := understood.context):
        return
    weight = CONTINUATION_WEIGHT if turn.shift is False else 1.0
    right = np.isin(evidence.candidates, accepted)
    if right.any():
        choices["destination"].append(Choice(evidence.destination_features, right, weight))
    if turn.shift is not None:
        choices["shift"].append(Choice(evidence.shift_features(), np.array([turn.shift]), weight))
    if turn.answer_type:
        right = np.array(agent.conversation.answer_type.labels) == turn.answer_type
        choices["answer_type"].append(Choice(evidence.answer_type_features(), right))


def write(choices: Choices) -> None:
    write_networks({name: fit_network(choices[name], *shape) for name, shape in SHAPES.items()}, CONTEXT_WEIGHTS)


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    write(collect(context_weights()))
