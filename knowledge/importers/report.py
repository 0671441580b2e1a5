"""Say what an import took, and all that it did not."""

import shlex
from pathlib import Path

from threadline.engine.language.english.words import clean, in_words
from threadline.knowledge.importers.draft import DraftPack, counted, distinct
from threadline.knowledge.importers.pack_files import REPORT
from threadline.knowledge.pack import COMMON, DEFAULT_PACKS

BRIEF_ITEMS = 25  # under one reason, on the screen


def report(pack: DraftPack, brief: bool = False) -> str:
    """A `brief` one cuts long lists short."""
    drafts = pack.drafts.values()
    taken = {
        "destination": len(drafts),
        "example": sum(len(draft.examples) for draft in drafts),
        "button": sum(len(draft.buttons) for draft in drafts),
        "detail": sum(len(draft.details) for draft in drafts),
        "follow-up": sum(bool(draft.follows) for draft in drafts),
        "synonym": sum(map(len, pack.synonyms.values())),
        "out-of-scope example": len(distinct(pack.out_of_scope)),
    }
    lines = [f"Read {clean(what)}." for what in pack.read]
    lines.append(f"Took {in_words([counted(number, noun) for noun, number in taken.items() if number])}.")
    waiting = [f"{draft.name}: {', '.join(draft.needs_code)}" for draft in drafts if draft.needs_code]
    if waiting:
        lines += ["", *listed("Waiting for a handler, at the TODO in each file", waiting)]
    lines += ["", "Not carried over:" if pack.notes else "Nothing was left out."]
    for reason, items in pack.notes.items():
        lines += listed(reason, items, BRIEF_ITEMS if brief else None)
    return "\n".join(lines) + "\n"


def next_steps(folder: Path, kept: Path | None) -> str:
    # A bare "library" would name the built-in pack.
    argument = f"./{folder}" if str(folder) in (*DEFAULT_PACKS, COMMON) else shlex.quote(str(folder))
    replaced = f" The files that it replaced are in {kept}." if kept else ""
    return f"Wrote the pack to {folder}.{replaced}\nTry it: threadline chat {argument}"


def listed(heading: str, items: list[str], most: int | None = None) -> list[str]:
    once = list(dict.fromkeys(map(clean, items)))
    rest = [f"  and {len(once) - most:,} more, in {REPORT}"] if most and len(once) > most else []
    return [f"{heading} ({len(once):,}):", *(f"  {item}" for item in once[:most]), *rest]
