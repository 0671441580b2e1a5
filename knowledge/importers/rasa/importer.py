"""A Rasa project as a pack."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from threadline.engine.types.knowledge import Button
from threadline.knowledge.importers.draft import Draft, DraftPack, counted, distinct, title_of
from threadline.knowledge.importers.intents import NO_ANSWER, intent_title, is_small_talk
from threadline.knowledge.importers.rasa.links import read_links
from threadline.knowledge.importers.rasa.project import read_project
from threadline.knowledge.importers.rasa.responses import PAYLOAD, Speech, payload_values
from threadline.knowledge.importers.rasa.routes import Route, plan_routes
from threadline.knowledge.importers.source import Source

WHICH = "Which one do you mean?"


def import_rasa(source: Source, paths: list[Path], pack: DraftPack) -> None:
    project = read_project(source, paths, pack)
    examples = sum(map(len, project.examples.values()))
    counts = ((len(project.examples), "intent"), (examples, "example"), (len(project.responses), "response"))
    pack.read.append(f"a Rasa project: {', '.join(counted(*count) for count in counts)}")
    links = read_links(project)
    routes = plan_routes(project, links, pack)
    used: set[str] = set()
    for route in routes:
        speech = Speech(project, links, pack, used)
        speech.perform(route.actions)
        pack.add(_draft(route, speech, routes))
    if examples:
        _drop_unreachable(pack)
    pack.note("Responses that no destination gives", *(name for name in project.responses if name not in used))
    pack.note("Checks on a form's slots, which are code", *(a for a in project.actions if re.match("validate_", a)))
    pack.note("Files that were not read", *(source.name(path) for path in source.files if path not in paths))


def _draft(route: Route, speech: Speech, routes: Sequence[Route]) -> Draft:
    buttons = [found for button in speech.buttons if (found := _button(button, route, routes, speech.pack))]
    if not route.actions and not route.values:
        branches = [other for other in routes if other.intent == route.intent and other.values]
        buttons = [Button(title_of(" ".join(sorted(other.values))), f"/{other.name}") for other in branches]
    if not speech.lines and not buttons:
        speech.pack.note("Intents with no response, for which the bot says that it has no answer yet", route.name)
    small_talk = is_small_talk(route.intent) or route.intent in ("affirm", "deny")
    return Draft(
        name=route.name,
        title=": ".join([intent_title(route.intent), *sorted(route.values)]),
        text="\n".join(speech.lines) or (WHICH if buttons else NO_ANSWER),
        origin=f"{speech.project.origins.get(route.intent, 'a story')}: {', '.join([route.intent, *route.actions])}",
        examples=distinct(route.examples),
        buttons=tuple(dict.fromkeys(buttons)),
        details=speech.details,
        follows=tuple(route.follows),
        small_talk=small_talk and not route.follows and not route.values,
        needs_code=distinct(speech.needs_code),
        remarks=distinct(speech.remarks),
    )


def _button(button: Button, parent: Route, routes: Sequence[Route], pack: DraftPack) -> Button | None:
    """Point a payload at the destination that its intent leads to from here."""
    payload = PAYLOAD.fullmatch(button.payload)
    if not payload:
        return button
    intent, values = payload["intent"].strip(), {value.lower() for value in payload_values(button.payload)}
    fitting = [
        route
        for route in routes
        if route.intent == intent and route.values <= values and (not route.follows or parent.name in route.follows)
    ]
    if not fitting:
        pack.note("Buttons that lead to no answer", f"{parent.name}: {button.title} ({button.payload})")
        return None
    target = max(fitting, key=lambda route: (len(route.values), bool(route.follows)))
    given = re.sub(r"^\{(\{.*\})\}$", r"\1", payload["values"]) if values and not target.values else ""
    return Button(button.title, f"/{target.name}{given}")


def _drop_unreachable(pack: DraftPack) -> None:
    """With no examples and no button, only a front end could send an intent. Its title alone would draw messages."""
    while True:
        payloads = {button.payload.partition("{")[0] for draft in pack.drafts.values() for button in draft.buttons}
        lost = [
            name
            for name, draft in pack.drafts.items()
            if not (draft.examples or f"/{name}" in payloads)
            or (draft.follows and not pack.drafts.keys() & draft.follows)
        ]
        if not lost:
            break
        pack.note("Intents with no examples, to which no button leads", *lost)
        pack.drafts = {name: draft for name, draft in pack.drafts.items() if name not in lost}
    for draft in list(pack.drafts.values()):
        pack.add(replace(draft, follows=tuple(name for name in draft.follows if name in pack.drafts)))
