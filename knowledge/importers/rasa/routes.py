"""Decide which destinations a project's intents become."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from threadline.knowledge.importers.draft import DraftPack, distinct
from threadline.knowledge.importers.intents import is_greeting, is_reply
from threadline.knowledge.importers.rasa.links import LATER, Actions, Link, usual
from threadline.knowledge.importers.rasa.project import Project
from threadline.knowledge.importers.rasa.responses import ends_in_question, is_code

DECLINED = ("out_of_scope", "nlu_fallback", "outofscope", "oos")
BUILT_IN = ("restart", "back", "session_start")
REPEATED_EXAMPLES = 20  # A reply such as "yes" becomes a destination for each question that it answers.


@dataclass
class Route:
    name: str
    intent: str
    actions: Actions
    examples: list[str]
    values: frozenset[str] = frozenset()  # the entity values that pick it among its intent's routes
    follows: list[str] = field(default_factory=list)


def plan_routes(project: Project, links: Sequence[Link], pack: DraftPack) -> list[Route]:
    by_intent = _by_intent(links, project, pack)
    retrieval = {intent.partition("/")[0] for intent in project.examples if "/" in intent}
    in_forms = {action for link in links if link.form for action in link.actions}
    in_forms -= {action for link in links if not link.form for action in link.actions}
    routes: list[Route] = []
    for intent in dict.fromkeys([*project.examples, *by_intent]):
        examples = [example.text for example in project.examples.get(intent, ())]
        if intent.partition("/")[0] in DECLINED:
            pack.out_of_scope += examples
        elif intent.startswith('"'):
            pack.note("Story steps with a user's words and no intent", intent)
        elif intent not in BUILT_IN and (examples or intent not in retrieval):
            routes += _general(intent, examples, by_intent[intent], in_forms, project, pack)
    _add_followers(routes, [link for own in by_intent.values() for link in own], project)
    _note_lost(routes, by_intent, retrieval, project, pack)
    return routes


def _by_intent(links: Sequence[Link], project: Project, pack: DraftPack) -> dict[str, list[Link]]:
    """Each link up to its form. One from the middle of a form counts only where its intent has no other."""
    outside = {link.intent for link in links if not link.form}
    found = defaultdict(list)
    for link in (link for link in links if link.intent):
        end = next((i for i, action in enumerate(link.actions) if action in project.forms), len(link.actions))
        if not link.form:
            found[link.intent].append(replace(link, actions=link.actions[: end + 1]))
            continue
        pack.note("Steps for a message in the middle of a form: Threadline answers it and asks again", link.form)
        if link.intent not in outside and end and not ends_in_question(link.actions[end - 1], project):
            found[link.intent].append(replace(link, actions=link.actions[:end], rank=LATER))
    return found


def _general(
    intent: str, examples: list[str], links: list[Link], in_forms: set[str], project: Project, pack: DraftPack
) -> Iterator[Route]:
    """The routes that are open at any point in a conversation."""
    named = (f"utter_{intent}",) if f"utter_{intent}" in project.responses else ()
    if reply := is_reply(intent, examples):
        links = [link for link in links if link.rank != LATER and not is_code(link.actions[0], project)]
    actions = named if not links or ("/" in intent and named) else usual(links)
    if is_greeting(intent) and (not actions or is_code(actions[0], project)):
        # "I can't do that yet" is no answer to hello, and nor is a response that is meant for the middle of a form.
        named = () if named and named[0] in in_forms else named
        pack.note("Greetings that ran code, and now give a response or the common one", *([intent] if actions else []))
        yield from [Route(intent, intent, named, examples)] if named else ()
    elif branches := _branches(intent, links, project):
        taken = {example for branch in branches for example in branch.examples}
        plain = [link for link in links if not link.values]
        yield Route(intent, intent, usual(plain) if plain else (), [text for text in examples if text not in taken])
        yield from branches
    elif (actions and (links or not reply)) or (examples and not reply):
        yield Route(intent, intent, actions, examples)


def _branches(intent: str, links: list[Link], project: Project) -> list[Route]:
    """Where an entity's value decides the answer, each value is a destination, with the examples that name it."""
    by_values = defaultdict(list)
    for link in links:
        if link.values and not link.values & {"true", "false", "__other__"}:
            by_values[link.values].append(link)
    plain = [link for link in links if not link.values]
    routes = []
    for values, own in by_values.items():
        examples = [example.text for example in project.examples.get(intent, ()) if values <= example.values]
        routes.append(Route("-".join([intent, *sorted(values)]), intent, usual(own), examples, values))
    routes = [route for route in routes if not plain or route.actions != usual(plain)]
    return routes if plain or len({route.actions for route in routes}) > 1 else []


def _add_followers(routes: list[Route], links: list[Link], project: Project) -> None:
    """A reply to a question of the bot's is open only after the routes that end in that question."""
    examples = {intent: [example.text for example in own] for intent, own in project.examples.items()}
    opening = {link.intent for link in links if link.rank != LATER}
    replies = {intent for intent, own in examples.items() if is_reply(intent, own)}
    general = {route.intent: route.actions for route in routes if not route.values}
    by_question: dict[str, dict[str, list[Link]]] = defaultdict(lambda: defaultdict(list))
    for link in links:
        if link.after and (link.intent in replies or (link.intent in general and link.intent not in opening)):
            by_question[link.after[-1]][link.intent].append(link)
    made: dict[tuple[str, Actions], Route] = {}
    for parent in routes:  # It grows as followers are added, so that theirs are found too.
        if not parent.actions or any(is_code(action, project) for action in parent.actions):
            continue
        for intent, own in by_question[parent.actions[-1]].items():
            actions = usual([link for link in own if link.after == parent.actions] or own)
            expected = intent in replies or ends_in_question(parent.actions[-1], project)
            if not expected or actions == general.get(intent) or parent.actions[-1] in project.forms:
                continue
            if (intent, actions) not in made:
                name = f"{intent}-after-{parent.name.rpartition('-after-')[2]}"
                taken = sum(route.name.rstrip("-0123456789") == name.rstrip("-0123456789") for route in routes)
                briefest = sorted(distinct(examples.get(intent, [])), key=lambda example: len(example.split()))
                few = briefest[:REPEATED_EXAMPLES] if intent in replies else briefest
                made[intent, actions] = Route(f"{name}-{taken + 1}" if taken else name, intent, actions, few)
                routes.append(made[intent, actions])
            made[intent, actions].follows.append(parent.name)


def _note_lost(
    routes: list[Route], links: dict[str, list[Link]], retrieval: set[str], project: Project, pack: DraftPack
) -> None:
    kept = defaultdict(set)
    for route in routes:
        kept[route.intent].add(route.actions)
    for intent, own in links.items():
        others = {link.actions for link in own} - kept[intent] - {(f"utter_{intent}",)}
        if others and intent not in DECLINED and (kept[intent] or intent in retrieval):
            reason = "Intents that stories also answer in other ways, by slots or earlier turns"
            pack.note(reason, f"{intent} ({len(others)})")
    lost = (i for i in project.examples if not kept[i] and i not in retrieval and i.partition("/")[0] not in DECLINED)
    pack.note("Intents with no answer of their own, such as replies within a form", *lost)
    pack.note(
        "Responses to out-of-scope messages: Threadline declines in its own words",
        *(i for i in DECLINED if links.get(i)),
    )
