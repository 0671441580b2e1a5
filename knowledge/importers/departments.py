"""Mark the entries that are one branch's or department's."""

from dataclasses import replace

from engine.language.english.places import is_unit
from knowledge.importers.draft import Draft, DraftPack


def mark_departments(pack: DraftPack) -> None:
    """By their category or a heading above them. A name that stands above every entry is the organisation's own."""
    units = {name: _units(draft) for name, draft in pack.drafts.items()}
    shared = set.intersection(*map(set, units.values())) if units else set()
    for name, own in units.items():
        if place := next((unit for unit in reversed(own) if unit not in shared), None):
            pack.add(replace(pack.drafts[name], place=place))


def _units(draft: Draft) -> list[str]:
    headings = [*draft.category.split(" / "), *([] if draft.examples else draft.title.split(" / ")[-1:])]
    names = (heading.removesuffix(" FAQs").removesuffix(" FAQ") for heading in headings)
    return [name for name in names if draft.key and is_unit(name)]
