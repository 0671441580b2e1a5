"""What `threadline check` finds, in the words of someone who never sees a file."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from threadline.engine.conversation.agent import Agent
from threadline.training.check.command import in_the_examples, in_the_files, in_the_model
from threadline.training.check.findings import Finding, Kind
from threadline.training.check.subject import Subject
from threadline.training.editing.content import title_of
from threadline.training.editing.differences import in_words_of_staff
from threadline.training.editing.facts import label_of
from threadline.training.editing.files import Files
from threadline.training.editing.own import OwnPack

WORDS = {
    Kind.UNKNOWN_FACT: ("A fact that does not exist is used", "Correct its name, or add the fact."),
    Kind.RUN_ON: ("A sample has become part of a fact", "Delete everything from the # onwards."),
    Kind.WITHHELD: ("An answer needs a fact that is empty", "Fill in the fact, or word the answer without it."),
    Kind.DEAD_BUTTON: ("A button leads nowhere", "Bring back the subject that it opens, or remove the button."),
    Kind.TWIN: ("A subject has no question of its own", "Give it a question that no other has, or remove one of them."),
    Kind.MADE_UP: ("Visitors would be told made-up details", "Put in your own."),
    Kind.UNREAD: ("A change has no effect", "The built-in answer was reworded or removed. Make the change again."),
    Kind.UNUSED_FACT: ("A fact is not used", "It does no harm, unless its name is misspelt."),
    Kind.UNFILLED: ("A fact is still empty", "The bot leaves it unsaid until you fill it in."),
    Kind.NO_CONTACT: ("Visitors are not told how to reach a person", "Fill in “Contact”, under Facts."),
    Kind.SHARED: ("One question is in two places", "Keep it in one, or the bot has to guess."),
    Kind.CONFUSED: ("Two subjects are easily confused", "Give each clearer questions, or join them."),
    Kind.UNWRITTEN: ("An answer waits for a programmer", "Until then, write an ordinary answer in its place."),
    Kind.UNANSWERED: ("A question asks for something that no answer says", "Add an answer that says it."),
    Kind.FEW: ("A subject has few ways of asking", "Five or more, in different words, work best."),
    Kind.REPEATED: ("A question is listed twice", "It does no harm."),
    Kind.STAND_IN: ("A subject of yours takes the place of a standard reply", "This is usually what you want."),
}


@dataclass(frozen=True)
class Remark:
    level: str  # error, warning or note
    heading: str
    remedy: str
    text: str
    new: bool = True  # False where what is published has it too


def remarks(own: OwnPack, root: Path, files: Files, agent: Agent | None = None) -> list[Remark]:
    """The most harmful first. Without the files' trained agent, some warnings are missed, but no error."""
    copy = own.copy(root, files)
    packs = own.read(copy)
    subject = Subject(next(pack for pack in packs if pack.folders[-1] == copy), packs[-1], own.folder)
    found = [*in_the_files(subject), *in_the_examples(subject, agent.knowledge if agent else own.knowledge(copy))]
    found += in_the_model(subject, agent) if agent else ()
    titles = {name: title_of(name, entry) for name, (_, entry) in subject.pack.destinations.items()}
    by_path = {path: name for name, (path, _) in subject.pack.destinations.items()}
    worded = (_remark(one, titles, by_path) for kind in Kind for one in found if one.kind is kind)
    return list(dict.fromkeys(worded))  # Subjects with the same title give the same words.


def compared(before: Iterable[Remark], after: Sequence[Remark]) -> list[Remark]:
    known = set(before)
    return [replace(remark, new=remark not in known) for remark in after]


def new_errors(own: OwnPack, root: Path, before: Files, after: Files) -> list[Remark]:
    """An error that is published already does not keep a colleague's unrelated change waiting."""
    errors = [remark for remark in remarks(own, root, after) if remark.level == "error"]
    if errors and own.loads(root, before):
        return [remark for remark in compared(remarks(own, root, before), errors) if remark.new]
    return errors


def _remark(finding: Finding, titles: dict[str, str], by_path: dict[Path, str]) -> Remark:
    named = {name: f"“{titles[name]}”" for name in finding.about if name in titles}
    if finding.kind in (Kind.TWIN, Kind.SHARED, Kind.CONFUSED, Kind.STAND_IN):
        text, where = _reworded(finding.text, named), by_path.get(finding.path or Path())
    else:
        text, where = _reworded(finding.text, {}), next(iter(named), by_path.get(finding.path or Path()))
    if finding.kind in (Kind.UNFILLED, Kind.UNUSED_FACT, Kind.NO_CONTACT):
        text = re.sub(r"^'(\w+)'", lambda name: f"“{label_of(name[1])}”", text)
    return Remark(finding.kind.value.level, *WORDS[finding.kind], f"“{titles[where]}”: {text}" if where else text)


def _reworded(text: str, named: dict[str, str]) -> str:
    """What stands in quotation marks is the staff's own, and stays as it is."""
    names = "|".join(map(re.escape, sorted(named, key=len, reverse=True))) or "(?!)"
    parts = re.split(rf'("[^"]*"|(?<![\w-])(?:{names})(?![\w-]))', text)
    return "".join(named.get(part, part) if i % 2 else in_words_of_staff(part) for i, part in enumerate(parts))
