"""An answer with `details` in its YAML: collect them, and put them into its text."""

import re
from collections.abc import Mapping
from datetime import date, time

from threadline.engine.handlers.call import Call, Response
from threadline.engine.language.english.moments import MONTHS, WEEKDAYS
from threadline.engine.types.kinds import KINDS
from threadline.engine.types.knowledge import Answer, Question
from threadline.engine.types.tasks import Option

TYPES = {kind: python_type for python_type, kind in KINDS.items()}


def fill_in(call: Call, answer: Answer, synonyms: Mapping[str, str]) -> Response:
    values = {name: _collect(call, name, question, synonyms) for name, question in answer.details.items()}
    return Response(re.sub(r"\{(\w+)\}", lambda match: values.get(match[1], match[0]), answer.text), answer.buttons)


def _option(choice: str, synonyms: Mapping[str, str]) -> Option:
    meaning = synonyms.get(choice.lower(), choice).lower()
    wordings = [wording for wording, standard in synonyms.items() if standard.lower() == meaning]
    return Option(choice, choice, also=tuple(other for other in (meaning, *wordings) if other != choice.lower()))


def _collect(call: Call, name: str, question: Question, synonyms: Mapping[str, str]) -> str:
    if question.choices:
        return call.choose(name, question.ask, [_option(choice, synonyms) for choice in question.choices]).label
    value = call.ask(name, TYPES[question.kind], question.ask)
    if isinstance(value, date):
        return f"{WEEKDAYS[value.weekday()]} {value.day} {MONTHS[value.month - 1]}".title()
    if isinstance(value, time):
        return value.isoformat("minutes")
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
