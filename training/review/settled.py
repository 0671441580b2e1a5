"""What has been dealt with already: the wordings that the packs teach, and those that a reviewer dismissed."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from threadline.engine.errors import FileError
from threadline.engine.types.knowledge import Knowledge
from threadline.knowledge.pack import Pack
from threadline.knowledge.schema import Strict, Texts
from threadline.knowledge.yaml_files import YamlFiles
from threadline.training.check.examples import gist

REVIEWED, REVIEWED_FORMAT = "reviewed.yaml", 1


class ReviewedFile(Strict):
    format: int = REVIEWED_FORMAT
    ignored: Texts = []  # noqa: RUF012


def fingerprint(text: str) -> str:
    """An ignored message may be personal or abusive, and a pack is often under version control."""
    return hashlib.blake2b(gist(text).encode(), digest_size=8).hexdigest()


def in_context(wording: str, follows: str) -> str:
    """A fingerprint for "how much?" after one destination, which is another question after another."""
    return fingerprint(f"{follows} {wording}") if follows else wording


@dataclass(frozen=True)
class Settled:
    """All three hold fingerprints, as does `wording` wherever it is an argument."""

    examples: frozenset[str] = frozenset()
    follow_ups: frozenset[str] = frozenset()  # each by itself, and in the context of its destination
    ignored: frozenset[str] = frozenset()

    @classmethod
    def of(cls, packs: Sequence[Pack], knowledge: Knowledge) -> "Settled":
        examples, follow_ups = [*knowledge.out_of_scope, *knowledge.vague], set()
        for destination in knowledge.destinations.values():
            examples += destination.all_examples
            for wording in (fingerprint(text) for answer in destination.answers for text in answer.follow_ups):
                follow_ups |= {wording, in_context(wording, destination.id)}
        ignored = frozenset(wording for pack in packs for wording in _ignored(pack))
        return cls(frozenset(map(fingerprint, examples)), frozenset(follow_ups), ignored)

    def teaches(self, wording: str, follows: str = "") -> bool:
        return wording in self.examples or in_context(wording, follows) in self.follow_ups

    def ignores(self, wording: str, follows: str = "") -> bool:
        return wording in self.ignored or in_context(wording, follows) in self.ignored

    def holds(self, mark: str) -> bool:
        """Whether a fingerprint that a decision left in the packs is still there, or has been undone."""
        return mark in self.examples or mark in self.follow_ups or mark in self.ignored


def _ignored(pack: Pack) -> list[str]:
    path = pack.folders[-1] / REVIEWED
    reviewed: ReviewedFile = YamlFiles({}).read(path, ReviewedFile)
    if reviewed.format > REVIEWED_FORMAT:
        raise FileError(path, f"has format {reviewed.format}, from a newer Threadline. Upgrade this one.")
    return reviewed.ignored
