"""Which test turns the built-in packs or the lessons have too, word for word."""

from collections.abc import Iterable, Iterator
from functools import cache

from threadline.knowledge.json_lines import read_json_lines
from threadline.knowledge.loader import join, read_packs
from threadline.training.check.examples import gist
from threadline.training.conversation_model import LESSONS
from threadline.training.replay.run import Replayed


def unseen(dialogues: Iterable[Replayed]) -> list[Replayed]:
    """Without the turns that were taught. Those were played, so the others had their context."""
    return [Replayed(d.id, [t for t in d.turns if gist(t.logged.text) not in _taught()]) for d in dialogues]


@cache
def _taught() -> frozenset[str]:
    return frozenset(map(gist, (*_of_packs(), *_of_lessons())))


def _of_packs() -> Iterator[str]:
    knowledge = join(read_packs([]))
    yield from (*knowledge.out_of_scope, *knowledge.seldom_in_scope, *knowledge.vague)
    for destination in knowledge.destinations.values():
        yield from (*destination.all_examples, *destination.other_questions)
        for answer in destination.answers:
            yield from answer.follow_ups


def _of_lessons() -> Iterator[str]:
    for path in LESSONS.rglob("*.jsonl"):
        for _, row in read_json_lines(path):
            yield from (turn["text"] for turn in row.get("turns", [row]) if turn.get("role") != "bot")
    for path in LESSONS.rglob("*.txt"):  # Each line is a label, a space and a text.
        yield from (line.partition(" ")[2] for line in path.read_text("utf-8").splitlines())
