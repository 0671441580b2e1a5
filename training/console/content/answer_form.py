"""The form in which one answer is written, changed or removed."""

from starlette.responses import JSONResponse, Response

from threadline.engine.channels.console.visit import Visit
from threadline.engine.errors import ThreadlineError
from threadline.training.console.content import standing
from threadline.training.console.content.shared import (
    LARGE_FORM,
    apply,
    drafted,
    link,
    preview,
    saved,
    section,
    show,
    with_content,
)
from threadline.training.editing import answers, answers_inherited, answers_removing
from threadline.training.editing.answers import Answer, Content, Wording
from threadline.training.editing.typed import TypingError, paragraphs, quoted, to_file

MOST_CHOICES = 300  # of subjects. Past that, an answer is added from its subject's page.


@section.get("answers/new", "editor")
@with_content
def new(visit: Visit, content: Content) -> Response:
    return _form(visit, content, None, _typed(visit))


@section.post("answers/new", "editor", LARGE_FORM)
@with_content
def add(visit: Visit, content: Content) -> Response:
    wording = _typed(visit)
    try:
        summary = f"Added an answer to {quoted(wording.question or visit.text('follow_ups'))}"
        answer = apply(visit, summary, lambda folder: answers.add(folder, wording, visit.text("subject")))
    except ThreadlineError as error:
        return _form(visit, content, None, wording, error)
    return saved(visit, "answers/edit", "Added", subject=answer.subject, answer=answer.key)


@section.get("answers/edit", "editor")
@with_content
def edit(visit: Visit, content: Content) -> Response:
    name = visit.text("subject")
    if answer := content.find(name, visit.text("answer")):
        return _form(visit, content, answer, answers.wording_of(content, answer))
    there = link(visit, "answers/subject", subject=name) if name in content.subjects else link(visit, "answers")
    return visit.redirect(there, "That answer has since been reworded or removed.")


@section.post("answers/edit", "editor", LARGE_FORM)
@with_content
def change(visit: Visit, content: Content) -> Response:
    name, key, wording = visit.text("subject"), visit.text("answer"), _typed(visit)
    try:
        answer = apply(
            visit,
            f"Changed {_named(answers.current(content, name, key))}",
            lambda folder: answers.change(folder, name, key, wording, visit.text("version")),
        )
    except ThreadlineError as error:
        return _form(visit, content, content.find(name, key), wording, error)
    return saved(visit, "answers/edit", subject=name, answer=answer.key)


@section.post("answers/put-back", "editor")
@with_content
def put_back(visit: Visit, content: Content) -> Response:
    old = answers.current(content, visit.text("subject"), visit.text("answer"))
    answer = apply(
        visit,
        f"Put back the original of {_named(old)}",
        lambda folder: answers.put_back(folder, old.subject, old.key, visit.text("version")),
    )
    return saved(visit, "answers/edit", "Put back", subject=answer.subject, answer=answer.key)


@section.post("answers/remove", "editor")
@with_content
def remove(visit: Visit, content: Content) -> Response:
    answer = answers.current(content, visit.text("subject"), visit.text("answer"))
    apply(
        visit,
        f"Removed {_named(answer)}",
        lambda folder: answers_removing.remove(folder, answer.subject, answer.key, visit.text("version")),
    )
    if answer.alone:
        return saved(visit, "answers", "Removed")
    return saved(visit, "answers/subject", "Removed", subject=answer.subject)


@section.post("answers/preview", "editor", LARGE_FORM)
def as_read(visit: Visit) -> Response:
    content = drafted(visit)
    answer = content.find(visit.text("subject"), visit.text("answer"))
    return JSONResponse(_reading(visit, content, answer, visit.text("text")))


def _typed(visit: Visit) -> Wording:
    asked, follow_ups = (visit.text(name).splitlines() for name in ("asked", "follow_ups"))
    return Wording(visit.text("question"), visit.text("text"), asked, follow_ups)


def _named(answer: Answer) -> str:
    if answer.alone:
        return f"the answer {quoted(answer.title)}"
    return f"the answer {quoted(standing.heading(answer))} in {quoted(answer.title)}"


def _reading(visit: Visit, content: Content, answer: Answer | None, typed: str) -> dict[str, object]:
    details = answer.entry.details if answer else {}
    try:
        text = to_file(paragraphs(typed, "The answer"), {*content.fact_names, *details})
    except TypingError as error:
        return preview(problem=str(error))
    return standing.reading(visit, content, text, details)


def _form(
    visit: Visit, content: Content, answer: Answer | None, wording: Wording, error: ThreadlineError | None = None
) -> Response:
    subject = content.subjects.get(visit.text("subject"))
    choices = content.subjects.values() if len(content.subjects) <= MOST_CHOICES else filter(None, [subject])
    original = answer and answers_inherited.original(content, answer)
    return show(
        visit,
        "answer",
        content,
        error,
        answer=answer,
        subject=subject,
        wording=wording,
        reading=_reading(visit, content, answer, wording.text),
        choices=[("", "A new subject"), *((one.name, one.title) for one in choices)],
        original=original.text if answer and original and original.text != answer.entry.text else "",
        inherited=bool(original),
        replaced=answer and standing.is_replaced(visit, content, answer),
        followers=answers_removing.followers(content, answer.subject) if answer and answer.alone else [],
        siblings=[standing.listed(visit, content, one) for one in subject.answers] if subject and not answer else [],
    )
