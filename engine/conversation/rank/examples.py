"""An author's own example always gets its answer."""

from threadline.engine.classifiers.reply_index import example_key
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.understand import Evidence
from threadline.engine.language.english.words import words

LEANING_WORDS = 3  # So short an example is also anyone's follow-up on another subject.
CURRENT_FROM = 0.5


def authored(agent: Agent, evidence: Evidence) -> list[tuple[str, int | None]]:
    """Where the message stands word for word: a destination, and an answer's position unless it is the whole's."""
    history, text, found = evidence.history, evidence.part.text, []
    current = history.topics[0].destination if history else ""
    if current and history.belief(current) >= CURRENT_FROM:
        found = agent.model.replies.authored(example_key(text, after=current))
    places = [
        (agent.router.labels[owner], at) for owner, at in found or agent.model.replies.authored(example_key(text))
    ]
    leans = current and evidence.leans > 0 and len(words(text)) <= LEANING_WORDS
    reachable = agent.followers.get(evidence.state.last_destination or "", [])
    return [
        (label, position if position >= 0 else None)
        for label, position in places
        if (label in reachable if agent.destinations[label].follows else label == current or not leans)
    ]
