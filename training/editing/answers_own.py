"""Write changes to a subject whose file is the pack's own."""

from collections.abc import Sequence
from typing import Any

from threadline.training.editing.content import Answer, Subject
from threadline.training.editing.yaml_editing import Values, editing, listed, put, put_texts, spelt

Slot = tuple[Any, Any]  # a mapping and a key, or a list and a position


def set_subject(subject: Subject, title: str, examples: Sequence[str]) -> None:
    with editing(subject.path) as values:
        if title != subject.title:
            put(values, "title", title)
        put_texts(values, "examples", examples)


def set_answer(subject: Subject, answer: Answer, text: str, examples: Sequence[str], follow_ups: Sequence[str]) -> None:
    with editing(subject.path) as values:
        holder, key = _slots(values)[answer.position]
        own = holder[key] if isinstance(holder[key], dict) else {"text": holder[key]}
        if text != answer.entry.text:
            put(own, "text", text)
        put_texts(own, "examples", examples)
        put_texts(own, "follow_ups", follow_ups)
        if len(own) == 1 and isinstance(holder[key], str):
            holder[key] = own["text"]
        else:
            holder[key] = [own] if holder is values else own  # Right under `answers`, keys are types.


def add_answer(subject: Subject, entry: Values) -> None:
    with editing(subject.path) as values:
        answers = values[spelt(values, "answers")]
        holder, key = (answers, "any") if isinstance(answers, dict) else (values, "answers")
        put(holder, key, [*listed(holder, key), entry])


def remove_answer(subject: Subject, answer: Answer) -> None:
    with editing(subject.path) as values:
        holder, key = _slots(values)[answer.position]
        del holder[key]
        if isinstance(answers := values[spelt(values, "answers")], dict):
            for kind in [kind for kind, some in answers.items() if some is holder and not some]:
                del answers[kind]


def unlink(subject: Subject, names: set[str]) -> None:
    """Take out its buttons that lead to these subjects, and its following of them."""
    with editing(subject.path) as values:
        put_texts(values, "follows", [name for name in listed(values, "follows") if name.strip() not in names])
        for answer in (holder[key] for holder, key in _slots(values) if isinstance(holder[key], dict)):
            buttons = listed(answer, "buttons")
            kept = [button for button in buttons if leads_to(_payload(button)) not in names]
            if kept != buttons:
                put(answer, "buttons", kept)


def leads_to(payload: str) -> str:
    """The subject that a button names, if any."""
    return payload[1:].partition("{")[0].strip() if payload.startswith("/") else ""


def _payload(button: Any) -> str:
    return button.get(spelt(button, "payload"), "") if isinstance(button, dict) else button


def _slots(values: Values) -> list[Slot]:
    """Where each answer stands, in the loader's order."""
    answers = values[spelt(values, "answers")]
    groups: list[Slot] = [(values, spelt(values, "answers"))]
    if isinstance(answers, dict):
        kinds = [kind.upper() for kind in answers]
        groups = [(answers, kind) for kind in sorted(answers, key=lambda kind: kinds.index(kind.upper()))]
    slots: list[Slot] = []
    for holder, key in groups:
        some = holder[key]
        slots += [(some, i) for i in range(len(some))] if isinstance(some, list) else [(holder, key)]
    return [(holder, key) for holder, key in slots if holder[key]]
