"""Try a SIP2 server for `threadline check --connect`."""

from collections.abc import Iterator

from threadline import outside
from threadline.knowledge.packs.library.accounts.backend import patron_for_trials
from threadline.knowledge.packs.library.accounts.sip2 import messages
from threadline.knowledge.packs.library.accounts.sip2.accounts import Sip2, Sip2Visit
from threadline.knowledge.packs.library.accounts.trials import NO_TEST_PATRON, NOT_SIGNED_IN, try_account, unencrypted

# By their places in the field BX: what each message is needed for, and its name in the standard.
NEEDED = {
    7: ("signing in", "Patron Information (63)"),
    10: ("titles and due dates", "Item Information (17)"),
    14: ("renewals", "Renew (29)"),
    13: ("placing and cancelling holds", "Hold (15)"),
}


def try_sip2(system: Sip2) -> Iterator[outside.Trial]:
    """Log in, see which messages are allowed, and read the test patron's account."""
    with system.visit() as visit:
        status = visit.connection.status()
        yield outside.Trial("works", f"It lets Threadline in, as the institution {status['AO'] or 'with no name'}.")
        yield from unencrypted(system.settings.sip2, "Ask your vendor for SIP2 over TLS, or for a tunnel.")
        if system.settings.institution not in ("", status["AO"]) and status["AO"]:
            yield outside.Trial(
                "note", f"That is not your 'institution', {system.settings.institution}.", "Check the setting."
            )
        yield from _allowed(status)
        yield from _with_a_patron(visit, system.settings.encoding)


def _allowed(status: messages.Reply) -> Iterator[outside.Trial]:
    if not status["BX"]:
        yield outside.Trial("note", "It does not say which messages it allows.")
        return
    for place, (purpose, name) in NEEDED.items():
        if status["BX"][place : place + 1] == "Y":
            yield outside.Trial("works", f"It allows {purpose}.")
        else:
            yield outside.Trial(
                "fails", f"It does not allow {purpose}.", f"Ask your vendor to allow {name} for this login."
            )


def _with_a_patron(visit: Sip2Visit, encoding: str) -> Iterator[outside.Trial]:
    card, pin = patron_for_trials()
    if not (card and pin):
        yield NO_TEST_PATRON
        return
    if not messages.can_send(card + pin, encoding):
        yield NOT_SIGNED_IN
        return
    # The right PIN follows the wrong one, and so clears any count of failures.
    if visit.information(card, f"{(int(pin[0]) + 1) % 10 if pin[0].isdecimal() else 0}{pin[1:]}")["CQ"] == "Y":
        remedy = "Ask your vendor to check PINs for this login. Until then, take 'accounts' out of your pack."
        yield outside.Trial(
            "fails", "It accepts a wrong PIN, so anyone with a card's number could see that account.", remedy
        )
    if not visit.sign_in(card, pin):
        reply = visit.information(card, pin)
        if reply["BL"] == "Y" and not reply["CQ"]:
            remedy = "Ask your vendor to check PINs for this login, and to send the field CQ."
            yield outside.Trial("fails", "It does not say whether a PIN is right, so nobody can sign in.", remedy)
        else:
            yield NOT_SIGNED_IN
        return
    yield outside.Trial("works", "The test patron can sign in.")
    trials = list(try_account(visit, card))
    yield from trials
    if trials[0].outcome == "works":
        yield from _loans(visit, card)


def _loans(visit: Sip2Visit, card: str) -> Iterator[outside.Trial]:
    loans = visit.loans(card)
    if any(not loan.mark for loan in loans):
        remedy = "Ask your vendor to list a patron's items by barcode, and to send the due date in the field AH."
        yield outside.Trial("fails", "It gives no due date for some loans.", remedy)
    if written := next((loan.mark for loan in loans if loan.mark and not loan.due), ""):
        remedy = "Set 'dates' to 'day first' or 'month first', or ask your vendor for dates that start with the year."
        yield outside.Trial("fails", f'The due date "{written}" cannot be read for certain.', remedy)
    if any("\ufffd" in loan.title for loan in loans):
        remedy = "Ask your vendor for its character set, and give it as 'encoding'. It is often cp850 or latin-1."
        yield outside.Trial("fails", "Accented letters in titles come out wrong.", remedy)
