"""A pack's branches and departments: the facts of each, and which answers stand in for each other."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatch

from threadline.engine.errors import suggest
from threadline.engine.language.english.places import LOCAL_SUBJECTS, asks_opening, local_subject, only_names
from threadline.engine.language.english.words import words
from threadline.engine.types.knowledge import ANY, LOCAL, MAIN_PLACE, Answer, Destination, Place
from threadline.knowledge.pack import Pack
from threadline.knowledge.schema import PlaceEntry
from threadline.knowledge.writer import slug
from threadline.knowledge.yaml_files import fault

LOCAL_FACTS = ("hours", "hours_*", "*_hours", "opening_hours*", "address", "*_location", "directions_*")
LOCAL_SETTINGS = ("hours",)  # and the handlers that read them
Twin = tuple[str, str]  # a destination and its answer's id


def places_of(pack: Pack) -> dict[str, Place]:
    """Those that it lists, then the departments that only its destinations name."""
    found = {name: Place(name, entry.name, tuple(entry.also)) for name, entry in pack.places.items()}
    if found and MAIN_PLACE not in found and any(_is_local(f) and v.strip() for f, v in pack.facts.items()):
        found = {MAIN_PLACE: Place(MAIN_PLACE, pack.title, ("main library", "main branch"))} | found
    for _, entry in pack.destinations.values():
        if entry.place and not place_named(entry.place, found):
            name = slug(entry.place, {*found, MAIN_PLACE})
            found[name] = Place(name, entry.place, department=True)
    return found


def place_named(name: str, places: Mapping[str, Place]) -> str | None:
    """By its id, its name or another of its names."""
    return name if name in places else next((p.id for p in places.values() if only_names(p.names, name)), None)


def check_places(pack: Pack) -> None:
    manifest = pack.folders[-1] / "pack.yaml"
    if pack.usual_place and pack.usual_place not in places_of(pack):
        problem = f"there is no place '{pack.usual_place}'. {suggest(pack.usual_place, places_of(pack))}"
        raise fault(manifest, ("usual_place",), problem)
    for name, entry in pack.places.items():
        for fact in (fact for fact in entry.facts if fact not in pack.facts):
            problem = f"there is no fact '{fact}'. {suggest(fact, pack.facts)} Name it in facts.yaml too."
            raise fault(manifest, ("places", name, "facts", fact), problem)


def pack_at(pack: Pack, place: str) -> Pack:
    """With the place's facts and settings. Only the main place has the pack's own hours, address and locations."""
    entry = pack.places.get(place) or PlaceEntry(name=place)
    facts = {name: "" if place != MAIN_PLACE and _is_local(name) else v for name, v in pack.facts.items()}
    settings = {name: v for name, v in pack.settings.items() if place == MAIN_PLACE or name not in LOCAL_SETTINGS}
    return replace(pack, facts=facts | entry.facts, settings=settings | entry.settings)


def of_any_place(own: Answer, *versions: Answer) -> Answer:
    """What the bot learns from. It is never given until the place is known."""
    if all(version.text == own.text for version in versions) and own.handler not in LOCAL_SETTINGS:
        return own
    filled = next((version for version in (own, *versions) if not version.unfilled), own)
    return replace(own, text=filled.text, unfilled=filled.unfilled, varies=True)


def as_at(place: Place, destinations: Mapping[str, Destination]) -> Place:
    """With the bot's destinations as they finally are, but in this place's words."""

    def worded(answer: Answer, local: Destination) -> Answer:
        if not answer.varies:
            return answer
        own = next(version for version in local.answers if version.id == answer.id)
        return replace(answer, text=own.text, unfilled=own.unfilled, type=LOCAL if answer.type == ANY else answer.type)

    changed = {
        label: replace(found, answers=tuple(worded(answer, local) for answer in found.answers))
        for label, local in place.destinations.items()
        if (found := destinations.get(label)) and any(answer.varies for answer in found.answers)
    }
    return replace(place, destinations=changed)


def with_twins(destinations: Mapping[str, Destination], places: Mapping[str, Place]) -> dict[str, Destination]:
    """Tell each answer which others answer the same question for another place, or for none in particular."""
    groups: dict[str, dict[str, Twin]] = defaultdict(dict)
    members: dict[Twin, str] = {}
    general: dict[tuple[str, bool], Twin] = {}  # for each local subject: one made of facts, and one in so many words
    for destination in destinations.values():
        for answer in destination.answers:
            name = places[destination.place].name if destination.place else ""
            for question in _questions(destination, answer, name):
                groups[question].setdefault(destination.place or "", (destination.id, answer.id))
                if question in LOCAL_SUBJECTS or (destination.id, answer.id) not in members:
                    members[destination.id, answer.id] = question
                if question in LOCAL_SUBJECTS and not destination.place:
                    general.setdefault((question, answer.varies), (destination.id, answer.id))
    branches = [name for name, place in places.items() if not place.department]

    def told(destination: Destination, answer: Answer) -> Answer:
        question = members.get((destination.id, answer.id), "")
        twins = groups[question] | {destination.place or "": (destination.id, answer.id)}
        is_aside = question == "hours" and answer.varies and len(destination.answers) > 1 and not answer.handler
        if not destination.place and not is_aside and (other := general.get((question, not answer.varies))):
            # Written words are the main place's, and each other branch has its facts.
            twins = {name: other for name in branches if (name == MAIN_PLACE) == answer.varies} | twins
        is_local = question in LOCAL_SUBJECTS and not answer.varies
        matters = len(twins) > 1 or (is_local and bool(destination.place))
        return replace(answer, twins=twins if matters else {}, local=is_local)

    def named(destination: Destination) -> Destination:
        """A question that is asked of the place itself is not an example until it says which place."""
        name = places[destination.place].name if destination.place else ""
        examples = (
            f"{name}: {text}" if name and local_subject(text, name) and name.lower() not in text.lower() else text
            for text in destination.examples
        )
        answers = tuple(told(destination, answer) for answer in destination.answers)
        return replace(destination, examples=tuple(examples), answers=answers)

    return {label: d if d.small_talk or d.pack == "common" else named(d) for label, d in destinations.items()}


def _questions(destination: Destination, answer: Answer, place: str) -> Iterator[str]:
    """What an answer is known by among its twins: its local subject, or else its first question."""
    heading = destination.title.rpartition(" / ")[2]
    whole: Sequence[str] = (*destination.examples, heading)
    if len(destination.answers) > 1:
        # All the answers on hours depend on the place. Of those on directions, only some give the address.
        shared = [text for text in whole if local_subject(text, place) == "hours" and answer.varies]
        whole = shared if shared else ()
    asked = (*answer.examples, *whole)
    may_be_local = len(destination.answers) == 1 or answer.varies or destination.place
    subject = next(filter(None, (local_subject(text, place) for text in asked)), None) if may_be_local else None
    if subject or (len(destination.answers) == 1 and asks_opening(asked[0])):
        yield subject or "hours"
    elif asked and (asked[0].endswith("?") or destination.place or answer.examples):
        yield "? " + " ".join(word for word in words(asked[0]) if word not in words(place))


def _is_local(fact: str) -> bool:
    return not fact.endswith("_url") and any(fnmatch(fact, pattern) for pattern in LOCAL_FACTS)
