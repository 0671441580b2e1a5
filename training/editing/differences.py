"""A change in plain words: what each answer, question, fact or setting was before, and is after."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from pathlib import Path, PurePosixPath
from typing import Any

from threadline.knowledge.examples import EXAMPLES, Examples, destination_of
from threadline.knowledge.overrides import OVERRIDES, OverridesFile, answers_of, with_overrides
from threadline.knowledge.pack import Pack
from threadline.knowledge.schema import AnswerEntry, DestinationFile, Facts, PackFile, Texts
from threadline.knowledge.yaml_files import YamlFiles
from threadline.training.editing.content import title_of
from threadline.training.editing.facts import label_of
from threadline.training.editing.files import UPLOADS

ASKED = "Ways of asking"
LISTS = {"out_of_scope.yaml": "Questions to decline", "vague.yaml": "Questions too vague to answer"}
SETTINGS = {"settings": "", "special": "holidays", "title": "name of the bot", "usual_place": "usual branch"}
STAFF_WORDS = {"out_of_scope.yaml": "the questions to decline", "destination": "subject", "example": "question"}
MOST_WORDS = 2000  # that are compared one by one

Pair = tuple[Path | None, Path | None]  # the files that hold a version before and after


@dataclass(frozen=True)
class Difference:
    about: str  # a subject's title, or the like
    what: str
    before: str
    after: str

    def marked(self) -> tuple[list[tuple[str, bool]], list[tuple[str, bool]]]:
        return marked(self.before, self.after)


def differences(files: Mapping[str, Pair], pack: Pack, base: Pack) -> Iterator[Difference]:
    """`pack` gives subjects their titles, and `base` is the one that it extends."""
    for name, pair in files.items():
        if name.startswith("destinations/"):
            yield from _of_file(PurePosixPath(name).stem, pair, base)
        elif name == OVERRIDES:
            old, new = (with_overrides(base.destinations, one, Path(name)) for one in _read(pair, OverridesFile))
            yield from (found for key in old for found in _of_subject(key, old[key][1], new[key][1]))
        elif name == "facts.yaml":
            yield from _of_facts(pair, base)
        elif name == "pack.yaml":
            before, after = _read(pair, PackFile)
            yield from _of_manifest(before, after, base)
        elif name == EXAMPLES:
            before, after = _read(pair, Examples)
            for key in before | after:
                yield from _of_list(_titled(destination_of(key), pack), ASKED, before.get(key, []), after.get(key, []))
        elif name in LISTS:
            yield from _of_list(LISTS[name], "Questions", *_read(pair, Texts))
        elif name.startswith(f"{UPLOADS}/") and not all(pair):
            yield Difference("Sources", "Uploaded file", *(PurePosixPath(name).name if one else "" for one in pair))


def marked(before: str, after: str) -> tuple[list[tuple[str, bool]], list[tuple[str, bool]]]:
    """Each text in stretches, with whether the other lacks it. Texts with little in common are left unmarked."""
    old, new = (re.findall(r"\s*(?:[\w$£€'\u2019]+|\S)|\s+", text) for text in (before, after))
    matcher = SequenceMatcher(None, [word.strip() for word in old], [word.strip() for word in new], autojunk=False)
    if len(old) + len(new) > MOST_WORDS or matcher.ratio() < 0.4:
        return [(before, False)], [(after, False)]
    steps = matcher.get_opcodes()
    return (
        [("".join(old[start:end]), kind != "equal") for kind, start, end, _, _ in steps if start < end],
        [("".join(new[start:end]), kind != "equal") for kind, _, _, start, end in steps if start < end],
    )


def in_words_of_staff(text: str) -> str:
    return re.sub(
        r"\b(out_of_scope\.yaml|destination|example)(?=s?(?:[ ,:]|\.?$|\. ))", lambda m: STAFF_WORDS[m[0]], text
    )


def _read(pair: Pair, shape: Any) -> list[Any]:
    return [YamlFiles({}).read(path or Path(os.devnull), shape) for path in pair]


def _titled(label: str, pack: Pack) -> str:
    name = label if label in pack.destinations else label.partition("/")[2] or label
    return title_of(name, pack.destinations[name][1] if name in pack.destinations else None)


def _of_file(stem: str, pair: Pair, base: Pack) -> Iterator[Difference]:
    """Where there is no file, an inherited subject of the same name stands."""
    old, new = (path and YamlFiles({}).read(path, DestinationFile) for path in pair)
    name = next((entry.id for entry in (new, old) if entry and entry.id), stem)
    inherited = base.destinations[name][1] if name in base.destinations else None
    return _of_subject(name, old or inherited, new or inherited)


def _of_subject(name: str, old: DestinationFile | None, new: DestinationFile | None) -> Iterator[Difference]:
    if old == new:
        return
    about = title_of(name, new or old)
    if old and new and title_of(name, old) != about:
        yield Difference(about, "Name", title_of(name, old), about)
    for before, after in _paired(*(answers_of(entry) if entry else [] for entry in (old, new))):
        if (texts := [one.text if one else "" for one in (before, after)])[0] != texts[1]:
            yield Difference(about, "Answer", *texts)
        yield from _of_list(about, ASKED, *([*one.examples, *one.follow_ups] if one else [] for one in (before, after)))
        yield from _of_list(
            about, "Buttons", *([b.title for b in one.buttons] if one else [] for one in (before, after))
        )
    yield from _of_list(about, ASKED, *(entry.examples if entry else [] for entry in (old, new)))
    if old and new:
        yield from _of_values(about, old.source, new.source, ("link",))
        yield from _of_values(about, old.place, new.place, ("branch",))


def _paired(old: list[AnswerEntry], new: list[AnswerEntry]) -> Iterator[tuple[AnswerEntry | None, AnswerEntry | None]]:
    matcher = SequenceMatcher(None, [one.text for one in old], [one.text for one in new], autojunk=False)
    for _, start, end, first, last in matcher.get_opcodes():
        yield from zip_longest(old[start:end], new[first:last])


def _of_facts(pair: Pair, base: Pack) -> Iterator[Difference]:
    inherited = {} if base.demonstration else base.facts
    old, new = (inherited | own for own in _read(pair, Facts))
    changed = (name for name in old | new if old.get(name, "") != new.get(name, ""))
    return (Difference("Facts", label_of(name), old.get(name, ""), new.get(name, "")) for name in changed)


def _of_manifest(old: PackFile, new: PackFile, base: Pack) -> Iterator[Difference]:
    yield from (Difference(_titled(n, base), "Subject", "In use", "") for n in new.drop if n not in old.drop)
    yield from (Difference(_titled(n, base), "Subject", "", "In use again") for n in old.drop if n not in new.drop)
    before, after = (one.model_dump(exclude={"drop", "format"}) for one in (old, new))
    yield from _of_values("Hours and settings", before, after)


def _of_values(about: str, old: Any, new: Any, within: tuple[str, ...] = ()) -> Iterator[Difference]:
    what = _spelt_out(", ".join(filter(None, (SETTINGS.get(step, step) for step in within))))
    if isinstance(old or {}, dict) and isinstance(new or {}, dict):
        for key in (old := old or {}) | (new := new or {}):
            yield from _of_values(about, old.get(key), new.get(key), (*within, key))
    elif isinstance(old or [], list) and isinstance(new or [], list):
        yield from _of_list(about, what, *([_in_a_line(item) for item in items or []] for items in (old, new)))
    elif old != new:
        yield Difference(about, what, _in_a_line(old), _in_a_line(new))


def _of_list(about: str, what: str, old: Sequence[str], new: Sequence[str]) -> Iterator[Difference]:
    gone, added = [text for text in old if text not in new], [text for text in new if text not in old]
    if gone or added:
        yield Difference(about, what, "\n".join(gone), "\n".join(added))


def _in_a_line(value: Any) -> str:
    if isinstance(value, dict):
        plain = ("name", "dates", "hours")
        value = value | {"hours": "closed"} if "dates" in value and "hours" not in value else value
        return ", ".join(f"{key} " * (key not in plain) + _in_a_line(item) for key, item in value.items())
    return ", ".join(map(_in_a_line, value)) if isinstance(value, list) else str(value or "")


def _spelt_out(name: str) -> str:
    text = re.sub("[-_]", " ", name)
    return text[:1].upper() + text[1:]
