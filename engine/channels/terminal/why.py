"""Tell in plain terms how a reply was reached."""

from threadline.engine.types.turn import Turn

ACTIONS = {
    "answer": "I answered from {title} ({id}), {sure:.0%} sure of the reply.",
    "ask": "I took it to {title} ({id}), {sure:.0%} sure, and needed a detail.",
    "clarify": "I offered choices, as my best reply, from {title} ({id}), was only {sure:.0%} likely to be right.",
    "decline": "I declined, as nothing that I know fitted well enough.",
    "handoff": "I turned to a person.",
}
BASES = {
    "example": "That is one of the author's own examples, for {title} ({id}).",
    "recovery": "My last reply had not helped, so I left it out.",
    "claim": "The pack's own code recognised the message, and took it to {title} ({id}).",
    "pick": "You picked from what I had offered.",
    "steering": "That steered what was under way, so there was no reply to choose.",
}
INHERITED = {"destination": "the topic", "answer_type": "the kind of answer", "focus": "the item in focus"}
MEASURES = {"path": "path", "wup": "Wu-Palmer", "lin": "Lin"}
WORDS_SHOWN = 6


def explain(turn: Turn) -> list[tuple[str, str]]:
    """Headings, each with its text."""
    title = next((c.title for c in turn.ranking if c.destination == turn.destination), turn.destination)
    ranking = [f"{c.probability:4.0%}  {c.title} ({c.alone:.0%} by the message alone)" for c in turn.ranking[:3]]
    weights = sorted(turn.word_weights.items(), key=lambda item: -item[1])[:WORDS_SHOWN]
    decision = BASES.get(turn.basis, ACTIONS[turn.action])
    return [
        ("Decision", decision.format(title=title, id=turn.destination, sure=turn.reply_confidence or turn.confidence)),
        ("Replies", _replies(turn)),
        ("Topic shift", _shift(turn)),
        ("Answer type", _answer_type(turn)),
        ("Routing", "\n".join(ranking)),
        ("Learned word weights", ", ".join(f"{word} {weight:.2f}" for word, weight in weights) or "No word had one."),
        ("Carried over", ", ".join(INHERITED.get(name, name) for name in turn.inherited) or "nothing"),
        ("Time", f"{sum(turn.milliseconds.values()):.1f} ms"),
    ]


def _replies(turn: Turn) -> str:
    if turn.basis != "ranking":
        return "None competed."
    lines = [f"{reply.probability:4.0%}  {reply.title}" for reply in turn.candidates]
    return "\n".join([*lines, f"{max(1 - sum(reply.probability for reply in turn.candidates), 0):4.0%}  None of these"])


def _shift(turn: Turn) -> str:
    if turn.shift_probability is None:
        return "It did not come into this turn." if turn.topics else "There was no topic yet."
    verdict = {None: "Small talk, so the topic stays", True: "A new topic", False: "A follow-up"}[turn.shift]
    lines = [f"{verdict} ({turn.shift_probability:.0%} likely a shift)."]
    for part in ("noun", "verb"):
        values = ", ".join(
            f"{name} {turn.shift_features.get(f'{key}_{part}', 0):.2f}" for key, name in MEASURES.items()
        )
        lines.append(f"WordNet similarity of its {part}s to recent questions, with decay: {values}")
    lines.append("Topics before it: " + ", ".join(f"{topic.title} {topic.weight:.2f}" for topic in turn.topics))
    return "\n".join(lines)


def _answer_type(turn: Turn) -> str:
    features = dict(turn.answer_type_features)
    bayes, _ = features.pop("naive_bayes", ""), features.pop("alone", "")
    named = ", ".join(f"{name.replace('_', ' ')} '{value}'" for name, value in features.items() if value != "none")
    origin = ", as in the question before" if "answer_type" in turn.inherited else ""
    return f"{turn.answer_type}{origin}.\nNaive Bayes alone says {bayes}, from: {named or 'no features'}"
