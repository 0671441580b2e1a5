"""A Dialogflow ES agent as a pack."""

from collections.abc import Sequence
from pathlib import Path

from threadline.engine.types.knowledge import Button
from threadline.knowledge.importers.dialogflow.export import Export, Intent, read_export
from threadline.knowledge.importers.dialogflow.messages import read_message, with_parameters
from threadline.knowledge.importers.draft import CANNOT_YET, Draft, DraftPack, counted, shortened, title_of
from threadline.knowledge.importers.intents import NO_ANSWER, intent_title, is_greeting, is_reply, is_small_talk
from threadline.knowledge.importers.shapes import mappings, text
from threadline.knowledge.importers.source import Source

FOLLOW_UP_TURNS = 2  # the lifespan that Dialogflow gives a follow-up intent's context


def import_dialogflow(source: Source, root: Path, pack: DraftPack) -> None:
    export = read_export(source, root, pack)
    phrases = counted(sum(len(intent.examples) for intent in export.intents), "training phrase")
    pack.read.append(f"a Dialogflow ES agent: {counted(len(export.intents), 'intent')}, {phrases}")
    pack.title = title_of(export.title)
    intents = [intent for intent in export.intents if _is_wanted(intent, export, pack)]
    for intent in intents:
        follows = _follows(intent, intents)
        if intent.needs and not follows:
            pack.note("Input contexts that no intent sets", f"{intent.name}: {', '.join(sorted(intent.needs))}")
        if intent.name in pack.drafts:
            pack.note("Second intents of the same name", intent.origin)
        else:
            # Without its context, a bare "yes" must stay out of reach.
            closed = intent.needs and is_reply(intent.name, intent.examples)
            pack.add(_draft(intent, follows or ((intent.name,) if closed else ()), export, pack))


def _is_wanted(intent: Intent, export: Export, pack: DraftPack) -> bool:
    if intent.content.get("fallbackIntent"):
        pack.out_of_scope += () if intent.needs else intent.examples
        pack.note("Responses of fallback intents: Threadline declines in its own words", intent.name)
    elif text(intent.content.get("priority")).startswith("-"):
        pack.note("Intents that were switched off", intent.name)
    elif not intent.examples and not _welcomes(intent):
        pack.note("Intents with no training phrases", intent.name)
    elif is_greeting(intent.name) and not read_message(intent, export, pack)[0].lines:
        pack.note("Greetings with no text, for which the common one stands in", intent.name)
    else:
        return True
    return False


def _welcomes(intent: Intent) -> bool:
    return any(text(event.get("name")).upper() == "WELCOME" for event in mappings(intent.content.get("events")))


def _follows(intent: Intent, intents: Sequence[Intent]) -> tuple[str, ...]:
    """The intents that set its contexts and, where those last, the others that use them."""
    parent = intent.content.get("parentId")
    setting = [other for other in intents if any(other.sets.get(name) for name in intent.needs)]
    setting = [other for other in setting if all(other.sets.get(name) for name in intent.needs)] or setting
    setting = setting or [other for other in intents if parent and other.content.get("id") == parent and intent.needs]
    lasting = any(other.sets.get(name, 0) > FOLLOW_UP_TURNS for other in setting for name in intent.needs)
    beside = [other for other in intents if lasting and other.needs == intent.needs and not other.sets]
    return tuple(dict.fromkeys(other.name for other in (*setting, *beside)))


def _draft(intent: Intent, follows: tuple[str, ...], export: Export, pack: DraftPack) -> Draft:
    message, variants = read_message(intent, export, pack)
    said, details = with_parameters("\n".join(message.lines), intent, export, pack)
    webhook = bool(intent.content.get("webhookUsed"))
    if not said and not webhook and not message.buttons:
        pack.note("Intents with no response, for which the bot says that it has no answer yet", intent.name)
    if intent.content.get("conditionalResponses") or intent.content.get("conditionalFollowupEvents"):
        pack.note("Messages with a condition", intent.name)
    pack.note(
        "Events",
        *(
            f"{intent.name}: {text(e.get('name'))}"
            for e in mappings(intent.content.get("events"))
            if "WELCOME" not in text(e.get("name")).upper()
        ),
    )
    return Draft(
        name=intent.name,
        title="Welcome" if _welcomes(intent) else _title(intent),
        text=said or ("Please choose one." if message.buttons else CANNOT_YET if webhook else NO_ANSWER),
        origin=intent.origin,
        examples=intent.examples or ("hello", "hi"),
        buttons=tuple(dict.fromkeys(Button(b.title, b.payload.lstrip("/") or b.title) for b in message.buttons)),
        details=details,
        follows=follows,
        small_talk=not follows and (_welcomes(intent) or is_small_talk(intent.name)),
        needs_code=("the webhook",) if webhook else (),
        remarks=tuple(f"Variant: {variant}" for variant in variants),
    )


def _title(intent: Intent) -> str:
    """A follow-up intent is named "Parent - custom" or the like, which would mean nothing on a button."""
    return shortened(intent.examples[0]) if intent.needs and " - " in intent.name else intent_title(intent.name)
