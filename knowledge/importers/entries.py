"""An imported destination as its file holds it, and as its source remembers it."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from threadline.engine.language.english.words import in_words
from threadline.knowledge.importers.draft import Draft
from threadline.knowledge.sources import Entry
from threadline.knowledge.writer import NOT_TEXT, comment, slug, to_yaml

FOLLOWED = ("title", "source", "place", "small_talk", "follows", "answers")  # the keys that a sync keeps in step


def key_of(draft: Draft) -> str:
    """What the source knows it as."""
    return draft.key or draft.name


def content_of(draft: Draft) -> dict[str, Any]:
    answer: dict[str, Any] = {
        "text": draft.text,
        "buttons": [button.title if button.payload == button.title else asdict(button) for button in draft.buttons],
        "details": {
            name: {"ask": detail.ask, "kind": None if detail.kind == "text" else detail.kind, "choices": detail.choices}
            for name, detail in draft.details.items()
        },
    }
    return {
        "title": draft.title,
        "source": draft.source,
        "place": draft.place,
        "small_talk": draft.small_talk,
        "follows": draft.follows,
        "examples": draft.examples,
        "answers": [answer] if draft.buttons or draft.details or draft.needs_code else draft.text,
    }


def file_text(draft: Draft, stem: str) -> str:
    content = {"id": None if draft.name == stem else draft.name, **content_of(draft)}
    text = to_yaml(content, "\n".join([f"From {draft.origin}", *draft.remarks]))
    if draft.needs_code:
        function = slug(draft.name).replace("-", "_")
        todo = (
            f"TODO: write a handler in place of {in_words(draft.needs_code)} (see docs/handlers.md), and name it here."
        )
        text += comment(f"{todo}\nhandler: {function}", indent=4)
    return text


def entry_of(draft: Draft, file: str) -> Entry:
    return Entry(
        name=draft.name,
        file=file,
        document=draft.document,
        digests=digests_of(content_of(draft)),
        examples=list(draft.examples),
        words=len(draft.text.split()),
    )


def digests_of(content: Mapping[str, Any]) -> dict[str, str]:
    """The same for a draft's content and for its file, however that is laid out or quoted."""
    plain = {key: _plain(content.get(key)) for key in FOLLOWED}
    return {key: hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16] for key, value in plain.items() if value}


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return sorted((" ".join(str(key).split()), plain) for key, item in value.items() if (plain := _plain(item)))
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return "true" if value is True else " ".join(NOT_TEXT.sub("", str(value or "")).split())
