"""Say why a turn was missed, and what would mend it."""

from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.payloads import read_payload
from threadline.training.replay.run import ReplayedTurn

SURE_ALONE = 0.5
AFTER_A_MISS = "It leans on the turn before, which was missed too. Mend that one first."


def cause(agent: Agent, replayed: ReplayedTurn, previous: ReplayedTurn | None) -> str:
    """For a turn that was missed."""
    if replayed.reply_missed:
        return _of_the_reply(agent, replayed, previous)
    return _of_the_destination(agent, replayed, previous)


def _of_the_reply(agent: Agent, replayed: ReplayedTurn, previous: ReplayedTurn | None) -> str:
    logged = replayed.logged
    if not logged.says:
        return "Nothing answers this, and the bot answered. Write an answer for it, or raise the bot's caution."
    holders = [d.id for d in agent.destinations.values() if any(logged.is_answered_by(a.text) for a in d.answers)]
    if not holders:
        return "No answer's text has these words. Unless a handler says them, mend the label or write the answer."
    if logged.needs_context and previous and previous.missed:
        return AFTER_A_MISS
    remedy = "Add messages like this one to that answer's examples."
    if replayed.subject in holders:
        return f"The subject was right, but the answer with these words was not given. {remedy}"
    return f"These words are in an answer of {holders[0]}. {remedy}"


def _of_the_destination(agent: Agent, replayed: ReplayedTurn, previous: ReplayedTurn | None) -> str:
    logged, turn = replayed.logged, replayed.turn
    if not any(map(logged.accepts, (OUT_OF_SCOPE, *agent.destinations))):
        return "Its label names no loaded destination. Mend the label, or load its pack."
    wanted = next((candidate for candidate in turn.ranking if logged.accepts(candidate.destination)), None)
    standing = f"The expected destination had {wanted.probability:.0%}." if wanted else ""
    if logged.accepts(OUT_OF_SCOPE):
        return f"It was taken to be about {replayed.subject}. Add such messages to out_of_scope.yaml."
    offered = filter(None, (read_payload(agent, button.payload) for button in turn.buttons))
    if replayed.clarified and any(logged.accepts(choice.destination) for choice in offered):
        return f"The bot asked, and the right choice was among those offered, though not first. {standing}"
    if wanted and turn.topics and wanted.alone >= SURE_ALONE:
        return f"By itself the message goes to the right place ({wanted.alone:.0%}), but the context drew it away."
    if logged.needs_context or logged.shift is False:
        if previous and previous.missed:
            return AFTER_A_MISS
        if turn.shift is not False:
            return f"A follow-up was taken for a new topic. {standing} Such wordings belong under follow_ups."
    if logged.shift and turn.shift is False:
        return f"A new topic was taken for a follow-up. {standing}"
    if replayed.subject == OUT_OF_SCOPE:
        return f"No destination came close enough. {standing} Add examples like this message."
    standing = standing or f"The expected destination was not among the first {len(turn.ranking)}."
    return f"The message is more like the examples of {replayed.subject}. {standing} Add examples like it."
