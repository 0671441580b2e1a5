"""Bring a pack into step with one source, keeping what staff have changed."""

import io
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from threadline.engine.errors import FileError
from threadline.engine.files import read_text
from threadline.knowledge.importers.draft import Draft, DraftPack, shortened
from threadline.knowledge.importers.entries import FOLLOWED, content_of, digests_of, entry_of, file_text, key_of
from threadline.knowledge.importers.pack_state import PackState
from threadline.knowledge.importers.shapes import listed
from threadline.knowledge.sources import Entry, Remembered
from threadline.knowledge.writer import WIDTH, styled
from threadline.knowledge.yaml_files import LIMIT_MB, YamlFiles

Prefer = Literal["pack", "source"] | None
UNKNOWN = "unknown"  # in place of a digest, where it is not known what the source last said


@dataclass
class Changes:
    """What a merge would write, and a line for the report on each destination."""

    files: dict[str, str] = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    new: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    gone: list[str] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)


def matched(source: Remembered, read: DraftPack) -> dict[str, str]:
    """For each draft that is not new, the key of its entry. A reworded question is known by its answer."""
    drafts = {key_of(draft): draft for draft in read.drafts.values()}
    said = {key: digests_of({"answers": content_of(draft)["answers"]}).get("answers") for key, draft in drafts.items()}
    pairs = {key: key for key in drafts if key in source.entries}
    unclaimed: dict[str | None, list[str]] = {}
    for key, entry in source.entries.items():
        if key not in drafts and not is_unread(entry, read, set()):
            unclaimed.setdefault(entry.digests.get("answers"), []).append(key)
    for key in drafts:
        if key not in pairs and unclaimed.get(said[key]):
            pairs[key] = unclaimed[said[key]].pop(0)
    return {drafts[key].name: old for key, old in pairs.items()}


def is_unread(entry: Entry, read: DraftPack, documents: set[str]) -> bool:
    """Whether its page may still be there, unseen. `documents` are those that were read."""
    unseen = not read.complete and entry.document not in documents and entry.document not in read.missing
    return unseen or entry.document in read.unread


