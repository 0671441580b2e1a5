"""The part of `threadline check --connect` that is the same for every system: read a test patron's account."""

import time
from collections.abc import Iterator
from ipaddress import ip_address
from urllib.parse import urlsplit

from threadline import outside
from threadline.knowledge.packs.library.accounts.backend import Visit

SLOW_SECONDS = 2.5
NO_TEST_PATRON = outside.Trial(
    "note",
    "No patron's account was tried.",
    "Set THREADLINE_TEST_CARD and THREADLINE_TEST_PIN to a test patron who has a loan and a hold.",
)
NOT_SIGNED_IN = outside.Trial(
    "fails", "The test patron's card and PIN were refused.", "Try them in your own catalogue."
)


def try_account(visit: Visit, patron: str) -> Iterator[outside.Trial]:
    """Read the loans, holds and fines. Titles are not shown, since the patron may be a real one."""
    for name, read in [("Loans", visit.loans), ("Holds", visit.holds), ("Fines", visit.fines)]:
        started = time.monotonic()
        try:
            count = len(read(patron))
        except outside.OutsideError as error:
            yield outside.Trial("fails", f"{name} cannot be read. {error.cause}", error.remedy)
            continue
        yield outside.Trial("works", f"{name} can be read: the test patron has {count or 'none'}.")
        if (seconds := time.monotonic() - started) > SLOW_SECONDS:
            yield outside.Trial(
                "note", f"That took {seconds:.1f} s. After 5 s a patron gets an apology and the account link."
            )
    yield outside.Trial(
        "note", "Renewing and reserving were not tried, since they change an account. Try them in a chat."
    )


def unencrypted(address: str, remedy: str) -> Iterator[outside.Trial]:
    """A note where PINs would cross a network in the clear."""
    parts = urlsplit(address)
    try:
        is_local = parts.hostname == "localhost" or ip_address(parts.hostname or "").is_loopback
    except ValueError:
        is_local = False
    if parts.scheme in ("tcp", "http") and not is_local:
        yield outside.Trial("note", "Patrons' PINs cross the network unencrypted.", remedy)
