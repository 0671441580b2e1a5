"""What staff can decide about a group, each as an edit of the pack, and the mark that this leaves in the inbox."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from threadline.engine.language.english.phrases import is_question
from threadline.engine.storage.database import Database
from threadline.engine.types.knowledge import Knowledge
from threadline.knowledge.loader import join
from threadline.training.check.examples import gist
from threadline.training.console.inbox.tables import connected, entries
from threadline.training.editing import answers
from threadline.training.editing.own import EditError, OwnPack
from threadline.training.editing.typed import quoted
from threadline.training.review.pack_editor import PackEditor, editable


@dataclass(frozen=True)
class Lesson:
    """A wording as staff have left it."""

    text: str
    follows: str = ""  # the destination after which alone it means this


def teach(own: OwnPack, label: str, answer_id: str, lessons: Sequence[Lesson], folder: Path) -> None:
    editor, knowledge = _opened(own, folder)
    destination = knowledge.destinations.get(label)
    if not destination or (position := destination.position(answer_id)) is None:
        raise EditError("That answer has just been changed or removed. Please choose again.")
    _must_stand_alone(knowledge, [lesson for lesson in lessons if lesson.follows != label])
    answer = destination.answers[position]
    alone = _new([one.text for one in lessons if not one.follows], destination.questions_for(position))
    following = _new([one.text for one in lessons if one.follows], answer.follow_ups)
    _must_be_untaught(own.knowledge(folder), alone, but=destination.examples)
    if alone and len(destination.answers) == 1:
        editor.add_examples(label, alone)
    elif alone:
        editor.add_to_answer(label, answer_id, alone, follow_ups=False)
    if following:
        editor.add_to_answer(label, answer_id, following, follow_ups=True)


def write_answer(own: OwnPack, text: str, lessons: Sequence[Lesson], folder: Path) -> None:
    """As a subject of its own, or where the wordings are follow-ups, in the subject that they follow."""
    knowledge, content = own.knowledge(folder), answers.read(folder)
    subjects = {f"{content.pack.name}/{name}": name for name in content.subjects}
    label = next((lesson.follows for lesson in lessons if lesson.follows in subjects), "")
    _must_stand_alone(knowledge, [lesson for lesson in lessons if lesson.follows != label])
    alone = _new([one.text for one in lessons if not one.follows], ())
    following = _new([one.text for one in lessons if one.follows], ())
    _must_be_untaught(knowledge, alone)
    wording = answers.Wording(_as_title(alone[0]) if alone else "", text, alone[1:], following)
    answers.add(folder, wording, subjects.get(label, ""))


def rule_out(own: OwnPack, lessons: Sequence[Lesson], folder: Path) -> None:
    editor, knowledge = _opened(own, folder)
    _must_stand_alone(knowledge, lessons)
    if wordings := _new([lesson.text for lesson in lessons], knowledge.out_of_scope):
        _must_be_untaught(own.knowledge(folder), wordings)
        editor.mark_out_of_scope(wordings)


def dismiss(own: OwnPack, marks: Sequence[str], folder: Path) -> None:
    _opened(own, folder)[0].ignore(marks)


def clear(database: Database, marks: Sequence[str], settled_by: str) -> None:
    """Hide these wordings' messages so far, for as long as the pack holds `settled_by`. An undo brings them back."""
    with connected(database, writing=True) as connection:
        change = entries.update().where(entries.c.mark.in_(marks))
        connection.execute(change.values(settled_by=settled_by, settled_at=time.time()))


def _opened(own: OwnPack, folder: Path) -> tuple[PackEditor, Knowledge]:
    """An editor that writes nowhere but in the folder."""
    packs = own.read(folder)
    others = [pack.name for pack in editable(packs) if pack.folders[-1] != folder]
    return PackEditor([pack for pack in packs if pack.name not in others]), join(packs)


def _as_title(question: str) -> str:
    """Other visitors are shown it, so "can i come in" becomes "Can I come in?"."""
    text = re.sub(r"(?<!\S)i(?![\w.-])", "I", question)
    opening = text if any(map(str.isupper, text.split()[0])) else text[:1].upper() + text[1:]  # "eBooks" stays.
    return opening + "?" * (is_question(text) and text[-1].isalnum())


def _new(texts: Sequence[str], known: Sequence[str]) -> list[str]:
    seen, found = set(map(gist, known)), dict[str, str]()
    for text in texts:
        found.setdefault(gist(text), text)
    return [text for plain, text in found.items() if plain not in seen]


def _must_stand_alone(knowledge: Knowledge, lessons: Sequence[Lesson]) -> None:
    for lesson in (lesson for lesson in lessons if lesson.follows):
        subject = knowledge.destinations.get(lesson.follows)
        about = f" on {quoted(subject.title)}" if subject else ""
        raise EditError(
            f"“{lesson.text}” is a follow-up{about}, so it can only lead to an answer on that subject. "
            "Reword it as a whole question, or untick “Only as a follow-up”."
        )


def _must_be_untaught(knowledge: Knowledge, texts: Sequence[str], but: Sequence[str] = ()) -> None:
    """A wording that stood in two places would get neither reply reliably."""
    wanted = {gist(text): text for text in _new(texts, but)}
    for destination in (one for one in knowledge.destinations.values() if not one.follows):
        for plain in wanted.keys() & map(gist, destination.all_examples):
            raise EditError(
                f"“{wanted[plain]}” already leads to an answer on {quoted(destination.title)}. "
                "Change that answer or take the wording from it, under Answers, or untick it here."
            )
    for plain in wanted.keys() & map(gist, knowledge.out_of_scope):
        raise EditError(f"“{wanted[plain]}” is marked as out of scope. Reword it, or untick it.")
