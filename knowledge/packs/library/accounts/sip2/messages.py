"""Write and read SIP2 2.00 messages. Nothing here does I/O.

A message is a two-digit code, some fields of fixed width, and then fields of two letters, a value and a bar. With error
detection it ends in AY, a sequence digit, AZ and a checksum. A carriage return closes it.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from threadline import english

LOGIN, STATUS, PATRON, ITEM, RENEW, HOLD, ASK_AGAIN = "93", "99", "63", "17", "29", "15", "97"
SEND_AGAIN = "96"
# For each request, its reply's code and the width of the reply's fixed fields.
REPLIES = {
    LOGIN: ("94", 1),
    STATUS: ("98", 34),
    PATRON: ("64", 59),
    ITEM: ("18", 24),
    RENEW: ("30", 22),
    HOLD: ("16", 20),
}
TRAILER = re.compile(rb"(?:AY(\d))?AZ([0-9A-Fa-f]{4})$")
LONGEST_VALUE = 255


class DamagedError(ValueError):
    """A message does not match its checksum."""


@dataclass(frozen=True, repr=False)  # It holds a patron's details.
class Reply:
    code: str
    fixed: str
    fields: tuple[tuple[str, str], ...]
    sequence: int | None
    checked: bool

    def __getitem__(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def all(self, name: str) -> list[str]:
        """Every value of a field that may be repeated."""
        return [value for field, value in self.fields if field == name]


def can_send(value: str, encoding: str) -> bool:
    """Whether a value can stand in a field. SIP2 has no way to escape a bar or a carriage return."""
    try:
        return value.isprintable() and b"|" not in value.encode(encoding) and len(value) <= LONGEST_VALUE
    except UnicodeEncodeError:
        return False


def write(code: str, fixed: str, fields: Mapping[str, str | None], encoding: str, sequence: int | None) -> bytes:
    """A field whose value is None is left out. With no sequence number there is no checksum."""
    given = {name: value for name, value in fields.items() if value is not None}
    for name, value in given.items():
        if not can_send(value, encoding):
            raise ValueError(f"the field {name} has a character that SIP2 cannot carry")
    message = (code + fixed + "".join(f"{name}{value}|" for name, value in given.items())).encode(encoding)
    if sequence is not None:
        message += b"AZ" if code == ASK_AGAIN else b"AY%dAZ" % sequence
        message += b"%04X" % (-sum(message) & 0xFFFF)
    return message + b"\r"


def read(line: bytes, encoding: str) -> Reply:
    """`line` is without its carriage return. Raises DamagedError."""
    sequence, trailer = None, TRAILER.search(line)
    if trailer:
        summed = line[:-4]
        # Servers written in Perl add up characters where the standard adds up bytes.
        sums = (sum(summed), sum(map(ord, summed.decode(encoding, "replace"))))
        if all((total + int(trailer[2], 16)) & 0xFFFF for total in sums):
            raise DamagedError
        line, sequence = line[: trailer.start()], int(trailer[1]) if trailer[1] else None
    text = line.decode(encoding, "replace")
    end = 2 + dict(REPLIES.values()).get(text[:2], 0)
    fields = tuple((field[:2], english.clean(field[2:])) for field in text[end:].split("|") if field)
    return Reply(text[:2], text[2:end], fields, sequence, checked=bool(trailer))


def now() -> str:
    """The time, as requests carry it. The four spaces mean local time."""
    return datetime.now().strftime("%Y%m%d    %H%M%S")
