"""Find answers, see a subject whole, and put back what was removed."""

from starlette.responses import Response

from threadline.engine.channels.console.visit import PageError, Visit
from threadline.engine.errors import ThreadlineError
from threadline.training.console.content import standing
from threadline.training.console.content.shared import (
    LARGE_FORM,
    apply,
    paged,
    saved,
    section,
    show,
    with_content,
)
from threadline.training.editing import answers, answers_removing
from threadline.training.editing.content import Content, Subject
from threadline.training.editing.typed import quoted

PAGE = 40


@section.get("answers", "editor", menu="Answers")
@with_content
def find(visit: Visit, content: Content) -> Response:
    if query := visit.text("q"):
        grouped: dict[str, list[answers.Answer]] = {}
        for answer in answers.search(content, query):
            grouped.setdefault(answer.subject, []).append(answer)
        page = paged(visit, [answer for some in grouped.values() for answer in some], PAGE)
        found: dict[str, list[standing.Listed]] = {}
        for answer in page.items:
            found.setdefault(answer.subject, []).append(standing.listed(visit, content, answer))
        return show(visit, "found", content, page=page, found=found)
    subjects = paged(visit, sorted(content.subjects.values(), key=lambda one: one.origin == "inherited"), PAGE)
    rows = [(one, standing.listed(visit, content, one.answers[0]), _waiting(content, one)) for one in subjects.items]
    return show(visit, "subjects", content, page=subjects, rows=rows, removed=len(answers_removing.removed(content)))


@section.get("answers/subject", "editor")
@with_content
def one_subject(visit: Visit, content: Content) -> Response:
    return _subject_page(visit, content)


@section.post("answers/subject", "editor", LARGE_FORM)
@with_content
def change_subject(visit: Visit, content: Content) -> Response:
    name, title, asked = visit.text("subject"), visit.text("title"), visit.text("asked").split("\n")
    try:
        apply(
            visit,
            f"Changed the subject {quoted(title)}",
            lambda folder: answers.change_subject(folder, name, title, asked, visit.text("version")),
        )
    except ThreadlineError as error:
        return _subject_page(visit, content, error)
    return saved(visit, "answers/subject", subject=name)


@section.post("answers/subject/remove", "editor")
@with_content
def remove_subject(visit: Visit, content: Content) -> Response:
    subject = answers.current_subject(content, visit.text("subject"))
    apply(
        visit,
        f"Removed the subject {quoted(subject.title)}",
        lambda folder: answers_removing.remove_subject(folder, subject.name, visit.text("version")),
    )
    return saved(visit, "answers", "Removed")


@section.get("answers/removed", "editor")
@with_content
def removed(visit: Visit, content: Content) -> Response:
    page = paged(visit, answers_removing.removed(content), PAGE)
    return show(visit, "removed", content, page=page, with_gaps=standing.with_gaps)


@section.post("answers/removed", "editor")
@with_content
def restore(visit: Visit, content: Content) -> Response:
    name, key = visit.text("subject"), visit.text("answer")
    title = next((one.title for one in answers_removing.removed(content) if one.subject == name), "")
    summary = f"Put back {'an answer on' if key else 'the subject'} {quoted(title)}"
    apply(visit, summary, lambda folder: answers_removing.restore(folder, name, key))
    return saved(visit, "answers/subject", "Put back", subject=name)


def _subject_page(visit: Visit, content: Content, error: ThreadlineError | None = None) -> Response:
    subject = content.subjects.get(visit.text("subject"))
    if subject is None:
        raise PageError(404, "There is no such subject. It may have been removed.")
    return show(
        visit,
        "subject",
        content,
        error,
        subject=subject,
        rows=[standing.listed(visit, content, answer) for answer in subject.answers],
        followers=answers_removing.followers(content, subject.name),
    )


def _waiting(content: Content, subject: Subject) -> int:
    return sum(not content.said(answer) for answer in subject.answers)
