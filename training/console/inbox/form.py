"""A group's wordings as lines of a form."""

from dataclasses import dataclass

from threadline.engine.channels.console.visit import Visit
from threadline.engine.language.english.words import clean
from threadline.training.console.inbox.decisions import Lesson
from threadline.training.review.groups import GROUP_WORDINGS


@dataclass(frozen=True)
class Line:
    mark: str
    text: str
    ticked: bool
    follow_up: bool

    def lesson(self, follows: str) -> Lesson:
        return Lesson(self.text, follows if self.follow_up else "")


def lines_sent(visit: Visit) -> list[Line]:
    marks = dict.fromkeys(mark for mark in visit.form.getlist("shown") if isinstance(mark, str) and mark.isalnum())
    return [
        Line(mark, clean(visit.text(f"text-{mark}")), f"use-{mark}" in visit.form, f"follow-up-{mark}" in visit.form)
        for mark in list(marks)[:GROUP_WORDINGS]
    ]
