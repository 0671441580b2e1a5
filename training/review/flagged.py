"""Find the messages worth a reviewer's time: those that got no answer, an unsure one, or one that was rejected."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from threadline.engine.classifiers.router import OUT_OF_SCOPE, VAGUE
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.payloads import PAYLOAD, read_payload
from threadline.engine.language.english.sentences import UNFILLED
from threadline.engine.language.english.words import keywords, words
from threadline.engine.language.redaction import redact
from threadline.training.check.examples import gist
from threadline.training.dialogues import Dialogue, LoggedTurn
from threadline.training.replay.run import Replayed, ReplayedTurn
from threadline.training.review.exchanges import Exchange, exchanges
from threadline.training.review.settled import Settled, fingerprint, in_context

DOUBTFUL_UNDER = 0.7  # confidence in the reply
HINT = 2.0  # what a label or the user's own pick counts for, beside the router's probabilities
OFFERED = 0.5  # what being the bot's first choice counts for
# Why a message is flagged.
REJECTED, NONE_OF_THESE, NO_FACT, WRONG = "reply rejected", "none of these", "unfilled fact", "wrong reply"
DECLINED, CLARIFIED, MISSED, DOUBTFUL = "declined", "clarified", "missed", "doubtful"
UNHELPFUL = "rated unhelpful"
BEYOND_EXAMPLES = (NO_FACT, REJECTED, NONE_OF_THESE, UNHELPFUL)  # These befall a wording that is taught, too.


class Target(NamedTuple):
    """What a message can be an example of."""

    destination: str
    answer: str | None = None  # its id; None for the destination as a whole


@dataclass
class Flagged:
    """One wording, with every time that it was sent."""

    text: str
    after: str  # what its user had said before, where it was taken for a follow-up
    follows: str = ""  # see `Exchange.follows`
    reply: str = ""  # that was rejected, or wrong
    reasons: Counter[str] = field(default_factory=Counter)
    leanings: defaultdict[Target, float] = field(default_factory=lambda: defaultdict(float))

    @property
    def count(self) -> int:
        return self.reasons.total()

    @property
    def mark(self) -> str:
        """Its fingerprint, in its context."""
        return in_context(fingerprint(self.text), self.follows)


class Flag(NamedTuple):
    reason: str
    reply: str = ""


def find_flagged(
    agent: Agent, dialogues: Sequence[Dialogue], replayed: Sequence[Replayed], settled: Settled
) -> list[Flagged]:
    """Commonest first. A message counts only if today's bot falls short on it too."""
    found: dict[str, Flagged] = {}
    for dialogue, played in zip(dialogues, replayed, strict=True):
        for exchange in exchanges(dialogue, played.turns):
            wording, follows = fingerprint(exchange.text), exchange.follows(agent)
            flag = flag_of(agent, exchange, settled.teaches(wording, follows))
            if not flag or is_dealt_with(settled, wording, follows, flag.reason):
                continue
            flagged = found.setdefault(in_context(wording, follows), Flagged(exchange.text, exchange.after, follows))
            flagged.reasons[flag.reason] += 1
            flagged.reply = flagged.reply or redact(flag.reply)
            for target, weight in leanings(agent, exchange, flag.reason):
                flagged.leanings[target] += weight
    return sorted(found.values(), key=lambda flagged: -flagged.count)


def is_dealt_with(settled: Settled, wording: str, follows: str, reason: str) -> bool:
    """An example is flagged only for what more examples would not mend: an unfilled fact, or its own answer."""
    return settled.ignores(wording, follows) or (reason not in BEYOND_EXAMPLES and settled.teaches(wording, follows))


def flag_of(agent: Agent, exchange: Exchange, taught: bool = False) -> Flag | None:
    """How the bot fell short in an exchange, if it did."""
    message = exchange.message
    if not message.turn.ranking or not _is_wording(message.turn.text):
        return None
    if any(UNFILLED in one.turn.reply for one in exchange.turns):
        return Flag(NO_FACT)
    if rejection := _rejection(exchange, taught):
        return rejection
    if _names_no_subject(exchange):
        return None
    if message.wrong:
        return Flag(WRONG, message.turn.reply)
    if _was_sure(exchange.logged_replies[0]) and not message.missed:
        return None
    reason = _shortfall(agent, message)
    return Flag(reason) if reason else None


