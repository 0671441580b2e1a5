"""What a run of actions says: responses, a form's questions, and the place of a custom action."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from threadline.engine.types.knowledge import Button, Question
from threadline.knowledge.importers.draft import CANNOT_YET, DraftPack, distinct, shortened, title_of
from threadline.knowledge.importers.intents import Utterance, detail_kind, detail_name, with_slots
from threadline.knowledge.importers.markup import link, reply_text
from threadline.knowledge.importers.rasa.links import NULL, Actions, Link, after_form
from threadline.knowledge.importers.rasa.project import Project
from threadline.knowledge.importers.shapes import mapping, mappings, text, texts
from threadline.knowledge.writer import literal

SLOT = re.compile(r"(?<!\{)\{(?P<name>[\w-]+)\}(?!\})")
PAYLOAD = re.compile(r"/(?P<intent>[^{@]+)[^{]*(?P<values>\{.*\})?.*", re.DOTALL)
ENGINE_ACTIONS = ("action_restart", "action_back", "action_default_fallback", "action_two_stage_fallback")


def is_code(action: str, project: Project) -> bool:
    """Whether it is a custom action. Its name says nothing of what it does, so the answer may depend on it."""
    spoken = action in project.responses or action.startswith(("utter_", "respond_"))
    return not (spoken or action in project.forms or action in ENGINE_ACTIONS)


def ends_in_question(action: str, project: Project) -> bool:
    return any("?" in text(v.get("text")) or v.get("buttons") for v in project.responses.get(action, ()))


def payload_values(payload: str) -> list[str]:
    match = PAYLOAD.fullmatch(payload)
    written = (match["values"] if match else None) or "{}"
    try:
        return texts(list(mapping(json.loads(re.sub(r"^\{(\{.*\})\}$", r"\1", written))).values()))
    except ValueError:
        return []


@dataclass
class Speech:
    """One answer, as it is put together."""

    project: Project
    links: Sequence[Link]
    pack: DraftPack
    used: set[str]  # the responses that any answer has taken
    lines: list[str] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    details: dict[str, Question] = field(default_factory=dict)
    needs_code: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def perform(self, actions: Actions) -> None:
        forms = [action for action in actions if action in self.project.forms]
        for action in actions[: actions.index(forms[0])] if forms else actions:
            self._act(action)
        if forms and not self.needs_code:
            self._fill_in(forms[0])
        if self.needs_code:
            self.lines, self.buttons = [*self.lines, CANNOT_YET], []

    def _act(self, action: str) -> None:
        if is_code(action, self.project):
            self.needs_code.append(action)
        elif action in self.project.responses and self.needs_code:
            # It may report what the action did, so it cannot be said without it.
            self.used.add(action)
            self.remarks.append(f"After the action, Rasa said: {' '.join(self._message(action).lines)}")
        elif action in self.project.responses:
            self._say(action)
        elif action.startswith("utter_"):
            if not any(name.startswith(f"{action}/") for name in self.project.responses):
                self.pack.note("Responses that a story names and the domain lacks", action)
        else:
            self.pack.note("Actions that only steer Rasa", action)

    def _say(self, response: str) -> None:
        message = self._message(response)
        written = "\n".join(message.lines)
        said, missing = with_slots(written, SLOT, self._fill)
        if missing and not said and all(map(self._is_told, missing)):
            self.details |= {detail_name(slot): self._question(slot, "") for slot in missing}
            said, missing = with_slots(written, SLOT, self._fill)
        if missing:
            self.pack.note("Sentences that use a slot set elsewhere", f"{response}: {', '.join(missing)}")
            self.remarks.append(f"In full, {response} was: {written}")
        if said or message.buttons:
            self.lines += [said] if said else []
            self.buttons += message.buttons
        else:
            self.needs_code.append(response)

    def _message(self, response: str) -> Utterance:
        """The variation that holds on any channel and needs the fewest slots."""
        self.used.add(response)
        variations = self.project.responses[response]
        general = [variation for variation in variations if not variation.get("condition")]
        if len(variations) > 1 or not general:
            self.pack.note("Further variations of a response, kept as comments", response)
        chosen = min(general, key=lambda v: ("channel" in v, len(SLOT.findall(text(v.get("text"))))), default={})
        self.remarks += (f"Variation: {text(v.get('text'))}" for v in variations if v is not chosen and v.get("text"))
        message = Utterance(texts(chosen.get("text")))
        message.lines += (link("", url) for key in ("image", "attachment") for url in texts(chosen.get(key)))
        message.add_buttons(chosen.get("buttons") or chosen.get("quick_replies") or [])
        for key in ("custom", "elements", "attachment"):
            if isinstance(chosen.get(key), dict | list):
                message.add_rich(chosen[key])
                self.pack.note("The layout of custom payloads, whose text, links and buttons are kept", response)
        return message

    def _fill(self, slot: str) -> str | None:
        if detail_name(slot) in self.details:
            return f"{{{detail_name(slot)}}}"
        initial = text(mapping(self.project.slots.get(slot)).get("initial_value"))
        return None if initial in NULL else literal(initial)

    def _is_told(self, slot: str) -> bool:
        """Whether the user gives the slot's value, rather than an action."""
        sources = mappings(mapping(self.project.slots.get(slot)).get("mappings"))
        return slot in self.project.entities or any(m.get("type") in ("from_entity", "from_text") for m in sources)

    def _fill_in(self, form: str) -> None:
        ending = tuple(action for action in after_form(form, self.links) if action not in self.project.forms)
        coded = any(is_code(action, self.project) for action in ending)
        slots = list(self._required(form))
        for slot in slots:
            if coded and re.search("confirm|continue", slot, re.IGNORECASE):
                self.pack.note("Confirmations, which the handler should ask for", f"{form}: {slot}")
            elif self._fill(slot) is None:
                self.details[detail_name(slot)] = self._question(slot, form)
        if self.details and self.lines:  # What was said before the form opens its first question.
            name, first = next(iter(self.details.items()))
            self.details[name] = replace(first, ask="\n".join([*self.lines, first.ask]))
            self.lines = []
        self.buttons = []
        for action in ending:
            self._act(action)
        if not slots or not (self.lines or self.needs_code):
            self.needs_code.append(form)

    def _required(self, form: str) -> Iterator[str]:
        """Rasa 3 lists the slots. Rasa 2 maps them, at first without the key 'required_slots'."""
        stated = mapping(self.project.forms[form])
        yield from mapping(stated.get("required_slots")) or texts(stated.get("required_slots"))
        yield from (key for key in stated if key not in ("required_slots", "ignored_intents"))

    def _question(self, slot: str, form: str) -> Question:
        names = [name for name in (f"utter_ask_{form}_{slot}", f"utter_ask_{slot}") if name in self.project.responses]
        message = self._message(names[0]) if names else Utterance()
        ask = with_slots("\n".join(message.lines), SLOT, lambda name: None)[0]
        if not ask:
            ask = f"What is the {title_of(slot).lower()}?"
            self.pack.note("Questions that code asked, now put in plain words", f"{slot}: {shortened(ask)}")
        stated = mapping(self.project.slots.get(slot))
        in_form = mapping(self.project.forms.get(form))
        sources = mappings(stated.get("mappings") or (mapping(in_form.get("required_slots")) or in_form).get(slot))
        if _is_yes_or_no(stated, sources, message.buttons):
            return Question(ask, "yesno")
        filling = [button for button in message.buttons if _fills_slot(button, sources)]
        leaving = [button.title for button in message.buttons if button not in filling]
        self.pack.note("Buttons that leave a form, as 'cancel' does here", *(f"{slot}: {title}" for title in leaving))
        choices = distinct([reply_text(button.title) for button in filling] or texts(stated.get("values")))
        free = any(source.get("type") == "from_text" for source in sources)
        # "account_number" and "first_time" say less than an entity or a type does.
        signs = [] if free else [text(stated.get("type")), *(text(source.get("entity")) for source in sources)]
        kind = detail_kind(*(sign for sign in signs if sign in ("float", "number", "date", "email", "phone-number")))
        by_name = detail_kind(slot)
        return Question(ask, "text" if choices else by_name if by_name in ("email", "phone") else kind, choices)


def _fills_slot(button: Button, sources: list[dict[str, Any]]) -> bool:
    """A button that sends a bare intent gives no value, unless the slot is filled from that intent."""
    payload = PAYLOAD.fullmatch(button.payload)
    if not payload or payload["values"]:
        return True
    return any(payload["intent"].strip() in texts(source.get("intent")) for source in sources)


def _is_yes_or_no(slot: dict[str, Any], sources: list[dict[str, Any]], buttons: list[Button]) -> bool:
    by_intent = {text(source.get("value")).lower() for source in sources if source.get("type") == "from_intent"}
    typed = any(
        source.get("type") == "from_text" or detail_kind(text(source.get("entity"))) != "text" for source in sources
    )
    offered = {button.payload for button in buttons} == {"/affirm", "/deny"}
    return slot.get("type") == "bool" or offered or (by_intent == {"true", "false"} and not typed)
