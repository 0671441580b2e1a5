"""What move a text makes, and which of the things that it names it does not want."""

from collections.abc import Sequence
from functools import lru_cache

from threadline.engine.arrays import Array
from threadline.engine.classifiers.moves import MoveClassifier, MoveGuess
from threadline.engine.conversation.agent import Agent
from threadline.engine.language.analyses import begin_analysis, opening
from threadline.engine.language.analysis import Language
from threadline.engine.language.english import negation
from threadline.engine.language.english.negation import Wishes
from threadline.engine.language.english.secrets import MASK
from threadline.engine.language.english.vocabulary import is_bare_name, names_something

MOST_CLAUSES = 6  # that are classified. Each costs a run of the encoder.
CLAUSE_WORDS = 40  # that the classifier reads
RULED_OUT_FROM = 0.5
RULED_OUT_IF_NEGATED_FROM = 0.25


def guess_move(agent: Agent, text: str, pending: bool) -> MoveGuess:
    """`pending` where a handler's question waits."""
    if agent.moves is None:
        return MoveGuess({"question": 1.0})
    return _classify(agent.moves, agent.language, agent.read(text.replace(MASK, "").strip()), pending)


def read_wishes(agent: Agent, text: str, pending: bool) -> Wishes:
    """The sentence's structure tells what is excepted, and the classifier which clause gives an obstacle."""
    spans = negation.exceptions(text)
    for start, stop in negation.clauses(text)[-MOST_CLAUSES:]:
        end = min((cut for cut, _ in spans if start <= cut < stop), default=stop)
        clause = text[start:end]
        if names_something(clause) and not is_bare_name(clause):
            against = guess_move(agent, opening(clause, CLAUSE_WORDS), pending).of("obstacle", "forbid")
            if against >= (RULED_OUT_IF_NEGATED_FROM if negation.is_negated(clause) else RULED_OUT_FROM):
                spans.append((start, end))
    return Wishes.without(text, spans)


def likeness(agent: Agent, text: str, examples: Sequence[str]) -> float:
    """The cosine between a text's sentence vector and that of the nearest example."""
    vector = begin_analysis(agent.language, agent.read(text))().vector
    return max(float(vector @ _vector(agent.language, example)) for example in examples)


@lru_cache(512)
def _vector(language: Language, text: str) -> Array:
    return language.encoder.encode(text)


@lru_cache(64)  # Several stages of a turn ask about the same text.
def _classify(classifier: MoveClassifier, language: Language, text: str, pending: bool) -> MoveGuess:
    return classifier.classify(begin_analysis(language, text)(), pending)
