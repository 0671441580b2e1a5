"""A document as every reader gives it."""

from dataclasses import dataclass, field

from threadline.knowledge.importers.markup import Block

PICTURES = "Pictures, whose content is not read"


@dataclass
class Document:
    blocks: list[Block]
    title: str = ""
    url: str = ""  # where a visitor can open it
    left_out: dict[str, str] = field(default_factory=dict)  # a reason, and how much it holds for
    links: list[str] = field(default_factory=list)  # of a page, its navigation included

    def leave_out(self, reason: str, amount: int | str) -> None:
        """Record for the report what was not read, if there was any."""
        if amount:
            self.left_out[reason] = str(amount)
