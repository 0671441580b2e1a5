"""Write changes to an inherited subject as overrides: only how it differs from the pack that is extended."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from threadline.knowledge.overrides import (
    OVERRIDES,
    OVERRIDES_FORMAT,
    Override,
    OwnWords,
    answers_of,
    key_of,
    position_of,
)
from threadline.knowledge.schema import AnswerEntry
from threadline.training.editing.content import Answer, Content, Subject, title_of
from threadline.training.editing.yaml_editing import Values, editing, listed, part, put, put_texts

HEADING = "How this pack differs from the one that it extends. An answer is named by its opening words there."


def inherited_answers(content: Content, subject: str) -> list[AnswerEntry]:
    return answers_of(content.base.destinations[subject][1])


def removed_positions(content: Content, subject: str) -> list[int]:
    answers, keys = inherited_answers(content, subject), content.overrides.destinations.get(subject, Override()).removed
    return sorted({position for key in keys if (position := position_of(answers, key)) is not None})


def inherited_position(content: Content, answer: Answer) -> int | None:
    """Where it stands in the extended pack, unless it was added here."""
    if content.subjects[answer.subject].origin != "inherited" or _is_added(content, answer):
        return None
    removed = removed_positions(content, answer.subject)
    kept = [i for i in range(len(inherited_answers(content, answer.subject))) if i not in removed]
    # Added answers follow the inherited ones of their type, which need not be the last.
    earlier = content.subjects[answer.subject].answers[: answer.position]
    return kept[sum(not _is_added(content, other) for other in earlier)]


def original(content: Content, answer: Answer) -> AnswerEntry | None:
    """What it is inherited from."""
    position = inherited_position(content, answer)
    return None if position is None else inherited_answers(content, answer.subject)[position]


def set_subject(content: Content, subject: Subject, title: str, examples: Sequence[str]) -> None:
    entry = content.base.destinations[subject.name][1]
    with _override(content, subject.name) as override:
        put(override, "title", title if title != title_of(subject.name, entry) else "")
        put_texts(override, "examples", _new(examples, entry.examples))
        put_texts(override, "without", _new(entry.examples, examples))


def set_answer(content: Content, answer: Answer, text: str, examples: Sequence[str], follow_ups: Sequence[str]) -> None:
    position = inherited_position(content, answer)
    with _override(content, answer.subject) as override:
        if position is None:
            added, index = override["added"], _added_index(content, answer)
            own = added[index] = added[index] if isinstance(added[index], dict) else {}
            put(own, "text", text)
            put_texts(own, "examples", examples)
            put_texts(own, "follow_ups", follow_ups)
            return
        answers, changed = inherited_answers(content, answer.subject), part(override, "changed")
        base = answers[position]
        key = next((key for key in changed if position_of(answers, key) == position), key_of(answers, position))
        own = part(changed, key, bare="text")
        gone = _new(base.examples, examples)
        staying = _new(base.examples, gone)
        question = list(examples[:1]) if staying and _new(examples[:1], staying[:1]) else []
        put(own, "text", text if text != base.text else "")
        put(own, "question", "".join(question))
        put_texts(own, "examples", _new(examples, [*base.examples, *question]))
        put_texts(own, "follow_ups", _new(follow_ups, base.follow_ups))
        put_texts(own, "without", gone + _new(base.follow_ups, follow_ups))
        if not own:
            del changed[key]
        put(override, "changed", changed)


def add_answer(content: Content, subject: Subject, entry: Values) -> None:
    with _override(content, subject.name) as override:
        put(override, "added", [*listed(override, "added"), entry])


def remove_answer(content: Content, answer: Answer) -> None:
    position = inherited_position(content, answer)
    with _override(content, answer.subject) as override:
        if position is None:
            added = listed(override, "added")
            del added[_added_index(content, answer)]
            put(override, "added", added)
        else:
            key = key_of(inherited_answers(content, answer.subject), position)
            put(override, "removed", [*listed(override, "removed"), key])


def restore_answer(content: Content, subject: str, position: int) -> None:
    answers = inherited_answers(content, subject)
    with _override(content, subject) as override:
        put(override, "removed", [key for key in listed(override, "removed") if position_of(answers, key) != position])


@contextmanager
def _override(content: Content, subject: str) -> Iterator[Values]:
    """One that ends up empty is taken out, and so is a file that this leaves with nothing of anyone's."""
    path = content.folder / OVERRIDES
    with editing(path, HEADING) as values:
        values.setdefault("format", str(OVERRIDES_FORMAT))
        subjects = part(values, "destinations")
        yield part(subjects, subject)
        if not subjects[subject]:
            del subjects[subject]
        put(values, "destinations", subjects)
    if path.read_bytes().decode(errors="replace").split() == f"# {HEADING} format: {OVERRIDES_FORMAT}".split():
        path.unlink()


def _is_added(content: Content, answer: Answer) -> bool:
    entry = answer.entry
    return isinstance(entry, OwnWords) and entry.file == content.folder / OVERRIDES and not entry.was


def _added_index(content: Content, answer: Answer) -> int:
    return sum(_is_added(content, other) for other in content.subjects[answer.subject].answers[: answer.position])


def _new(texts: Sequence[str], known: Sequence[str]) -> list[str]:
    spaced = {" ".join(text.split()) for text in known}
    return [text for text in texts if " ".join(text.split()) not in spaced]