def _is_wording(text: str) -> bool:
    return any(map(str.isalpha, words(text))) and not PAYLOAD.fullmatch(text)


def _rejection(exchange: Exchange, taught: bool) -> Flag | None:
    """The user turned down a reply or its choices, or rated it unhelpful, and the bot would still give it."""
    following = [*exchange.turns[1:], None]
    for one, then, logged in zip(exchange.turns, following, exchange.logged_replies, strict=True):
        turned_down = then and (then.turn.basis == "recovery" or (then.turn.basis == "pick" and then.declined))
        unhelpful = one.answered and _note(logged).get("helpful") is False
        if one.declined or not (turned_down or unhelpful):
            continue
        same_reply = logged and gist(redact(logged.text)) == gist(redact(one.turn.reply))
        same_destination = _note(logged).get("destination", one.turn.destination) == one.turn.destination
        if not same_reply and (taught or not same_destination):
            return None
        if one.clarified:
            return Flag(NONE_OF_THESE)
        return Flag(REJECTED if turned_down else UNHELPFUL, one.turn.reply)
    return None


def _names_no_subject(exchange: Exchange) -> bool:
    """Such a message would make a poor example."""
    turn, previous = exchange.message.turn, exchange.previous
    if previous and previous.turn.action == "ask":
        return True
    if previous and previous.declined and turn.shift is False and len(keywords(turn.text)) < 2:
        return True
    return turn.ranking[0].destination == VAGUE or (turn.action == "clarify" and not turn.buttons)


def _was_sure(logged: LoggedTurn | None) -> bool:
    """A detail that was redacted, such as a card number, fails only in replay."""
    note = _note(logged)
    confidence = note.get("reply_confidence", note.get("confidence"))
    taken = note.get("action") in ("answer", "ask", "handoff") and note.get("destination") != OUT_OF_SCOPE
    return taken and isinstance(confidence, int | float) and confidence >= DOUBTFUL_UNDER


def _note(logged: LoggedTurn | None) -> dict[str, Any]:
    """An exported reply notes how it went."""
    return logged.note if logged and isinstance(logged.note, dict) else {}


def _shortfall(agent: Agent, message: ReplayedTurn) -> str | None:
    logged, turn = message.logged, message.turn
    if message.declined:
        return None if logged.says == [] or logged.accepts(OUT_OF_SCOPE) else DECLINED
    if message.clarified:
        return CLARIFIED
    if message.missed:
        return MISSED
    if message.right or "destination" in turn.inherited or turn.destination in agent.small_talk:
        return None
    return DOUBTFUL if (turn.reply_confidence or 0) < DOUBTFUL_UNDER else None


def leanings(agent: Agent, exchange: Exchange, reason: str) -> Iterator[tuple[Target, float]]:
    """Where the bot, the labels and the user's own picks suggest that the message belongs."""
    logged, turn = exchange.message.logged, exchange.message.turn
    yield from ((Target(c.destination), c.probability) for c in turn.ranking if c.destination in agent.destinations)
    for named in filter(None, map(agent.knowledge.find, logged.destination)):
        yield Target(agent.stand_in(named.id)), HINT
    for destination in agent.destinations.values() if logged.says else ():
        for answer in destination.answers:
            if logged.is_answered_by(answer.text):
                yield _target(agent, destination.id, answer.id), 2 * HINT
    if reason == CLARIFIED:
        offered = filter(None, (read_payload(agent, button.payload) for button in turn.buttons))
        for place, choice in enumerate(offered, 1):
            yield _target(agent, choice.destination, choice.answer), OFFERED / place
    last = exchange.turns[-1]  # The user left it at that.
    if last.turn.basis == "pick" and last.answered and last.turn.destination in agent.destinations:
        pressed = read_payload(agent, last.turn.text)
        yield _target(agent, last.turn.destination, pressed.answer if pressed else None), HINT


def _target(agent: Agent, destination: str, answer: str | None) -> Target:
    """A destination with one answer is that answer."""
    return Target(destination, answer if len(agent.destinations[destination].answers) > 1 else None)