class Merge:
    """Each key of a destination's file follows the source, unless it was edited here."""

    def __init__(self, state: PackState, prefer: Prefer = None) -> None:
        self.state, self.prefer, self.changes = state, prefer, Changes()

    def run(self, source: Remembered, read: DraftPack) -> Remembered:
        """Fill in `changes`, and return what to remember from now on."""
        pairs = matched(source, read)
        before = {name: source.entries[key] for name, key in pairs.items()}
        if not source.entries:
            before = {d.name: entry for d in read.drafts.values() if (entry := self._imported_earlier(d))}
        names = {name: before[name].name if name in before else self.state.free_name(name) for name in read.drafts}
        entries = {}
        for name, original in read.drafts.items():
            draft = _renamed(original, names)
            entries[key_of(original)] = self._follow(draft, before[name]) if name in before else self._add(draft)
        documents, claimed = {draft.document for draft in read.drafts.values()}, set(pairs.values())
        for key, entry in source.entries.items():
            if key not in claimed and (is_unread(entry, read, documents) or not self._remove(entry)):
                entries[key] = entry
        return source.model_copy(update={"entries": entries})

    def _imported_earlier(self, draft: Draft) -> Entry | None:
        """The file that an import wrote for this draft, in a pack that did not remember its sources."""
        file = self.state.unclaimed_file(draft.name)
        opening = read_text(self.state.folder / file, LIMIT_MB).partition("\n")[0] if file else ""
        if not file or not opening.startswith(f"# From {re.split('[:,]', draft.origin)[0]}"):
            return None
        content = self._content(file)
        if not str(content.get("title", "")).endswith(draft.title.rpartition(" / ")[2]):
            content["title"] = draft.title  # Staff retitled it, and that stays.
        digests = digests_of(content) | {"answers": UNKNOWN}
        return Entry(name=draft.name, file=file, digests=digests)

    def _add(self, draft: Draft) -> Entry:
        stem = self.state.free_stem(draft.name)
        entry = entry_of(draft, f"destinations/{stem}.yaml")
        self.changes.files[entry.file] = file_text(draft, stem)
        self.changes.new.append(_line(entry, draft.title))
        return entry

    def _follow(self, draft: Draft, before: Entry) -> Entry:
        now = entry_of(draft, before.file)
        if (now.digests, now.examples) == (before.digests, before.examples):
            return now
        file = self.state.file_of(before)
        if not file:  # Staff deleted it, and it stays deleted.
            return now
        now.file, content = file, self._content(file)
        here, theirs = digests_of(content), content_of(draft)
        moved = [k for k in FOLLOWED if now.digests.get(k) not in (before.digests.get(k), here.get(k))]
        disputed = [key for key in moved if here.get(key) != before.digests.get(key) and self.prefer != "source"]
        taken = {key: theirs[key] for key in moved if key not in disputed}
        own = listed(content.get("examples"))
        examples = [text for text in own if text in now.examples or text not in before.examples]
        examples += [text for text in now.examples if text not in before.examples and text not in own]
        if examples != own:
            taken["examples"] = examples
        if taken:
            self.changes.files[file] = edited(self.state.folder / file, taken)
            self.changes.changed.append(_line(now, draft.title))
        if disputed and not self.prefer:
            now.digests |= {key: before.digests.get(key, UNKNOWN) for key in disputed}  # It is reported until settled.
            saying = draft.text if "answers" in disputed else str(theirs[disputed[0]] or "")
            problem = f"its {' and '.join(disputed)} changed both here and in the source, which now says"
            self.changes.conflicts.append(f"{file}: {problem}: {shortened(saying, 300)}")
        return now

    def _remove(self, entry: Entry) -> bool:
        """Whether the entry can be forgotten."""
        file = self.state.file_of(entry)
        if not file:
            return True
        content = self._content(file)
        untouched = digests_of(content) == entry.digests and set(listed(content.get("examples"))) <= {*entry.examples}
        user = self.state.used_by(entry.name)
        if not user and (untouched or self.prefer == "source"):
            self.changes.removed.append(file)
            self.changes.gone.append(_line(entry, str(content.get("title") or entry.name)))
            return True
        if self.prefer != "pack":
            cause = f"{user} names it" if user else "it was edited here"
            self.changes.conflicts.append(f"{file}: it is gone from the source, but {cause}")
        return self.prefer == "pack"

    def _content(self, file: str) -> dict[str, Any]:
        content = YamlFiles({}).read(self.state.folder / file, Any)
        return {key.lower(): value for key, value in content.items()} if isinstance(content, dict) else {}


def edited(path: Path, values: dict[str, Any]) -> str:
    """A YAML file's text with these keys set, or removed where they are empty. Its comments stay."""
    yaml, stream = YAML(), io.StringIO()
    yaml.width, yaml.preserve_quotes = WIDTH, True
    yaml.indent(mapping=2, sequence=4, offset=2)
    text = read_text(path, LIMIT_MB).replace("\r\n", "\n")
    try:
        content = yaml.load(text)
    except YAMLError as error:
        raise FileError(path, "cannot be updated with its comments kept. Indent it with spaces only.") from error
    if content is None:
        content = {}
        stream.write(text)
    spelt = {str(key).lower(): key for key in content}
    for key, value in values.items():
        if value:
            content[spelt.get(key, key)] = styled(value)
        else:
            content.pop(spelt.get(key, key), None)
    yaml.dump(content, stream)
    return stream.getvalue()


def _renamed(draft: Draft, names: dict[str, str]) -> Draft:
    """Under the name that it has in the pack, and with its buttons and follow-ups pointing likewise."""

    def payload(written: str) -> str:
        name, brace, values = written.removeprefix("/").partition("{")
        return f"/{names[name]}{brace}{values}" if written.startswith("/") and name in names else written

    return replace(
        draft,
        name=names[draft.name],
        follows=tuple(names.get(name, name) for name in draft.follows),
        buttons=tuple(replace(button, payload=payload(button.payload)) for button in draft.buttons),
    )


def _line(entry: Entry, title: str) -> str:
    return f"{shortened(title)} ({entry.file})"
