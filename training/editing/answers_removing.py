"""Remove answers and subjects, with whatever leads only to them, and put inherited ones back."""

from dataclasses import dataclass
from pathlib import Path

from threadline.knowledge.examples import EXAMPLES
from threadline.knowledge.overrides import answers_of, key_of, position_of
from threadline.training.editing import answers_inherited as inherited
from threadline.training.editing import answers_own as own
from threadline.training.editing.answers import current, current_subject
from threadline.training.editing.answers_taught import keep_taught
from threadline.training.editing.changes import ConflictError
from threadline.training.editing.content import Content, Subject, read, title_of
from threadline.training.editing.own import EditError
from threadline.training.editing.yaml_editing import editing, listed, put_texts


@dataclass(frozen=True)
class Removed:
    """Something inherited that the pack leaves out."""

    subject: str
    key: str  # of one answer, or else empty for the whole subject
    title: str
    question: str
    text: str


def remove(folder: Path, subject: str, key: str, version: str | None = None) -> None:
    """A subject goes with its last answer."""
    content = read(folder)
    answer, found = current(content, subject, key, version), content.subjects[subject]
    if answer.alone:
        remove_subject(folder, subject)
        return
    if found.origin == "inherited":
        inherited.remove_answer(content, answer)
    else:
        own.remove_answer(found, answer)
    keep_taught(content, found, {}, removed=answer.position)
    _stop_suggesting(content, answer.asked)


def remove_subject(folder: Path, name: str, version: str | None = None) -> None:
    content = read(folder)
    going = [current_subject(content, name, version), *followers(content, name)]
    if len(going) == len(content.subjects):
        raise EditError("A bot needs at least one answer. Add another before you remove this one.")
    names = {text for subject in going for text in (subject.name, f"{content.pack.name}/{subject.name}")}
    for subject in content.subjects.values():
        if subject.origin != "inherited" and subject.name not in names and names & _links(subject):
            own.unlink(subject, names)
    for subject in going:
        _take_out(content, subject)
    _stop_suggesting(content, tuple(text for s in going for a in s.answers for text in (*s.asked, *a.asked)))


def followers(content: Content, name: str) -> list[Subject]:
    """The subjects that can be reached only after this one."""
    going, prefix = {name}, f"{content.pack.name}/"
    following = [subject for subject in content.subjects.values() if subject.entry.follows]
    while more := {
        s.name for s in following if s.name not in going and {n.removeprefix(prefix) for n in s.entry.follows} <= going
    }:
        going |= more
    return [subject for subject in following if subject.name in going - {name}]


def removed(content: Content) -> list[Removed]:
    found = []
    for name, (_, entry) in content.base.destinations.items():
        answers, subject = answers_of(entry), content.subjects.get(name)
        if subject is None:
            found.append(Removed(name, "", title_of(name, entry), "", answers[0].text))
        elif subject.origin == "inherited":
            for position in inherited.removed_positions(content, name):
                question, text = "".join(answers[position].examples[:1]), answers[position].text
                found.append(Removed(name, key_of(answers, position), subject.title, question, text))
    return found


def restore(folder: Path, subject: str, key: str = "") -> None:
    """Put back one of those that `removed` lists."""
    content = read(folder)
    if not any((one.subject, one.key) == (subject, key) for one in removed(content)):
        raise ConflictError("That has been put back already.")
    if key:
        position = position_of(inherited.inherited_answers(content, subject), key)
        assert position is not None
        inherited.restore_answer(content, subject, position)
        return
    with editing(content.folder / "pack.yaml") as values:
        names = (subject, f"{content.base.name}/{subject}")
        put_texts(values, "drop", [name for name in listed(values, "drop") if name.strip() not in names])


def _take_out(content: Content, subject: Subject) -> None:
    if subject.origin != "inherited":
        subject.path.unlink()
    elif taught := [text for one in subject.taught if not one.follow_ups for text in one.texts]:
        # examples.yaml may not name a dropped subject. Here they wait for it to be put back.
        inherited.set_subject(content, subject, subject.title, [*subject.entry.examples, *taught])
    with editing(content.folder / EXAMPLES) as values:
        for one in subject.taught:
            del values[one.key]
    if subject.name in content.base.destinations:  # Also where it replaced an inherited one, which must not return.
        with editing(content.folder / "pack.yaml") as values:
            put_texts(values, "drop", list(dict.fromkeys([*listed(values, "drop"), subject.name])))


def _links(subject: Subject) -> set[str]:
    buttons = (button for answer in subject.answers for button in answer.entry.buttons)
    return {*subject.entry.follows, *(own.leads_to(button.payload or button.title) for button in buttons)}


def _stop_suggesting(content: Content, questions: tuple[str, ...]) -> None:
    def plain(text: str) -> str:
        return " ".join(text.casefold().rstrip("?. \n").split())

    gone = set(map(plain, questions))
    with editing(content.folder / "pack.yaml") as values:
        put_texts(values, "suggestions", [text for text in listed(values, "suggestions") if plain(text) not in gone])
