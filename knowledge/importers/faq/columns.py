"""Find the question and the answer in a sheet: by flag, by header, or else by content."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from string import ascii_uppercase
from typing import NamedTuple

from threadline.engine.errors import ThreadlineError
from threadline.knowledge.importers.draft import shortened
from threadline.knowledge.tables import HEADER_WITHIN, Row

QUESTION = re.compile(r"q|.*\b(questions?|quer(y|ies)|[ei]nquir(y|ies)|utterances?|user says|frage|pregunta)\b.*|faqs?")
ANSWER = re.compile(r"a|ans|.*\b(answers?|responses?|repl(y|ies)|solutions?|resolution|antwort|respuesta)\b.*")
WORDINGS = re.compile(r"\b(alt|alternat\w+|variants?|variations?|similar|paraphras\w+|wordings?|phrasings?|other q\w+)")
NOT_TEXT = re.compile(r"\b(id|no|nr|number|count|type|date|time|category|topic|link|url|by|status|suggested)\b|#")
ASIDE = re.compile(r"categor(y|ies)|section|tags?|keywords|notes?|comments?|source|author|owner|status|metadata")
CATEGORIES = (  # best first
    re.compile(r"(branch|department|place|campus|library)( name)?"),
    re.compile(r"(category|section|topic|group)( name)?"),
)
ASKING = re.compile(
    r"[^\n]*\?\W*|(how|what|when|where|which|who|why|can|could|do|does|is|are|may|should|will|i)\b[^\n.!]*",
    re.IGNORECASE,
)
FILLER = re.compile(r"[-\u2013\u2014_.?\s]*|#?n/?a|nan|null|nil|tbd|tbc|todo|<na>", re.IGNORECASE)
HEADER_WORDS = 5
TITLE_ROWS = 4  # that fill both columns, among which a header in unknown words is looked for
CLEAR_LEAD = 2
SAMPLE_ROWS = 2000


class ColumnsError(ThreadlineError):
    """The sheet does not show where its questions and answers are."""


class Flags(NamedTuple):
    question: str | None = None
    answer: str | None = None


@dataclass(frozen=True)
class Layout:
    question: int
    answer: int
    header: tuple[str, ...]
    first: int  # the position of the first row of content

    @property
    def wordings(self) -> list[int]:
        """The columns that hold further ways to ask."""
        names = {i: _name(title) for i, title in enumerate(self.header) if i not in (self.question, self.answer)}
        further = (i for i, name in names.items() if WORDINGS.search(name) or re.fullmatch(r"q(uestion)? \d+", name))
        return [i for i in further if not ANSWER.fullmatch(names[i]) and not NOT_TEXT.search(names[i])]

    @property
    def category(self) -> int | None:
        """The column that says what an entry is about, or whose it is."""
        names = {i: _name(title) for i, title in enumerate(self.header) if i not in (self.question, self.answer)}
        return next((i for pattern in CATEGORIES for i, name in names.items() if pattern.fullmatch(name)), None)

    def label(self, column: int) -> str:
        return f"'{self.header[column]}'" if cell(self.header, column) else f"column {_letter(column)}"


def cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def find_layout(rows: Sequence[Row], flags: Flags) -> Layout:
    top = [row.cells for row in rows[:HEADER_WITHIN]]
    at = header_position(top, flags)
    header = top[at] if at is not None else ()
    body = [row.cells for row in rows[0 if at is None else at + 1 :][:SAMPLE_ROWS]]
    columns = {i: found for i, found in _text_columns(body).items() if not ASIDE.fullmatch(_name(cell(header, i)))}
    question, answer = (_flagged(flag, header, top) if flag else None for flag in flags)
    questions = [question] if question is not None else [i for i in _headed(header, QUESTION) if i != answer]
    answers = [answer] if answer is not None else [i for i in _headed(header, ANSWER) if i not in questions]
    if len(questions) != 1:
        questions = _asking({i: columns[i] for i in questions or columns if i in columns and i not in answers}, answers)
    if len(answers) != 1:
        answers = _longest({i: columns[i] for i in answers or columns if i in columns and [i] != questions})
    if len(questions) != 1 or len(answers) != 1 or questions == answers:
        raise ColumnsError(_ambiguity(len(questions) == 1, max(top[:TITLE_ROWS], key=len)))
    if at is None:
        at = _unknown_header(top, body, questions[0], answers[0])
    return Layout(questions[0], answers[0], () if at is None else top[at], 0 if at is None else at + 1)


def header_position(top: Sequence[Sequence[str]], flags: Flags) -> int | None:
    """The row that names the most of the two columns, above any that holds a question."""
    named = {flag.casefold() for flag in flags if flag}
    scores = []
    for cells in top:
        flagged = sum(title.casefold() in named for title in cells)
        questions, answers = _headed(cells, QUESTION), _headed(cells, ANSWER)
        score = 2 * flagged + min(bool(questions) + bool(answers), len({*questions, *answers}))
        wide = sum(map(bool, cells)) > 1
        # "Ask a question" may open a row of content, so one name counts only among other short cells.
        plausible = all(map(_could_head, cells)) and not re.search(r"(?i)\bfaqs?\b|frequently", " ".join(cells))
        scores.append(score if wide and (score > 1 or plausible) else 0)
        if wide and not scores[-1] and any(text.endswith("?") for text in cells):
            break
    best = max(scores, default=0)
    candidates = [i for i, score in enumerate(scores) if score == best and (best > 1 or i < TITLE_ROWS)]
    if best == 1 and candidates and len(top[candidates[0]]) < median(map(len, top)):
        return None  # a title such as "Your questions", with a date beside it
    return candidates[0] if best and candidates else None


def _name(title: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+|\d+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title).lower()))


def _could_head(title: str) -> bool:
    return len(title.split()) <= HEADER_WORDS and not title.endswith(("!", "?")) and not re.search(r"\w{4}\.$", title)


def _headed(header: Sequence[str], meaning: re.Pattern[str]) -> list[int]:
    """A bare "Answer" wins over "Answer HTML", and "Question 1" over "Question 2"."""
    names = {i: _name(title).removesuffix(" 1") for i, title in enumerate(header) if _could_head(title)}
    found = [i for i, name in names.items() if meaning.fullmatch(name) and not NOT_TEXT.search(name)]
    found = [i for i in found if not WORDINGS.search(names[i])]
    return [i for i in found if " " not in names[i]] or found


def _flagged(flag: str, header: Sequence[str], top: Sequence[Sequence[str]]) -> int:
    widest = max(top, key=len)
    by_place = {name: i for i in range(len(widest)) for name in (str(i + 1), _letter(i).lower())}
    places = by_place | {title.casefold(): i for i, title in enumerate(header)}
    if flag.casefold() not in places:
        raise ColumnsError(f"has no column '{flag}'. Give a header, letter or number: {_listing(header or widest)}.")
    return places[flag.casefold()]


def _text_columns(body: Sequence[Sequence[str]]) -> dict[int, set[str]]:
    """The distinct texts of each column that holds more than numbers, dates and addresses."""
    columns: dict[int, set[str]] = {}
    for cells in body:
        if sum(map(bool, cells)) > 1:  # not a title
            for i, text in enumerate(cells):
                if not FILLER.fullmatch(text):
                    columns.setdefault(i, set()).add(text)
    worded = re.compile(r"[^\W\d]{2}.*\s|\s.*[^\W\d]{2}|^[^\W\d]+\W?$")
    return {
        i: found
        for i, found in sorted(columns.items())
        if 2 * sum(bool(worded.search(t[:200])) for t in found) >= len(found)
    }


def _asking(columns: dict[int, set[str]], answers: list[int]) -> list[int]:
    shares = {i: sum(bool(ASKING.fullmatch(text)) for text in found) / len(found) for i, found in columns.items()}
    best = max(shares.values(), default=0)
    if best >= 0.3:
        return [i for i, share in shares.items() if CLEAR_LEAD * share > best]
    # Headings such as "Opening hours" in place of questions: the column that is clearly not the answer.
    longest = [] if answers else _longest(columns)
    rest = {i: found for i, found in columns.items() if [i] != longest}
    most = max(map(len, rest.values()), default=0)
    return [i for i, found in rest.items() if CLEAR_LEAD * len(found) > most]


def _longest(columns: dict[int, set[str]]) -> list[int]:
    lengths = {i: sum(len(text.split()) for text in found) for i, found in columns.items()}
    return [i for i, length in lengths.items() if CLEAR_LEAD * length > max(lengths.values())]


def _unknown_header(
    top: Sequence[Sequence[str]], body: Sequence[Sequence[str]], question: int, answer: int
) -> int | None:
    """A row near the top that is unlike those below it, as "Patron asks, We say" is."""
    full = [cells for cells in body if cell(cells, question) and not FILLER.fullmatch(cell(cells, answer))]
    marked = 2 * sum(cells[question].endswith("?") for cells in full) >= len(full)
    usual = median([len(cells[answer].split()) for cells in full] or [0])
    found = None
    for cells in [cells for cells in top if cells in full][: TITLE_ROWS if marked else 1]:
        asked, told = cells[question], cells[answer]
        if asked.endswith("?"):
            return top.index(cells) if told.endswith("?") and _could_head(told[:-1]) else found
        label = _could_head(asked) and _could_head(told) and not re.search(r"\d|[@/]|^(yes|no)\b", told.lower())
        if label and (marked or usual >= CLEAR_LEAD * len(told.split())):
            found = top.index(cells)
    return found


def _ambiguity(question_known: bool, cells: Sequence[str]) -> str:
    if len(cells) < 2:
        return "has only one column. It needs a column of questions and a column of answers."
    what, flags = ("the answers", "--answer") if question_known else ("the questions", "--question and --answer")
    return f"does not show which column holds {what}. Name it with {flags}: {_listing(cells)}."


def _listing(cells: Sequence[str]) -> str:
    return ", ".join(f"{_letter(i)} ('{shortened(text, 30)}')" for i, text in enumerate(cells[:26]))


def _letter(column: int) -> str:
    return ascii_uppercase[column] if column < len(ascii_uppercase) else str(column + 1)
