"""Tell a heading that has no heading's markup: a question, or a line in bold."""

import re
from collections.abc import Iterator

PANEL, BOLD = 7, 20  # the levels of an accordion's label and of a bold line, below HTML's six
LINE_BREAK, BOLD_ON, BOLD_OFF = "\ue000", "\ue006", "\ue007"  # marks in a run of text
NO_BOLD = str.maketrans("", "", BOLD_ON + BOLD_OFF)
ORNAMENTS = " ¶+\u2212\u2013▼▲▾▸►▶\u203a»§\u200b"
QUESTION_WORDS = 45
HEADING_WORDS = 12
NUMBER = re.compile(r"^(?:(?:Q|Question) ?\d*\s*[:.)]|Q\d+|\(?\d{1,3}(?:\.\d{1,2})*[.)])\s+")
QUESTION_LABEL = re.compile(r"(?:Q|Question) ?\d*\s*[:.)]\s")
ANSWER_LABEL = re.compile(r"^(?:A ?\d*\s*:|Answer ?\d*\s*[:.)])\s*")
PROBLEM = re.compile(r"(?:I|I['\u2019](?:m|ve|d)) [a-z]|My [a-z].*\.$|[^?]{12,}\? ")
BOLD_OPENING = re.compile(rf"\s*((?:{BOLD_ON}[^{BOLD_OFF}]*{BOLD_OFF}[\s?]*)+)(.*)", re.DOTALL)


def is_question(text: str) -> bool:
    """Whether a line could be an FAQ's question."""
    asks = text.rstrip("\"')\u201d\u2019").endswith("?") or QUESTION_LABEL.match(text)
    return bool(asks) and "\n" not in text and len(text.split()) <= QUESTION_WORDS and not text.startswith("- ")


def opens_entry(heading: str) -> bool:
    """Whether a heading is an FAQ's question, or a problem as a user would put it: "I have lost my card."."""
    return is_question(heading) or (bool(PROBLEM.match(unnumbered(heading))) and len(heading.split()) <= QUESTION_WORDS)


def could_head(text: str) -> bool:
    """Whether a line that stands out is a heading, rather than a sentence or a figure that is stressed."""
    if opens_entry(text):
        return True
    worded = re.search(r"[^\W\d]{2}", text) and "](" not in text and "://" not in text and "@" not in text
    return bool(worded) and len(text.split()) <= HEADING_WORDS and text[-1] not in ".,;!" and not text[0].islower()


def unnumbered(heading: str) -> str:
    """Without its "Q:" or its number."""
    return NUMBER.sub("", heading) or heading


def split_at_bold(run: str) -> Iterator[tuple[str, bool]]:
    """The parts of a marked run of text, each with whether it is a heading: a bold line, or a bold question."""
    lines: list[str] = []
    for line in _closed_lines(run):
        opening = BOLD_OPENING.fullmatch(line)
        bold, rest = (" ".join(opening[1].translate(NO_BOLD).split()), opening[2]) if opening else ("", line)
        if QUESTION_LABEL.fullmatch(f"{bold} "):  # Only the "Q:" is bold.
            bold, rest = " ".join(line.translate(NO_BOLD).split()), ""
        if bold and (is_question(bold) if rest.strip() else could_head(bold)):
            yield LINE_BREAK.join(lines), False
            yield bold, True
            lines = [rest]
        else:
            lines.append(line)
    yield LINE_BREAK.join(lines), False


def _closed_lines(run: str) -> Iterator[str]:
    """Bold that runs over a line break is closed and opened again."""
    inside = False
    for line in run.split(LINE_BREAK):
        opened = BOLD_ON + line if inside else line
        inside = opened.rfind(BOLD_ON) > opened.rfind(BOLD_OFF)
        yield opened + BOLD_OFF if inside else opened
