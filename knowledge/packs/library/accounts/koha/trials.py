"""Try Koha's REST API for `threadline check --connect`."""

from collections.abc import Iterator

from threadline import outside
from threadline.knowledge.packs.library.accounts.backend import patron_for_trials
from threadline.knowledge.packs.library.accounts.koha.accounts import Koha, understood
from threadline.knowledge.packs.library.accounts.trials import NO_TEST_PATRON, NOT_SIGNED_IN, try_account, unencrypted

NOBODY = 2**31 - 1  # a number that no patron or record has. Koha checks permission before it looks.
PERMISSIONS = {
    "looking up patrons": f"/patrons/{NOBODY}",
    "loans and renewals": f"/checkouts/{NOBODY}/allows_renewal",
    "reading holds": "/holds",
    "reading fines": f"/patrons/{NOBODY}/account",
    "titles and live availability": f"/biblios/{NOBODY}/items",
}


def try_koha(system: Koha) -> Iterator[outside.Trial]:
    """The credentials, each permission that a read can show, and the test patron's account."""
    api = system.api
    with understood(api):
        branches = {library["library_id"] for library in api.every("/libraries")}
    yield outside.Trial("works", "It accepts Threadline's credentials.")
    yield from unencrypted(api.root, "Use its https address.")
    if system.pickup and system.pickup not in branches:
        remedy = f"Set 'pickup' to one of {', '.join(sorted(branches)[:20])}."
        yield outside.Trial("fails", f"It has no branch with the code {system.pickup}.", remedy)
    for purpose, path in PERMISSIONS.items():
        try:
            api.request("GET", path, [200, 404], query={"patron_id": NOBODY} if path == "/holds" else None)
        except outside.OutsideError as error:
            yield outside.Trial("fails", f"It does not allow {purpose}. {error.cause}", error.remedy)
        else:
            yield outside.Trial("works", f"It allows {purpose}.")
    yield from _with_a_patron(system)


def _with_a_patron(system: Koha) -> Iterator[outside.Trial]:
    card, pin = patron_for_trials()
    if not (card and pin):
        yield NO_TEST_PATRON
        return
    with system.visit() as visit:
        patron = visit.sign_in(card, pin)
        if patron is None:
            yield NOT_SIGNED_IN
            return
        yield outside.Trial("works", "The test patron can sign in.")
        yield from try_account(visit, patron.key)
