"""Find the separate requests in a message."""

from dataclasses import replace
from itertools import accumulate, pairwise

from threadline.engine.classifiers.router import OUT_OF_SCOPE, VAGUE
from threadline.engine.conversation.analyser import Analyser
from threadline.engine.conversation.interpret.controls import settles
from threadline.engine.conversation.understand import Evidence, Part, understand
from threadline.engine.conversation.wishes import guess_move
from threadline.engine.language.analyses import opening
from threadline.engine.language.english import phrases, sentences
from threadline.engine.language.english.clauses import are_follow_ups, is_joint, seams
from threadline.engine.language.english.negation import WH_WORDS
from threadline.engine.language.english.secrets import Message
from threadline.engine.language.english.words import words
from threadline.engine.types.knowledge import EMERGENCY
from threadline.engine.types.state import State

MOST_PARTS = 5
MOST_TAKEN = 600  # characters, after which no further part is taken: a long part costs several usual turns
LONGEST_ANSWER = 100  # characters, of one that is followed by a request
TELLING_WORDS = 24  # at the start of a clause, which show whether it asks
MOST_SEAMS = 4  # that are tried for a message of two parts
MOST_PIECES = 12  # that are looked at for one of more
LONGEST = 300  # characters. A longer message tells a story round one question, unless it has three question marks.
SURE_FROM = 0.7
REQUEST_FROM = 0.55
RIVAL_FROM = 0.03  # for a second subject, in the message as a whole
OWN_EXAMPLE_FROM = 0.93  # An author's entry may itself be several questions.
NAME_WORDS, SUBJECT_WORDS = 4, 2


def split(analyser: Analyser, message: Message, state: State, now: float) -> list[Part]:
    """The parts to take one after the other. Only a message with the shape of several costs any more than one."""
    whole, text = Part(message, now), message.text
    if text.startswith("/") or not seams(text) or (len(text) > LONGEST and text.count("?") < 3):
        return [whole]
    evidence = understand(analyser, whole, state)
    if evidence.verdict.destination == EMERGENCY:
        return [whole]
    texts = (
        _answer_and_request(analyser, evidence)
        or _many_requests(analyser, evidence)
        or _two_requests(analyser, evidence)
    )
    if not texts:
        return [whole]
    taken = 1 + sum(length <= MOST_TAKEN for length in accumulate(map(len, texts[: MOST_PARTS - 1])))
    among = taken * (2 if len(text) > MOST_TAKEN else 1)
    parts = [
        Part(replace(message, text=own), now, first=not place, among=among, main_subject=evidence.verdict.destination)
        for place, own in enumerate(texts[:taken])
    ]
    return [*parts[:-1], replace(parts[-1], left_over=len(texts[taken:]))]


def _answer_and_request(analyser: Analyser, whole: Evidence) -> list[str]:
    """As in "yes, and when do you close?" or "never mind, my wifi is down"."""
    text = whole.part.text
    if not whole.state.handlers.tasks or phrases.says(phrases.CANCEL, text):
        return []
    for seam in seams(text)[:MOST_SEAMS]:
        first, rest = text[: seam.start()], text[seam.end() :]
        if len(first) > LONGEST_ANSWER:
            break
        gives_up = phrases.says(phrases.CANCEL, first) and len(words(rest)) > 1
        if gives_up or ((is_joint(seam[0]) or phrases.is_question(rest)) and _asks(analyser, rest)):
            answer = understand(analyser, whole.part.saying(first), whole.state)
            if settles(analyser.agent, answer, rest):
                return [first, rest]
    return []


def _many_requests(analyser: Analyser, whole: Evidence) -> list[str]:
    """Three or more. A statement goes with the request before it, or with the first."""
    text, cuts = whole.part.text, seams(whole.part.text)[:MOST_PIECES]
    if len(cuts) < 2 or whole.routing.nearest.max() >= OWN_EXAMPLE_FROM:
        return []
    starts, ends = [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(text)]
    pieces = [text[start:end] for start, end in zip(starts, ends, strict=True)]
    asking = [place for place, piece in enumerate(pieces) if _asks(analyser, piece)]
    if len(asking) >= 3:
        return [text[starts[first] : ends[after - 1]] for first, after in pairwise([0, *asking[1:], len(pieces)])]
    # "How much are printing, scanning and binding?" asks the same of each subject.
    if asking != [0] or any(len(words(piece)) > NAME_WORDS for piece in pieces[1:]) or not is_joint(cuts[-1][0]):
        return []
    subjects = {_sure_of(analyser, piece) for piece in pieces}
    are_many = len(subjects & analyser.agent.destinations.keys() - analyser.agent.small_talk) == len(pieces)
    return [pieces[0], *(sentences.AND_ALSO.format(subject=piece) for piece in pieces[1:])] if are_many else []


