"""Find the headings, paragraphs and lists of a text that has no markup."""

import re

from threadline.knowledge.importers.markup import Block

HEADING_WORDS = 10
QUESTION_WORDS = 25
WRAPPED_FROM = 55  # A line this long that stops in mid-sentence was wrapped.
UNDERLINE = re.compile(r"([=~*_-])\1{2,}")
BULLET = re.compile(r"[-*•·]\s+")
LABEL = re.compile(r"(?:(Q|Question)|A|Answer) ?\d*\s*[:)]\s+", re.IGNORECASE)


def plain_blocks(text: str) -> list[Block]:
    spaced = re.sub(r"\n(?=(?:Q|Question) ?\d*:)", "\n\n", text)
    paragraphs = [[line.strip() for line in part.strip().splitlines()] for part in re.split(r"\n\s*\n", spaced.strip())]
    found: list[Block] = []
    for i, lines in enumerate(paragraphs):
        if heading := _heading(lines, last=i == len(paragraphs) - 1):
            found.append(heading)
        body = [line for line in lines[bool(heading) :] if not UNDERLINE.fullmatch(line)]
        if body:
            found.append(Block(_unwrapped(body)))
    if len(found) > 1 and found[0].level and found[1].level:
        found[0] = Block(found[0].text, 1)
    return found


def _heading(lines: list[str], last: bool) -> Block | None:
    if not lines or UNDERLINE.fullmatch(lines[0]) or BULLET.match(lines[0]) or (last and len(lines) == 1):
        return None
    first, second = lines[0], "".join(lines[1:2])
    if marked := re.match(r"(#{1,6}) +", first):
        return Block(first[marked.end() :], len(marked[1]))
    if UNDERLINE.fullmatch(second):
        return Block(first, 1 if second[0] == "=" else 2)
    if (label := LABEL.match(first)) and label[1]:
        return Block(first[label.end() :], 3)
    if first.endswith("?") and len(first.split()) <= QUESTION_WORDS:
        return Block(first, 3)
    if first.isupper() and len(first.split()) <= HEADING_WORDS and first[-1] != ".":
        return Block(first.rstrip(":"), 2)
    # "Monday: 9 to 5" and the first item of a numbered list are short too.
    short = len(first.split()) <= HEADING_WORDS and len(first) < WRAPPED_FROM and first[-1] not in ".,;:!"
    listed = ": " in first or (re.match(r"\d+[.)] ", second) and first[0].isdigit())
    return Block(first, 2) if short and not listed and not first[0].islower() and not second[:1].islower() else None


def _unwrapped(lines: list[str]) -> str:
    text = previous = ""
    for line in lines:
        item = BULLET.match(line) or re.match(r"\d+[.)] ", line)
        wrapped = not item and (len(previous) >= WRAPPED_FROM or line[0].islower())
        opening = BULLET.match(line) or LABEL.match(line)
        text += (" " if wrapped else "\n") + "- " * bool(BULLET.match(line)) + line[opening.end() if opening else 0 :]
        previous = line
    return text.strip()
