"""Mark the entries that are one branch's or department's."""

from dataclasses import replace
from pathlib import Path

from threadline.engine.language.english.places import SITES, is_unit, only_names
from threadline.engine.language.english.words import words
from threadline.engine.types.knowledge import MAIN_PLACE
from threadline.knowledge.importers.draft import Draft, DraftPack
from threadline.knowledge.pack import Pack, read_pack


def mark_departments(pack: DraftPack, added_to: Path | None) -> None:
    """By their category or a heading above them. `added_to` is the pack's folder, unless this is its first source."""
    units = {name: _units(draft) for name, draft in pack.drafts.items()}
    shared = set.intersection(*map(set, units.values())) if units else set()
    whole = {unit for unit in shared if not added_to or _is_the_whole(unit, read_pack(added_to.resolve()))}
    for name, own in units.items():
        if place := next((unit for unit in reversed(own) if unit not in whole), None):
            pack.add(replace(pack.drafts[name], place=place))


def _is_the_whole(unit: str, pack: Pack) -> bool:
    """Whether a name that stands above every entry of a source is the organisation's own."""
    if any(only_names([place.name, *place.also], unit) for name, place in pack.places.items() if name != MAIN_PLACE):
        return False
    names = [pack.title, *(value for fact, value in pack.facts.items() if fact.endswith("_name"))]
    said, ours = set(words(unit)), {word for name in names for word in words(name)}
    if said.intersection(SITES) and not ours.intersection(SITES):
        return True  # The pack does not say what its library is called.
    return bool(said & ours - set(SITES))


def _units(draft: Draft) -> list[str]:
    headings = [*draft.category.split(" / "), *([] if draft.examples else draft.title.split(" / ")[-1:])]
    names = (heading.removesuffix(" FAQs").removesuffix(" FAQ") for heading in headings)
    return [name for name in names if draft.key and is_unit(name)]