def _two_requests(analyser: Analyser, whole: Evidence) -> list[str]:
    text = whole.part.text
    for seam in seams(text)[:MOST_SEAMS]:
        if texts := _two_at(analyser, whole, text[: seam.start()], seam[0], text[seam.end() :]):
            return texts
    return []


def _two_at(analyser: Analyser, whole: Evidence, first: str, seam: str, second: str) -> list[str]:
    """Asking whether a clause asks may cost a run of the encoder, so that comes last in each condition."""
    joint, torn = is_joint(seam), _is_torn(analyser, whole)
    # A statement is mostly the background to the request after it, unless the router is torn between the two.
    may_state = joint and (torn or "also" in words(seam))
    must_ask = [second] if may_state else sorted((first, second), key=len)
    if all(_asks(analyser, clause) for clause in must_ask):
        follows_up = whole.history and whole.verdict.action == "answer" and are_follow_ups(first, second)
        return [first, second] if follows_up or _are_two(analyser, whole, first, second) else []
    is_name = len(words(second)) <= (SUBJECT_WORDS if "&" in seam else NAME_WORDS)  # "&" may stand in a title.
    if joint and torn and is_name and _asks(analyser, first) and _are_two(analyser, whole, first, second):
        return [first, sentences.AND_ALSO.format(subject=second)]  # a follow-up, which asks the same again
    return []


def _asks(analyser: Analyser, clause: str) -> bool:
    """Whether a clause is a question or a request."""
    if _is_question(analyser, clause):
        return True
    return len(words(clause)) > 1 and _chance(analyser, clause, "request") >= REQUEST_FROM


def _is_question(analyser: Analyser, clause: str) -> bool:
    if phrases.is_question(clause):
        return True
    said = words(clause)
    opens_as_one = len(said) > 2 and said[0] in WH_WORDS
    return opens_as_one and _chance(analyser, clause, "question") >= SURE_FROM


def _chance(analyser: Analyser, clause: str, move: str) -> float:
    return guess_move(analyser.agent, opening(clause, TELLING_WORDS), pending=False).of(move)


def _is_torn(analyser: Analyser, whole: Evidence) -> bool:
    return sum(p >= RIVAL_FROM and label in analyser.agent.destinations for label, p in whole.ranking.items()) > 1


def _are_two(analyser: Analyser, whole: Evidence, first: str, second: str) -> bool:
    agent, one = analyser.agent, _sure_of(analyser, first)
    if one not in agent.destinations or one in agent.small_talk:
        return False
    other, verdict = _sure_of(analyser, second), whole.verdict
    if phrases.is_question(second) and other in (one, VAGUE):
        return verdict.destination == one
    if other in (None, OUT_OF_SCOPE):  # It may have no answer, which the user is then to be told.
        stands_alone = (
            _is_question(analyser, second) and len(words(second)) > NAME_WORDS and not phrases.refers_back(second)
        )
        return stands_alone and _probability(analyser, second, one) < RIVAL_FROM
    fits = verdict.action != "answer" or verdict.destination in (one, other)
    is_subject = other in agent.destinations and (other == agent.human or other not in agent.small_talk)
    return fits and other != one and is_subject


def _probability(analyser: Analyser, text: str, label: str) -> float:
    agent = analyser.agent
    return float(analyser.analyse(agent.read(text)).routing.probabilities[agent.router.position[label]])


def _sure_of(analyser: Analyser, text: str) -> str | None:
    agent = analyser.agent
    probabilities = analyser.analyse(agent.read(text)).routing.probabilities
    return agent.router.labels[probabilities.argmax()] if probabilities.max() >= SURE_FROM else None
