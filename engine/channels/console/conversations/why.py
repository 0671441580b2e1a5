"""Why the bot gave a reply, for someone who knows the library and not the engine."""

from dataclasses import dataclass

from threadline.engine.storage import outcomes
from threadline.engine.types.turn import Turn

BASES = {
    "example": "The message is one of the example questions for “{title}”.",
    "subject": "The bot recognised the message as “{title}”, so no other reply was considered.",
    "recovery": "The visitor said that the last reply had not helped, so the bot left that one out and looked again.",
    "claim": "The bot has a rule for messages like this one, which led to “{title}”.",
    "pick": "The visitor chose “{title}”.",
    "steering": "The message went on with what was already under way, so there was no reply to choose.",
}
ACTIONS = {
    "answer": "The bot answered from “{title}”. It put the chance that {judged} was right at {sure:.0%}.",
    "ask": "The bot took this to be about “{title}”, and needed a detail before it could go on.",
    "clarify": "The bot was unsure, so it checked what was meant. Its best guess was “{title}”, at {sure:.0%}.",
    "decline": "The bot had no answer that fitted well enough, and said so.",
    "handoff": "The bot passed the conversation to staff.",
}
GAVE_UP = "The bot had failed to answer several times in a row, so it turned to a person."
KINDS = {
    "YESNO": "A yes or a no",
    "INSTRUCTION": "How to do something",
    "CHAT": "A friendly word",
    "PERSON": "A person",
    "REASON": "A reason",
    "DEFINITION": "What something is",
    "LOCATION": "A place",
    "ENTITY": "A thing",
    "DATE": "A day or a time",
    "MONEY": "An amount of money",
    "DISTANCE": "A distance",
    "PERIOD": "A length of time",
    "NUMERIC": "A number",
    "QUALITY": "What something is like",
}
SUBJECTS_SHOWN = 3


@dataclass(frozen=True)
class Why:
    decision: str
    considered: str  # a heading for the chances
    chances: list[tuple[str, float]]  # best first
    notes: list[tuple[str, str]]  # headings, each with its text


def explain(turn: Turn) -> Why:
    basis = outcomes.basis_of(turn.to_dict())
    if basis not in ("ranking", "recovery"):
        considered, chances = "", []
    elif turn.reply_confidence is None:  # The first release weighed subjects, and not replies.
        considered = "Subjects it considered"
        chances = [(ranked.title, ranked.probability) for ranked in turn.ranking[:SUBJECTS_SHOWN]]
    else:
        considered, chances = "Replies it considered", [(reply.title, reply.probability) for reply in turn.candidates]
        chances.append(("None of these" if chances else "No reply fits", max(1 - sum(p for _, p in chances), 0)))
    notes = [] if basis in ("steering", "pick") else [("Topic", _topic(turn)), ("Kind of answer sought", _kind(turn))]
    return Why(_decision(turn, basis), considered, chances, notes)


def _decision(turn: Turn, basis: str) -> str:
    title = next((ranked.title for ranked in turn.ranking if ranked.destination == turn.destination), "this subject")
    if turn.action == "handoff":
        gave_up = turn.destination == outcomes.NO_SUBJECT and basis != "steering"
        return GAVE_UP if gave_up else ACTIONS["handoff"]
    judged, sure = ("the subject", turn.confidence)
    if turn.reply_confidence is not None:
        judged, sure = ("this reply", turn.reply_confidence)
    sentences = [BASES.get(basis, ACTIONS[turn.action])]
    if turn.action in ("decline", "clarify") and basis not in ("ranking", "steering"):
        sentences = [*(sentences if basis == "recovery" else ()), ACTIONS[turn.action]]
    return " ".join(sentences).format(title=title, judged=judged, sure=sure)


def _topic(turn: Turn) -> str:
    if not turn.topics:
        return "Nothing had been asked before, so the message was read on its own."
    earlier = turn.topics[0].title
    if turn.shift is None:
        return f"The topic stayed as it was: “{earlier}”."
    topic = f"A new topic, after “{earlier}”." if turn.shift else f"A follow-up to “{earlier}”."
    if "destination" in turn.inherited:
        topic += " The message alone did not name its subject, so the bot took that from the conversation."
    if "focus" in turn.inherited:
        topic += " It was taken to mean the item last spoken of."
    return topic


def _kind(turn: Turn) -> str:
    kind = KINDS.get(turn.answer_type, "Not recorded")
    return f"{kind}, as in the question before." if "answer_type" in turn.inherited else f"{kind}."
