"""Keep examples.yaml in step with a changed subject. Its keys name answers by their opening words."""

from collections.abc import Mapping, Sequence

from threadline.engine.language.english.words import words
from threadline.knowledge.examples import EXAMPLES, SEPARATOR, answer_key
from threadline.knowledge.overrides import answers_of, opening_with
from threadline.knowledge.schema import DestinationFile
from threadline.training.editing.content import Content, Subject, Taught, read
from threadline.training.editing.yaml_editing import editing, listed

Kept = Mapping[tuple[int | None, bool], Sequence[str]]  # by an answer's position, and whether they are follow-ups


def keep_taught(content: Content, before: Subject, kept: Kept, removed: int | None = None) -> None:
    """Of a list that `kept` names, only those texts stay. `removed` is the position of an answer that has gone."""
    if not before.taught:
        return
    entry, taught = read(content.folder).subjects[before.name].entry, {one.key: one for one in before.taught}
    with editing(content.folder / EXAMPLES) as values:
        written = dict(values)
        values.clear()  # so that a renamed key keeps its place
        for key, texts in written.items():
            if key not in taught:
                values[key] = texts
            elif staying := _staying(taught[key], kept, removed):
                name = _key(taught[key], entry, removed)
                untouched = name not in values and len(staying) == len(taught[key].texts)
                values[name] = texts if untouched else [*listed(values, name), *staying]


def _staying(taught: Taught, kept: Kept, removed: int | None) -> list[str]:
    if removed is not None and taught.position == removed:
        return []
    allowed = kept.get((taught.position, taught.follow_ups))
    return [text for text in taught.texts if allowed is None or " ".join(text.split()) in allowed]


def _key(taught: Taught, entry: DestinationFile, removed: int | None) -> str:
    if taught.position is None:
        return taught.key
    position = taught.position - (removed is not None and removed < taught.position)
    label, opening = taught.key.split(SEPARATOR)[:2]
    still_names_it = opening_with(answers_of(entry), words(opening))[:1] == [position]
    return taught.key if still_names_it else answer_key(label, entry, position, taught.follow_ups)
