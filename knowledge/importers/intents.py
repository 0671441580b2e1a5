"""What Rasa's and Dialogflow's intents have in common."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from threadline.engine.language.english.words import SENTENCE_END, words
from threadline.engine.types.knowledge import Button
from threadline.knowledge.importers.draft import title_of
from threadline.knowledge.importers.markup import LINKABLE, link, reply_text
from threadline.knowledge.importers.shapes import mapping, text, texts
from threadline.knowledge.writer import literal

NO_ANSWER = "Sorry, I don't have an answer to that yet."
GREETING = re.compile(r"(default )?(greet(ings?)?|hello|hi|welcome( intent)?|(good ?)?bye|thanks?( ?you)?)")
SMALL_TALK = re.compile(rf"{GREETING.pattern}|(chit ?chat|small ?talk)\b.*|bot challenge")
REPLY_NAMES = ("affirm", "deny", "inform", "enter data", "yes", "no", "confirm", "stop")
SLOT = re.compile("\ue010(\\d+)\ue011")  # holds a slot's place while the markup round it is read
KINDS = {  # by the words in the name of a slot or its entity
    "email": ("email", "mail"),
    "phone": ("phone", "telephone"),
    "date": ("date",),
    "time": ("time",),
    "number": ("number", "integer", "cardinal", "float"),
}
TEXT_KEYS = ("title", "subtitle", "text", "formattedText", "description", "displayText")
BUTTON_KEYS = ("buttons", "options", "suggestions", "replies", "quick_replies", "inline_keyboard", "keyboard")
ADDRESS_KEYS = ("url", "link", "actionLink", "postback", "payload", "callback_data")


@dataclass
class Utterance:
    """What a response shows."""

    lines: list[str] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)

    def add_rich(self, content: Any) -> None:
        """Cards, chips and custom payloads differ by platform, but name their texts, links and buttons alike."""
        for item in content if isinstance(content, list) else ():
            self.add_rich(item)
        node = mapping(content)
        self.lines += (line for key in TEXT_KEYS for line in texts(node.get(key)))
        if LINKABLE.match(address := _address(node)):
            self.lines.append(link(text(node.get("destinationName")), address))
        for key, value in node.items():
            if key in BUTTON_KEYS:
                self.add_buttons(value)
            elif key not in ("image", "icon", "event", "optionInfo", "openUrlAction"):
                self.add_rich(value)

    def add_buttons(self, content: Any) -> None:
        """One that opens a page becomes a link."""
        if isinstance(content, list):
            for item in content:
                self.add_buttons(item)
            return
        node = mapping(content)
        title, address = text(node.get("title") or node.get("text") or content), _address(node)
        if re.fullmatch(r"[^\s@/]+@[^\s@]+", address) or LINKABLE.match(address):
            self.lines.append(link(title, address if LINKABLE.match(address) else f"mailto:{address}"))
        elif title:
            self.buttons.append(Button(title, address or title))


def _address(node: Mapping[str, Any]) -> str:
    found = (text(holder.get(key)) for holder in (node, mapping(node.get("openUrlAction"))) for key in ADDRESS_KEYS)
    return next(filter(None, found), "")


def intent_title(name: str) -> str:
    return title_of(re.sub(r"^(faqs?|chitchat|smalltalk)[/._]|\bask_(?=.)", "", name))


def is_greeting(name: str) -> bool:
    """Whether the common pack has the like: hello, goodbye or thanks."""
    return bool(GREETING.fullmatch(title_of(name).lower()))


def is_small_talk(name: str) -> bool:
    return bool(SMALL_TALK.fullmatch(title_of(name).lower()))


def is_reply(name: str, examples: Sequence[str]) -> bool:
    """Whether the intent means something only after a question of the bot's."""
    bare = {" ".join(words(example)) for example in examples}
    by_example = bool(bare & {"yes", "no"}) and not is_small_talk(name) and not re.search("neg|bye|stop", name)
    return title_of(name).lower() in REPLY_NAMES or by_example


def detail_name(slot: str) -> str:
    return re.sub(r"^(?=\d)", "_", re.sub(r"\W", "_", slot))


def detail_kind(*names: str) -> str:
    said = set(words(" ".join(names)))
    kinds = [kind for kind, signs in KINDS.items() if said.intersection(signs)]
    return "text" if not kinds or {"date", "time"} <= said or "period" in said else kinds[0]


def with_slots(written: str, slot: re.Pattern[str], fill: Callable[[str], str | None]) -> tuple[str, list[str]]:
    """A response as a pack holds it, and the slots that `fill` has nothing for. Their sentences are left out."""
    names: list[str] = []

    def hold(match: re.Match[str]) -> str:
        names.append(match["name"])
        return f"\ue010{len(names) - 1}\ue011"

    held = literal(reply_text(slot.sub(hold, re.sub("[\ue010\ue011]", "", written))))
    values = [fill(name) for name in names]
    kept = "".join(s for s in _sentences(held) if all(values[int(i)] is not None for i in SLOT.findall(s)))
    missing = [name for name, value in zip(names, values, strict=True) if value is None]
    return SLOT.sub(lambda match: values[int(match[1])] or "", kept).strip(), list(dict.fromkeys(missing))


def _sentences(written: str) -> Iterator[str]:
    """Each with the space that follows it."""
    start = 0
    for end in SENTENCE_END.finditer(written):
        yield written[start : end.end()]
        start = end.end()
    yield written[start:]
