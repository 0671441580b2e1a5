"""Turn questions and their answers into destinations: one for each answer."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from threadline.engine.language.english.words import words
from threadline.engine.types.knowledge import Button
from threadline.knowledge.importers.draft import Draft, DraftPack, distinct, shortened
from threadline.knowledge.importers.markup import reply_text
from threadline.knowledge.pack import MOST_DESTINATIONS
from threadline.knowledge.writer import literal, slug


@dataclass(frozen=True)
class Prompt:
    title: str
    leads_to: str  # a pair's id


@dataclass(frozen=True)
class Pair:
    origin: str
    questions: tuple[str, ...]
    answer: str  # as the source has it
    id: str = ""
    prompts: tuple[Prompt, ...] = ()
    context_only: bool = False
    remarks: tuple[str, ...] = ()
    category: str = ""


def add_pairs(pairs: Sequence[Pair], pack: DraftPack) -> None:
    """Ids must be distinct across the files that the pairs come from."""
    prompted = {prompt.leads_to for pair in pairs for prompt in pair.prompts}
    names: dict[tuple[object, ...], str] = {}
    asked: dict[str, tuple[str, str]] = {}  # a question -> the answer that it was first given, and where
    placed: list[tuple[Pair, str]] = []
    examples: dict[str, list[str]] = {}
    as_reply = cache(_as_reply)  # Many rows can share an answer.
    for pair in pairs:
        if len(pack.drafts) > MOST_DESTINATIONS:
            break  # The import will be refused.
        text = as_reply(pair.answer)
        _note_gaps(pair, text, pack)
        only_prompted = pair.context_only and pair.id in prompted
        questions = pair.questions if only_prompted or not text else tuple(_unclaimed(pair, text, asked, pack))
        if not text or not (questions or pair.id in prompted):
            continue
        key = (" ".join(text.casefold().split()), only_prompted, pair.category, *(p.title for p in pair.prompts))
        if key not in names:
            title = (questions or pair.questions or (text,))[0]
            names[key] = slug(title, pack.drafts)
            pack.add(_draft(names[key], title, text, pair))
        examples.setdefault(names[key], []).extend(questions)
        placed.append((pair, names[key]))
    keys: Counter[str] = Counter()
    for name, texts in examples.items():
        draft = pack.drafts[name]
        keys[draft.key] += 1  # Follow-ups may ask the same.
        pack.add(replace(draft, examples=distinct(texts), key=f"{draft.key}#{keys[draft.key]}"))
    _link(placed, pack)


def _draft(name: str, question: str, text: str, pair: Pair) -> Draft:
    category = shortened(pair.category)
    return Draft(
        name,
        " / ".join(filter(None, (category, shortened(question, 200)))),
        literal(text),
        pair.origin,
        remarks=pair.remarks,
        key=f"{category}#{' '.join(words(question))}",
        document=re.sub(r"( \[.*\])?:\d+$|, entry \d+$", "", pair.origin),
        category=category,
    )


def _as_reply(answer: str) -> str:
    # Some exports spell a line break as \n, and leave a list's number on a line of its own.
    spelt = re.search(r"\\n\\n|[.?!*>] *(\\r)?\\n|\\n[-*\dA-Z ]", answer)
    text = re.sub(r"(\\r)?\\n", "\n", answer) if spelt else answer
    return reply_text(re.sub(r"(?m)^( *(?:\d+\.|[*-])) +\n\s*", r"\1 ", text))


def _note_gaps(pair: Pair, text: str, pack: DraftPack) -> None:
    pack.note_dead_links(pair.origin, pair.answer)
    if not text:
        pack.note("Questions with no answer", f"{pair.origin} {shortened(' / '.join(pair.questions))}")


def _unclaimed(pair: Pair, text: str, asked: dict[str, tuple[str, str]], pack: DraftPack) -> Iterable[str]:
    for question in pair.questions:
        answer, origin = asked.setdefault(" ".join(words(f"{pair.category} {question}")), (text, pair.origin))
        if answer.casefold().split() == text.casefold().split():
            yield question
        else:
            reason = "Questions with two different answers, of which the first is kept"
            pack.note(reason, f"{pair.origin} {shortened(question)} (first at {origin})")


def _link(placed: Sequence[tuple[Pair, str]], pack: DraftPack) -> None:
    """Prompts become buttons, and a context-only answer follows those that offer it."""
    by_id = {pair.id: (pair, name) for pair, name in reversed(placed) if pair.id}
    for pair, name in (item for item in placed if item[0].prompts):
        buttons = []
        for prompt in pair.prompts:
            if prompt.leads_to not in by_id:
                pack.note("Prompts that lead to no answer", f"{pair.origin} {prompt.title}")
                continue
            target, target_name = by_id[prompt.leads_to]
            draft = pack.drafts[target_name]
            buttons.append(Button(prompt.title or draft.title, f"/{target_name}"))
            if target.context_only:
                examples = distinct((*draft.examples, prompt.title))
                pack.add(replace(draft, examples=examples, follows=distinct((*draft.follows, name))))
        pack.add(replace(pack.drafts[name], buttons=pack.drafts[name].buttons or tuple(buttons)))
