"""`threadline review`: from conversations to a better pack."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.channels.terminal.text import harmless
from engine.storage.conversations import conversations
from engine.storage.database import Database
from engine.types.knowledge import Knowledge
from knowledge.importers.draft import counted
from knowledge.loader import read_packs
from training.check.examples import gist
from training.dialogues import Dialogue
from training.replay.logs import read_logs
from training.replay.run import Rehearsal, replay, replaying
from training.review.doubts import Group, find_doubts, grouped
from training.review.editor import Editor, editable, fingerprint
from training.review.effect import effect
from training.review.sitting import Sitting, listing

log = logging.getLogger("threadline.progress")

MOST_TURNS = 5000  # the latest. Each is replayed twice, while someone waits.
GROUPS_LISTED = 20
READ_ONLY = """
Built-in packs are never edited. To act on these, start a pack of your own and review that:
  threadline new mine --from {base}
  threadline review mine"""


@dataclass(frozen=True)
class Source:
    """Logs, or else the stored conversations."""

    logs: Sequence[Path] = ()
    store: str | None = None
    days: float | None = None

    def dialogues(self) -> Iterator[Dialogue]:
        if self.logs:
            return read_logs(self.logs)
        return (Dialogue.model_validate(one.to_dialogue()) for one in conversations(Database(self.store), self.days))


def review_messages(sources: Sequence[str], source: Source, rehearsal: Rehearsal) -> None:
    packs, dialogues = read_packs(sources), _latest(source.dialogues())
    editor = Editor(packs) if editable(packs) else None
    if not dialogues:
        print("There are no conversations to review. 'threadline serve' stores them, and --log reads a log.")
        return
    agent, new_session = rehearsal()
    log.info("Replaying %s", counted(len(dialogues), "conversation"))
    before = replay(dialogues, new_session)
    settled = _settled(agent.knowledge, editor.ignored() if editor else set())
    groups = grouped(agent, find_doubts(agent, dialogues, before, settled))
    if not groups:
        print("Nothing is left to review: the bot is sure of every message that has not been settled.")
    elif not editor:
        print(harmless("\n".join(_overview(groups)) + READ_ONLY.format(base=packs[0].name)))
    elif verdicts := _sit(Sitting(agent, editor, groups)):
        after = replaying(dialogues, rehearsal()[1])
        print(harmless("\n".join(effect(before, after, verdicts))))


def _sit(sitting: Sitting) -> dict[str, str]:
    """The destination given to each message."""
    try:
        sitting.run()
    finally:  # Also on Ctrl-C: every decision is in its file already.
        print(f"\nSaved {counted(len(sitting.verdicts), 'decision')}.\n", flush=True)
    return {gist(doubt.text): v.destination for v in sitting.verdicts if v.destination for doubt in v.group}


def _latest(dialogues: Iterable[Dialogue]) -> list[Dialogue]:
    kept: deque[Dialogue] = deque()
    turns = dropped = 0
    for dialogue in dialogues:
        kept.append(dialogue)
        turns += len(dialogue.user_turns)
        while turns > MOST_TURNS and len(kept) > 1:
            turns -= len(kept.popleft().user_turns)
            dropped += 1
    if dropped:
        log.info("A review takes the latest %d turns, so %s left out", MOST_TURNS, counted(dropped, "conversation"))
    return list(kept)


def _settled(knowledge: Knowledge, ignored: set[str]) -> Callable[[str], bool]:
    examples = (text for destination in knowledge.destinations.values() for text in destination.all_examples)
    known = ignored | set(map(fingerprint, (*examples, *knowledge.out_of_scope, *knowledge.vague)))
    return lambda text: fingerprint(text) in known


def _overview(groups: Sequence[Group]) -> Iterator[str]:
    yield f"{counted(len(groups), 'group')} of messages that the bot was unsure of, commonest first:\n"
    for group in groups[:GROUPS_LISTED]:
        yield from listing(group)
        yield ""
