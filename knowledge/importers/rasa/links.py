"""Read from rules and stories what the bot does after each intent."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from threadline.knowledge.importers.rasa.project import Project
from threadline.knowledge.importers.shapes import mappings, text

NULL = ("", "null", "~", "None")
RULE, OPENING, CONDITIONAL, LATER = range(4)  # how far a link holds in general, best first
UNSPOKEN = ("action_listen", "action_deactivate_loop", "action_deactivate_form", "action_session_start")

Actions = tuple[str, ...]


@dataclass(frozen=True)
class Link:
    intent: str  # empty for the actions that open a rule
    actions: Actions
    rank: int
    after: Actions = ()  # what the bot did just before
    values: frozenset[str] = frozenset()  # of the entities or slots that this branch is for
    form: str = ""  # the one that was being filled in


def read_links(project: Project) -> list[Link]:
    endings: dict[str, list[Actions]] = {}
    walked = [(mappings(story.get("steps")), list(_walk(story, project))) for story in project.stories]
    for steps, links in walked:
        if steps and "checkpoint" in steps[-1]:
            endings.setdefault(text(steps[-1]["checkpoint"]), []).append(links[-1].actions)
    found = []
    for steps, links in walked:
        before = endings.get(text(steps[0].get("checkpoint"))) if steps else None
        for link in links:
            resumed = before and link.rank != LATER
            found += [replace(link, after=a, rank=LATER) for a in dict.fromkeys(before or ())] if resumed else [link]
    return [link for link in found if link.actions]


def usual(links: Sequence[Link]) -> Actions:
    """What the bot does most often, among the links that hold most generally."""
    best = min((link.rank, bool(link.values)) for link in links)
    counts = Counter(link.actions for link in links if (link.rank, bool(link.values)) == best)
    return counts.most_common(1)[0][0]


def after_form(form: str, links: Sequence[Link]) -> Actions:
    """What the bot does once the form is filled in. A rule for that has no intent."""
    endings = []
    for link in links:
        rest = link.actions[::-1]
        if form in rest or (link.form == form and not link.intent):
            actions = rest[: rest.index(form)][::-1] if form in rest else link.actions
            endings += [Link("", actions, LATER if link.intent else RULE)] if actions else []
    return usual(endings) if endings else ()


def _walk(story: dict[str, Any], project: Project) -> Iterator[Link]:
    conditions = mappings(story.get("condition"))
    form = next((text(c["active_loop"]) for c in conditions if text(c.get("active_loop")) not in NULL), "")
    required = frozenset(value for condition in conditions for value in _values(condition.get("slot_was_set")))
    rank = CONDITIONAL if required else RULE if "rule" in story else OPENING
    open_links = [Link("", (), rank, form=form)]
    for step in mappings(story.get("steps")):
        said = [option for option in mappings(step.get("or")) or [step] if "intent" in option or "user" in option]
        if said:
            yield from (link for link in open_links if link.actions)
            after = open_links[0].actions
            rank = LATER if after or open_links[0].intent else rank
            open_links = [
                Link(_intent(option), (), rank, after, required | _values(option.get("entities")), form)
                for option in said
            ]
        elif "active_loop" in step:
            form = "" if text(step["active_loop"]) in NULL else text(step["active_loop"])
        elif "slot_was_set" in step and not open_links[0].actions:
            open_links = [replace(link, values=link.values | _values(step["slot_was_set"])) for link in open_links]
        elif (action := _action(step, project)) and action not in UNSPOKEN:
            open_links = [replace(link, actions=(*link.actions, action)) for link in open_links]
    yield from open_links


def _intent(step: dict[str, Any]) -> str:
    return text(step.get("intent")).lstrip("/") or f'"{text(step.get("user"))}"'


def _action(step: dict[str, Any], project: Project) -> str:
    """A story may give the bot's words in place of a response's name."""
    if said := text(step.get("bot")):
        project.responses.setdefault(said, [{"text": said}])
    return said or text(step.get("action"))


def _values(settings: Any) -> frozenset[str]:
    pairs = ({"value": item["value"]} if "value" in item else item for item in mappings(settings))
    return frozenset(text(value).lower() for pair in pairs for value in pair.values() if text(value) not in NULL)
