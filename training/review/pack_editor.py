"""Write a reviewer's decisions into the user's packs, each at once and whole."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ruamel.yaml.error import YAMLError

from threadline.engine.errors import FileError
from threadline.engine.files import read_text
from threadline.engine.home import staged
from threadline.engine.types.knowledge import Knowledge
from threadline.knowledge.examples import EXAMPLES, answer_key
from threadline.knowledge.loader import join
from threadline.knowledge.pack import BUILT_IN, Pack
from threadline.knowledge.writer import comment, literal, slug, to_yaml
from threadline.knowledge.yaml_files import LIMIT_MB
from threadline.training.review.settled import REVIEWED, REVIEWED_FORMAT
from threadline.training.review.yaml_lists import with_items

OPENINGS = {
    EXAMPLES: comment(
        "Further examples for single answers, and for destinations that are inherited or in another pack."
    ),
    "out_of_scope.yaml": comment("Messages that the bot should decline."),
    REVIEWED: to_yaml(
        {"format": REVIEWED_FORMAT},
        "Fingerprints of messages that the inbox and 'threadline review' do not show again.",
    ),
}


@dataclass(frozen=True)
class Change:
    path: Path
    before: bytes | None  # None where the file is new

    def undo(self) -> None:
        if self.before is None:
            self.path.unlink(missing_ok=True)
        else:
            _replace(self.path, self.before)


def editable(packs: Sequence[Pack]) -> list[Pack]:
    return [pack for pack in packs if pack.folders[-1].resolve().parent != BUILT_IN.resolve()]


class PackEditor:
    """What belongs to no pack of the user's in particular goes into the first."""

    def __init__(self, packs: Sequence[Pack]) -> None:
        self._packs = packs
        self._own = {pack.name: pack for pack in editable(packs)}
        self._first = next(iter(self._own.values()))
        self._files = {f"{p.name}/{name}": path for p in packs for name, (path, _) in p.destinations.items()}
        self._entries = {f"{p.name}/{name}": entry for p in packs for name, (_, entry) in p.destinations.items()}

    @cached_property
    def written(self) -> Knowledge:
        """With every answer. The running bot lacks the built-in ones that imported answers displace."""
        return join(self._packs)

    def add_examples(self, destination: str, texts: Sequence[str]) -> Change:
        owner, _, name = destination.partition("/")
        folder, path = self._own.get(owner, self._first).folders[-1], self._files[destination]
        # A link may lead to a file of a built-in pack.
        if path.is_relative_to(folder / "destinations") and not path.resolve().is_relative_to(BUILT_IN.resolve()):
            return _append(path, "examples", texts)
        return _append(folder / EXAMPLES, name if owner in self._own else destination, texts)

    def add_to_answer(self, destination: str, answer_id: str, texts: Sequence[str], follow_ups: bool) -> Change:
        """As examples of one answer or, for wordings that name no subject, as its follow-ups."""
        owner, _, name = destination.partition("/")
        position = self.written.destinations[destination].position(answer_id) or 0
        key = answer_key(name if owner in self._own else destination, self._entries[destination], position, follow_ups)
        return _append(self._own.get(owner, self._first).folders[-1] / EXAMPLES, key, texts)

    def start_destination(self, title: str, answer: str, texts: Sequence[str]) -> tuple[str, Change]:
        """Its id, and the change."""
        folder = self._first.folders[-1] / "destinations"
        taken = {label.partition("/")[2].lower() for label in self._files} | {p.stem.lower() for p in folder.glob("*")}
        path = folder / f"{slug(title, taken)}.yaml"
        _replace(path, to_yaml({"title": title, "examples": texts, "answers": literal(answer)}).encode())
        self._files[label := f"{self._first.name}/{path.stem}"] = path
        return label, Change(path, None)

    def mark_out_of_scope(self, texts: Sequence[str]) -> Change:
        return _append(self._first.folders[-1] / "out_of_scope.yaml", None, texts)

    def ignore(self, fingerprints: Sequence[str]) -> Change:
        return _append(self._first.folders[-1] / REVIEWED, "ignored", fingerprints)


def _append(path: Path, key: str | None, items: Sequence[str]) -> Change:
    text = read_text(path, LIMIT_MB) if path.exists() else OPENINGS.get(path.name, "")
    change = Change(path, path.read_bytes() if path.exists() else None)
    try:
        _replace(path, with_items(text, key, items).encode())
    except (ValueError, TypeError, YAMLError) as error:
        remedy = "Write its list with one item a line, each after '- '."
        raise FileError(path, f"cannot be added to safely, and is unchanged. {remedy}") from error
    return change


def _replace(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(exist_ok=True)
        with staged(path.resolve()) as draft:
            draft.write_bytes(content)
            if path.exists():
                shutil.copymode(path, draft)
    except OSError as error:
        raise FileError(path, f"cannot be written: {error.strerror}.") from error
