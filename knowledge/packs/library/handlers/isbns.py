"""An ISBN is as long as a card's number or a phone's, and must not be hidden like one."""

import re

from threadline import english
from threadline.knowledge.packs.library.catalogue.isbn import normalise


@english.public_number
def is_isbn(written: str, before: str) -> bool:
    """The older kind looks like a phone number, so it has to be named."""
    digits = re.sub(r"\D", "", written)
    if len(digits) == 13:
        return bool(normalise(digits))
    return len(digits) in (9, 10) and "isbn" in before.lower()
