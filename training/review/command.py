"""`threadline review`: from conversations to a better pack."""

import logging
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from threadline.engine.channels.terminal.text import harmless
from threadline.engine.storage.conversations import conversations
from threadline.engine.storage.database import Database
from threadline.knowledge.importers.draft import counted
from threadline.knowledge.loader import read_packs
from threadline.training.check.examples import gist
from threadline.training.dialogues import Dialogue
from threadline.training.replay.logs import read_logs
from threadline.training.replay.results import Results
from threadline.training.replay.run import Rehearsal, Replayed, replay, replaying
from threadline.training.replay.summary import table
from threadline.training.review.before_after import before_and_after
from threadline.training.review.flagged import Target, find_flagged
from threadline.training.review.groups import Group, grouped
from threadline.training.review.pack_editor import PackEditor, editable
from threadline.training.review.prompt import ReviewPrompt, listing
from threadline.training.review.settled import Settled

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
    """Print the figures, ask about each group of flagged messages, and show what the changes did."""
    packs, dialogues = read_packs(sources), _latest(source.dialogues())
    editor = PackEditor(packs) if editable(packs) else None
    if not dialogues:
        print("There are no conversations to review. 'threadline serve' stores them, and --log reads a log.")
        return
    agent, new_session = rehearsal()
    log.info("Replaying %s", counted(len(dialogues), "conversation"))
    before = replay(dialogues, new_session)
    print("\n".join(_figures(before)), end="\n\n")
    groups = grouped(agent, find_flagged(agent, dialogues, before, Settled.of(packs, agent.knowledge)))
    if not groups:
        print("Nothing is left to review: the bot is sure of every message that has not been settled.")
    elif not editor:
        print(harmless("\n".join(_overview(groups)) + READ_ONLY.format(base=packs[0].name)))
    elif placed := _ask(ReviewPrompt(agent, editor, groups)):
        after = replaying(dialogues, rehearsal()[1])
        print(harmless("\n".join(before_and_after(agent, before, after, placed))))


def _figures(replayed: Iterable[Replayed]) -> Iterator[str]:
    results = Results()
    for dialogue in replayed:
        results.add(dialogue)
    return table(results)


def _ask(prompt: ReviewPrompt) -> dict[str, Target]:
    """Where each message was put, by its gist."""
    try:
        prompt.run()
    finally:  # Also on Ctrl-C: every decision is in its file already.
        print(f"\nSaved {counted(len(prompt.edits), 'decision')}.\n", flush=True)
    return {gist(message.text): edit.target for edit in prompt.edits if edit.target for message in edit.group}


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


def _overview(groups: Sequence[Group]) -> Iterator[str]:
    yield f"{counted(len(groups), 'group')} of messages to review, commonest first:\n"
    for group in groups[:GROUPS_LISTED]:
        yield from listing(group)
        yield ""
