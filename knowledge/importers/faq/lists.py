"""Read questions and answers from JSON that has no format of its own."""

import re
from collections.abc import Iterator
from typing import Any

from threadline.knowledge.importers.draft import DraftPack, counted, distinct
from threadline.knowledge.importers.faq.pairs import Pair
from threadline.knowledge.importers.shapes import lowered, text, texts

QUESTIONS = ("question", "questions", "q", "query", "patterns", "title", "name")
WORDINGS = ("alternatives", "alternates", "variants", "examples", "paraphrases")
ANSWERS = ("answer", "answers", "a", "response", "responses", "reply", "acceptedanswer", "content", "body", "text")
CATEGORIES = ("category", "section", "topic", "group", "department", "branch")
WRAPPER = re.compile(r"faqs?|data|items|questions|entries|results|records|qa|qna|intents|mainentity|@graph", re.I)


def read_list(content: Any, name: str, pack: DraftPack) -> list[Pair]:
    """Objects with a question and an answer, at any depth, or an object from questions to answers."""
    entries = list(_entries(content, ""))
    if not any(key not in ("title", "name") or "?" in text(entry[key]) for entry, key, _ in entries):
        return []  # Much JSON has names and texts.
    pairs = []
    for number, (entry, question, category) in enumerate(entries, 1):
        answer = next((key for key in ANSWERS if key in entry), "")
        own = next((key for key in CATEGORIES if text(entry.get(key))), "")
        wordings = [*texts(entry[question]), *(wording for key in WORDINGS for wording in texts(entry.get(key)))]
        said = "\n".join(texts(lowered(entry.get(answer)).get("text") or entry.get(answer)))
        origin = f"{name}, entry {number}"
        if wordings:
            pairs.append(Pair(origin, distinct(wordings), said, category=text(entry.get(own)) or category))
        else:
            pack.note("Answers with no question", origin)
        further = entry.keys() - {question, answer, own, *WORDINGS, "id", "@type"}
        pack.note("Further keys of an entry", *(f"{name} '{key}'" for key in sorted(further)))
    pack.read.append(f"{name} as a list of {counted(len(pairs), 'question')}")
    return pairs


def _entries(value: Any, category: str) -> Iterator[tuple[dict[str, Any], str, str]]:
    """Each entry, the key of its question, and the category that it stands under."""
    for item in value if isinstance(value, list) else ():
        yield from _entries(item, category)
    entry = lowered(value)
    nested = any(isinstance(v, list) and any(isinstance(item, dict) for item in v) for v in entry.values())
    question = next((key for key in QUESTIONS if key in entry), None)
    answered = any(key in entry for key in ANSWERS)
    if question and (question == "question" or (answered and not nested)):
        yield entry, question, category
        return
    named = next(filter(None, (text(entry.get(key)) for key in (*CATEGORIES, "title", "name"))), "")
    for key, item in value.items() if isinstance(value, dict) else ():
        if isinstance(item, str) and key.endswith("?"):
            yield {"question": key, "answer": item}, "question", category
        else:
            yield from _entries(item, named or (category if WRAPPER.fullmatch(key) or key.isdecimal() else key))
