"""The words in which an answer is given, and its name as a choice."""

import textwrap
from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.classifiers.passages import passages, quote
from threadline.engine.classifiers.reader_input import Offered
from threadline.engine.classifiers.reply_index import Match
from threadline.engine.conversation.agent import Agent
from threadline.engine.language.english import sentences
from threadline.engine.language.english.questions import as_question, names_in
from threadline.engine.types.knowledge import ANY, Answer, Destination

WHOLE_SECTION_WORDS, SECTION_QUOTE_WORDS = 130, 100  # A document's longer section is quoted in part.
WHOLE_ANSWER_WORDS, ANSWER_QUOTE_WORDS = 220, 140  # So is a longer answer, where a detail of it is asked for.
FOLLOW_UP_QUOTE_WORDS = 65  # of the answer that was just given
OWN_QUESTION_FROM = 0.5  # cosine with the answer's question, below which a message asks for something within it
PASSAGES_READ, UNREAD = 4, -8.0
CLOSE_PASSAGE = 1.5  # log-odds below the best, down to which a follow-up gets a passage too
TWO_ANSWERS_WORDS = 65
SHARING_A_HANDLER = 3  # More answers than this make the handler the subject's own.
TITLE_LENGTH, GIST_LENGTH = 110, 70


class Worded(NamedTuple):
    text: str
    share: float  # of the answer's words


def worded(agent: Agent, match: Match, number: int, just_given: bool = False) -> Worded:
    """An answer whole, or the part of a long one that fits the message."""
    destination, answer = agent.place(number)
    length, text = len(answer.text.split()), answer.text
    asks_detail = match.answers["example"][number] < max(match.answers["passage"][number], OWN_QUESTION_FROM)
    most_words = length
    if follows_up := just_given and asks_detail:
        most_words = FOLLOW_UP_QUOTE_WORDS
    elif destination.source and length > WHOLE_SECTION_WORDS:
        most_words = SECTION_QUOTE_WORDS
    elif length > WHOLE_ANSWER_WORDS and asks_detail:
        most_words = ANSWER_QUOTE_WORDS
    is_cut = answer.type == ANY and not answer.interactive and (length > most_words or follows_up)
    if is_cut and len(merits := agent.model.replies.merits(match, number, text)):
        merits = _read(agent, match, number, merits)
        text = quote(text, merits, most_words, floor=merits.max() - CLOSE_PASSAGE if follows_up else -np.inf)
    return Worded(cited(destination, text), len(text.split()) / max(length, 1))


def _read(agent: Agent, match: Match, number: int, merits: Array) -> Array:
    """The reader's log-odds for the likeliest passages, each by itself. The others keep their order, below those."""
    destination, answer = agent.place(number)
    heading, parts = agent.model.replies.offered(match, number, destination).heading, passages(answer.text)
    read = merits + UNREAD
    best = (-merits).argsort()[:PASSAGES_READ].tolist()
    read[best] = merits[best] + agent.read_replies(match.query.asked, [Offered(heading, parts[i]) for i in best])
    return read


def cited(destination: Destination, text: str) -> str:
    """With the document that it comes from, if any."""
    return f"{text}\n{sentences.SOURCE.format(source=destination.source)}" if destination.source else text


def together(first: Answer, second: Answer) -> str | None:
    """Two of a destination's answers as one reply, where both are short and need nothing of the user."""
    text = f"{first.text} {second.text}"
    plain = not any(answer.type == ANY or answer.interactive or answer.unfilled for answer in (first, second))
    return text if plain and len(text.split()) <= TWO_ANSWERS_WORDS else None


def title_of(destination: Destination, answer: Answer) -> str:
    """A question that the answer answers, or else its subject and gist."""
    position = destination.position(answer.id) or 0
    only = len(destination.answers) == 1
    questions = destination.questions_for(position)
    if only and (not questions or destination.title in questions or destination.title.endswith("?")):
        return _shortened(destination.title, TITLE_LENGTH)
    if answer.handler and sum(other.handler == answer.handler for other in destination.answers) > SHARING_A_HANDLER:
        return _shortened(destination.title, TITLE_LENGTH)
    # An example that names one book, town or amount would mislead.
    named = names_in(f". {answer.text}")
    if general := next((text for text in questions if only or names_in(text) <= named), None):
        return _shortened(as_question(general), TITLE_LENGTH)
    return f"{_shortened(destination.title, GIST_LENGTH)}: {_shortened(answer.text, GIST_LENGTH)}"


def _shortened(text: str, length: int) -> str:
    if len(text) <= length and text.isprintable():
        return text
    return textwrap.shorten(text, length, placeholder="...") if " " in text[:length] else text[:length]
