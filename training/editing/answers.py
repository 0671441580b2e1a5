"""Add and change a pack's answers. Each function works on the pack's folder; answers_removing.py takes them away."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from threadline.engine.language.english.words import words
from threadline.knowledge.sources import read_sources
from threadline.knowledge.writer import slug
from threadline.training.editing import answers_inherited as inherited
from threadline.training.editing import answers_own as own
from threadline.training.editing.answers_search import search
from threadline.training.editing.answers_taught import keep_taught
from threadline.training.editing.changes import ConflictError
from threadline.training.editing.content import Answer, Content, Subject, read
from threadline.training.editing.typed import TypingError, line, lines, paragraphs, tidied, to_file
from threadline.training.editing.yaml_editing import editing

__all__ = ["Answer", "Content", "Wording", "add", "change", "change_subject", "read", "search"]

GONE = "That answer has been reworded or removed since this page was opened, so nothing was changed."
CHANGED = "This has been changed since the page was opened, so nothing was saved."


@dataclass(frozen=True)
class Wording:
    """An answer as staff type it."""

    question: str
    text: str
    asked: Sequence[str] = ()  # other ways of asking
    follow_ups: Sequence[str] = ()


def wording_of(content: Content, answer: Answer) -> Wording:
    asked = answer.asked if answer.alone else answer.asked[1:]
    return Wording(answer.question, content.in_form(answer), asked, answer.follow_ups)


def current(content: Content, subject: str, key: str, version: str | None = None) -> Answer:
    """A ConflictError if it is gone, or is not as it was at `version`."""
    answer = content.find(subject, key)
    if answer is None or version not in (None, answer.version):
        raise ConflictError(CHANGED if answer else GONE)
    return answer


def current_subject(content: Content, name: str, version: str | None = None) -> Subject:
    if name not in content.subjects:
        raise ConflictError("That subject has been removed since this page was opened, so nothing was changed.")
    if version not in (None, content.subjects[name].version):
        raise ConflictError(CHANGED)
    return content.subjects[name]


def add(folder: Path, wording: Wording, subject: str = "") -> Answer:
    """To a subject, or else as a new subject with the question for its title. A follow-up needs no question."""
    content = read(folder)
    question, text = line(wording.question, "The question"), _text(content, wording.text)
    if not words(question) and not (subject and lines(wording.follow_ups)):
        raise TypingError("Type the question that this answers, as a visitor might ask it.")
    asked, follow_ups = lines([question, *wording.asked]), lines(wording.follow_ups)
    if subject:
        found = current_subject(content, subject)
        parts = {"text": text, "examples": asked, "follow_ups": follow_ups}
        entry = {key: value for key, value in parts.items() if value}
        if found.origin == "inherited":
            inherited.add_answer(content, found, entry)
        else:
            own.add_answer(found, entry)
    else:
        subject = _free_name(content, question)
        with editing(content.folder / "destinations" / f"{subject}.yaml") as values:
            answers = [{"text": text, "follow_ups": follow_ups}] if follow_ups else text
            values.update(title=question, examples=asked, answers=answers)
    return [answer for answer in read(folder).subjects[subject].answers if answer.entry.text == text][-1]


def change(folder: Path, subject: str, key: str, wording: Wording, version: str | None = None) -> Answer:
    """The answer as it then is. Where it is its subject's only one, the question is the subject's title."""
    content = read(folder)
    answer = current(content, subject, key, version)
    found, question = content.subjects[subject], line(wording.question, "The question")
    if answer.alone:
        asked = lines([*_reworded(answer, question), *wording.asked])
        _set_subject(content, found, question, _share(asked, found.entry.examples, answer.asked))
        examples = _share(asked, answer.entry.examples, asked)
    else:
        asked = lines([question, *wording.asked])
        examples = _share(asked, answer.entry.examples, answer.asked)
    follow_ups = lines(wording.follow_ups)
    written = _share(follow_ups, answer.entry.follow_ups, answer.follow_ups)
    text = _text(content, wording.text, answer)
    if found.origin == "inherited":
        inherited.set_answer(content, answer, text, examples, written)
    else:
        own.set_answer(found, answer, text, examples, written)
    kept = {(answer.position, False): asked, (answer.position, True): follow_ups}
    keep_taught(content, found, kept | ({(None, False): asked} if answer.alone else {}))
    return read(folder).subjects[subject].answers[answer.position]


def put_back(folder: Path, subject: str, key: str, version: str | None = None) -> Answer:
    """Give an inherited answer its inherited words again. Ways of asking that were added stay."""
    content = read(folder)
    answer = current(content, subject, key, version)
    if not (base := inherited.original(content, answer)):
        raise ConflictError(CHANGED)
    examples, follow_ups = base.examples + answer.entry.examples, base.follow_ups + answer.entry.follow_ups
    inherited.set_answer(content, answer, base.text, lines(examples), lines(follow_ups))
    keep_taught(content, content.subjects[subject], {})
    return read(folder).subjects[subject].answers[answer.position]


def change_subject(folder: Path, name: str, title: str, asked: Sequence[str], version: str | None = None) -> None:
    """`asked` are the ways of asking for the subject as a whole, which get its first answer."""
    content = read(folder)
    subject, asked = current_subject(content, name, version), lines(asked)
    _set_subject(content, subject, line(title, "The title"), _share(asked, subject.entry.examples, subject.asked))
    keep_taught(content, subject, {(None, False): asked})


def _set_subject(content: Content, subject: Subject, title: str, examples: Sequence[str]) -> None:
    if not title:
        raise TypingError("Type a question or a title. The bot shows it when it asks which subject was meant.")
    if subject.origin == "inherited":
        inherited.set_subject(content, subject, title, examples)
    else:
        own.set_subject(subject, title, examples)


def _share(asked: Sequence[str], written: Sequence[str], shown: Sequence[str]) -> list[str]:
    """Those that belong in the list `written`: its own that stay, and all that the form had not shown."""
    elsewhere = set(shown) - {" ".join(text.split()) for text in written}
    return [text for text in asked if text not in elsewhere]


def _reworded(answer: Answer, title: str) -> list[str]:
    """A title that is a question must also be learned as one. An import puts its category in front."""
    question = title.rpartition(" / ")[2]
    was_asked = answer.title.rpartition(" / ")[2] in answer.asked
    return [question] if title != answer.title and (was_asked or question.endswith("?")) else []


def _text(content: Content, typed: str, answer: Answer | None = None) -> str:
    text = paragraphs(typed, "The answer")
    if not text:
        raise TypingError("Type what the bot should say.")
    if answer and text == tidied(content.in_form(answer)):
        return answer.entry.text
    return to_file(text, {*content.fact_names, *(answer.entry.details if answer else ())})


def _free_name(content: Content, title: str) -> str:
    """Nor one that a source or the extended pack still knows, or the new subject would be taken for that."""
    imported = (entry.name for source in read_sources(content.folder) for entry in source.entries.values())
    files = (path.stem for path in (content.folder / "destinations").glob("*"))
    names = (*content.subjects, *content.base.destinations, *content.common.destinations, *imported, *files)
    return slug(title, {name.lower() for name in names})
