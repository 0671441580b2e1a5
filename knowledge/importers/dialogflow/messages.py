"""What an intent says: its messages, with the parameters that they use."""

import re
from collections.abc import Iterator
from typing import Any

from threadline.engine.types.knowledge import Question
from threadline.knowledge.importers.dialogflow.export import Export, Intent
from threadline.knowledge.importers.draft import DraftPack, title_of
from threadline.knowledge.importers.intents import Utterance, detail_kind, detail_name, with_slots
from threadline.knowledge.importers.markup import link
from threadline.knowledge.importers.shapes import listed, mapping, mappings, text, texts
from threadline.knowledge.writer import literal

MOST_CHOICES = 12
SPOKEN = re.compile(r"</?(?:speak|break|say-as|emphasis|prosody|audio|sub|s)\b[^<>]*>")


def read_message(intent: Intent, export: Export, pack: DraftPack) -> tuple[Utterance, list[str]]:
    """The default platform's messages, with the cards and buttons of one other; and the variants left over."""
    platforms: dict[str, Utterance] = {"": Utterance()}
    spoken: dict[str, list[str]] = {"": []}
    spare = []
    for content in _in_language(intent.response.get("messages"), export):
        platform, kind = text(content.get("platform")), text(content.get("type"))
        message = platforms.setdefault(platform, Utterance())
        if text(content.get("condition")):
            pack.note("Messages with a condition", intent.name)
        elif kind in ("0", "", "message", "simple_response"):
            variants = sorted(_variants(content), key=lambda variant: len(_pattern(intent).findall(variant)))
            spoken.setdefault(platform, []).extend(variants[:1])
            spare += variants[1:]
        elif kind == "3":
            message.lines.append(link("", text(content.get("imageUrl"))))
        else:
            message.add_rich(content)
            pack.note(
                "The pictures and layout of cards and payloads",
                *([intent.name] if kind not in ("2", "suggestion_chips") else []),
            )
    rich = [message for message in platforms.values() if message.lines or message.buttons]
    shown = rich[0] if rich else Utterance()
    said = next(filter(None, spoken.values()), texts(intent.response.get("speech"))[:1])
    others = [name for name, m in platforms.items() if m in rich[1:] or spoken.get(name, said) not in (said, [])]
    pack.note("Messages for further platforms", *(f"{intent.name}: {name}" for name in others))
    pack.note("Further variants of a response, kept as comments", *([intent.name] if spare else []))
    return Utterance(list(dict.fromkeys([*said, *shown.lines])), shown.buttons), spare


def with_parameters(written: str, intent: Intent, export: Export, pack: DraftPack) -> tuple[str, dict[str, Question]]:
    """The answer's text, and the details to ask for."""
    earlier = {name: p for other in export.intents if other.sets for name, p in other.parameters.items()}
    details = {detail_name(n): _question(p, export) for n, p in intent.parameters.items() if p.get("required")}

    def fill(name: str) -> str | None:
        parameter = intent.parameters.get(name, {})
        inherited = not parameter or text(parameter.get("value")).startswith("#")
        if inherited and earlier.get(name, {}).get("required"):
            # The bot remembers it from the earlier intent, and asks only if it does not.
            details.setdefault(detail_name(name), _question(earlier[name], export))
        if detail_name(name) in details:
            return f"{{{detail_name(name)}}}"
        constants = (text(parameter.get(key)) for key in ("value", "defaultValue"))
        return next((literal(value) for value in constants if value and value[0] not in "$#"), None)

    said, missing = with_slots(written, _pattern(intent), fill)
    if missing and not said:
        known = earlier | intent.parameters
        details |= {detail_name(name): _question(known[name], export) for name in missing if name in known}
        said, missing = with_slots(written, _pattern(intent), fill)
    if missing:
        pack.note("Sentences that use an optional parameter", f"{intent.name}: {', '.join(missing)}")
    return said, details


def _pattern(intent: Intent) -> re.Pattern[str]:
    """$name, ${name} or #context.name, perhaps with .original. "$5" and "page#top.html" are text."""
    names = "|".join(map(re.escape, sorted(filter(None, intent.parameters), key=len, reverse=True))) or "(?!)"
    opening = rf"\$(?P<brace>\{{)?(?=(?:{names})(?!\w))|(?<![\w/])#[^\W\d][\w-]*\."
    return re.compile(
        rf"(?:{opening})(?P<name>(?:{names})(?!\w)|[^\W\d]\w*(?:-\w+)*)(?:\.(?:original|name))?(?(brace)\}})"
    )


def _in_language(items: Any, export: Export) -> list[dict[str, Any]]:
    for language in (export.language, export.language[:2]):
        if found := [item for item in mappings(items) if text(item.get("lang")).lower() in (language, "")]:
            return found
    return []


def _variants(content: dict[str, Any]) -> Iterator[str]:
    yield from texts(content.get("speech"))
    for item in (content, *mappings(content.get("items"))):
        said = text(item.get("displayText") or item.get("textToSpeech") or item.get("ssml"))
        yield from texts(SPOKEN.sub(" ", said))


def _question(parameter: dict[str, Any], export: Export) -> Question:
    prompts = [text(prompt.get("value")) for prompt in _in_language(parameter.get("prompts"), export)]
    prompts += texts([prompt for prompt in listed(parameter.get("prompts")) if not mapping(prompt)])
    plain = [prompt for prompt in prompts if prompt and not re.search(r"\$[^\W\d]|#\S+\.\w", prompt)]
    ask = plain[0] if plain else f"What is the {title_of(text(parameter.get('name'))).lower()}?"
    entity = text(parameter.get("dataType")).removeprefix("@")
    choices = export.choices.get(entity, ())
    kind = detail_kind(entity) if entity.startswith("sys.") and "sequence" not in entity else "text"
    return Question(ask, kind, choices if len(choices) <= MOST_CHOICES and not parameter.get("isList") else ())
