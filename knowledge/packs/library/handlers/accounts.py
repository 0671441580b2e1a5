"""A patron's loans, renewals, holds and fines. With no circulation system, each passes to its written answer."""

import re
from collections.abc import Callable, Sequence
from datetime import date

from threadline import Call, Option, Response, claim, english, handler
from threadline.knowledge.packs.library.accounts.circulation import Circulation, Hold, Loan
from threadline.knowledge.packs.library.catalogue.terms import fold, title_forms
from threadline.knowledge.packs.library.finding.lookup import look_up
from threadline.knowledge.packs.library.finding.request import BookRequest
from threadline.knowledge.packs.library.handlers import books, wording
from threadline.knowledge.packs.library.handlers.books import BOOK
from threadline.knowledge.packs.library.handlers.finding import asked_for, named, not_found, still_missing
from threadline.knowledge.packs.library.handlers.systems import accounts, catalogue, hold_on, is_demonstration
from threadline.knowledge.packs.library.hours.dates import say_date

MOST_OPTIONS = 30  # that a call can offer as choices
WHY_REFUSED = ("why can't it be renewed", "why didn't that one renew", "why was the renewal refused")


@handler
def sign_in_patron(call: Call) -> Response | None:
    if not _system(call, wording.OF_SIGNING_IN):
        return None
    name = call.account().name
    return _reply(
        call,
        f"This is the account of {name}." if name else "What would you like to do?",
        ["Show my loans", "List my holds", "Check my fines"],
    )


@handler
def list_loans(call: Call) -> Response | None:
    if not (system := _system(call, wording.OF_LOANS)):
        return None
    loans = _loans(call, system)
    if not loans:
        return _reply(call, "You have nothing on loan.")
    if len(meant := call.referred(BOOK, loans)) == 1 and len(loans) > 1:
        call.focus_on(BOOK, meant[0])
        return _reply(call, f"You have {meant[0].label}.", ["Renew it"])
    return _reply(
        call, f"You have {_counted(loans, 'loan')}:\n{call.show(BOOK, loans, loans=True)}", ["Renew them all"]
    )


@handler
def renew_loans(call: Call) -> Response | None:
    if not (system := _system(call, wording.OF_RENEWING, changes=True)):
        return None
    loans = _loans(call, system)
    if not loans:
        return _reply(call, "You have nothing on loan to renew.")
    if reasons := refusals_asked_about(call):
        return _reply(call, reasons)
    chosen = _chosen(call, "Which would you like to renew? You can say all.", loans)
    key = call.confirm(f"Renew {_titles(chosen)}?")
    lines, refusals = [], {}
    for loan in chosen:
        renewed = system.renew(call.account().id, loan.id, f"{key}/{loan.id}")
        if isinstance(renewed, str):
            lines.append(f"{_titles([loan])} cannot be renewed, because {renewed}.")
            refusals[loan.data["title"]] = lines[-1]
        else:
            due = f", and now due {say_date(renewed.due, call.today)}" if renewed.due else ""
            lines.append(f"{_titles([loan])} is renewed{due}.")
    call.show(
        BOOK, call.focus.shown if call.focus and call.focus.notes.get("loans") else loans, loans=True, refusals=refusals
    )
    if len(chosen) == 1:
        call.focus_on(BOOK, chosen[0])
    return _reply(call, "\n".join(lines))


def refusals_asked_about(call: Call) -> str:
    """The reasons just given, for the loans that a "why not?" names, or else for all."""
    refusals = call.focus.notes.get("refusals") if call.focus else None
    if not refusals or not (call.answer_type == "REASON" or "why" in wording.said(call).split()):
        return ""
    named_loans = call.referred("refused", [Option(title, title) for title in refusals])
    if not named_loans and not call.resembles(WHY_REFUSED) and len(call.text.split()) > 3:
        return ""
    return "\n".join(refusals[title] for title in [loan.id for loan in named_loans] or refusals)


@claim(when=refusals_asked_about)
def why_refused(call: Call) -> str:
    return "renew_loans"


@handler
def list_holds(call: Call) -> Response | None:
    return (_hold_request(call) or _list_holds)(call)


@handler
def place_hold(call: Call) -> Response | None:
    return (_hold_request(call) or _place_hold)(call)


@handler
def cancel_hold(call: Call) -> Response | None:
    return (_hold_request(call) or _cancel_hold)(call)


def _hold_request(call: Call) -> Callable[[Call], Response | None] | None:
    """The three requests share nearly all their words, so the verb tells them apart better than meaning does."""
    words = wording.said(call)
    wordings = [(wording.CANCELLING, _cancel_hold), (wording.PLACING, _place_hold), (wording.OWN_HOLDS, _list_holds)]
    return next((request for verbs, request in wordings if verbs.search(words)), None)


def _list_holds(call: Call) -> Response | None:
    if not (system := _system(call, wording.OF_HOLDS)):
        return None
    holds = _holds(call, system)
    return _reply(
        call, f"You have {_counted(holds, 'hold')}:\n{call.show(BOOK, holds)}" if holds else "You have no holds."
    )


def _place_hold(call: Call) -> Response | None:
    system, source = _system(call, changes=True), catalogue(call)
    if not (system and source):
        return None
    if missing := still_missing(call, source, BookRequest(_wanted(call))):
        return missing
    found = named(call, source, BookRequest(_wanted(call)))
    book = None if found else books.meant(call)
    record = book and books.fetch(source, book)
    if not record:
        found = found or asked_for(call, source)
        if not found.results.records:
            return not_found(call, source, found)
        records = {record.id: record for record in found.results.records[: 1 if found.titled else None]}
        options = [books.option(record) for record in records.values()]
        record = records[(options[0] if len(options) == 1 else call.choose("which", "Which one?", options)).id]
    call.account()
    if instead := call.find("title instead", str):  # "No, Persuasion"
        other = look_up(source, instead)
        if not (other and other.titled):
            return _reply(call, "OK, I have placed no hold. To reserve another book, say reserve and its title.")
        record = other.results.records[0]
    book = books.option(record)
    call.focus_on(BOOK, book)
    hold = hold_on(call, system, record, call.confirm(f"Place a hold on {book.label}?"))
    if isinstance(hold, str):
        return _reply(call, f"I cannot place a hold on {_titles([book])}, because {hold}.")
    queue = f" You are number {hold.position} in the queue." if hold.position else ""
    return _reply(call, f"Your hold on {_titles([book])} is placed.{queue}")


def _wanted(call: Call) -> str:
    """The request without a title that it rules out, unless the words that seem to do so are the title's own."""
    source, spans = catalogue(call), english.clauses(call.wanted)
    placing = [call.wanted[slice(*span)] for span in spans[1:] if wording.PLACING.search(call.wanted[slice(*span)])]
    if source and placing and (found := look_up(source, placing[0])) and found.titled and BookRequest(placing[0]).core:
        return placing[0]  # An earlier clause only gives the reason, and may name another book.
    whole = call.ruled_out and source and look_up(source, call.text)
    is_title = whole and whole.titled and fold(call.ruled_out.partition(";")[0])[:1] == fold(whole.name)[:1]
    return call.text if is_title or not call.ruled_out else call.wanted.replace(";", " ")


def _cancel_hold(call: Call) -> Response | None:
    if not (system := _system(call, changes=True)):
        return None
    holds = _holds(call, system)
    if not holds:
        return _reply(call, "You have no holds to cancel.")
    chosen = _chosen(call, "Which hold would you like to cancel?", holds)
    key = call.confirm(f"Cancel your hold on {_titles(chosen)}? You will lose your place in the queue.")
    lines = []
    for hold in chosen:
        refusal = system.cancel_hold(call.account().id, hold.id, f"{key}/{hold.id}")
        outcome = f"cannot be cancelled, because {refusal}" if refusal else "is cancelled"
        lines.append(f"Your hold on {_titles([hold])} {outcome}.")
    return _reply(call, "\n".join(lines))


@handler
def list_fines(call: Call) -> Response | None:
    if not (system := _system(call, wording.OF_FINES)):
        return None
    fines, sign = system.fines(call.account().id), call.pack.settings.get("currency", "$")
    if not fines:
        return _reply(call, "You owe nothing.")
    lines = "".join(f"\n- {'-' * (fine.amount < 0)}{sign}{abs(fine.amount):.2f}: {fine.reason}" for fine in fines)
    return _reply(
        call, f"You owe {sign}{sum(fine.amount for fine in fines):.2f}:{lines}", ["How do I pay a library fine?"]
    )


def _system(call: Call, matter: re.Pattern[str] | None = None, changes: bool = False) -> Circulation | None:
    """None where the written answer is the right one. A replay must change nothing in a library's own system."""
    if not wording.is_personal(call, matter) or (changes and call.pack.rehearsal and not is_demonstration(call)):
        return None
    return accounts(call)


def _loans(call: Call, system: Circulation) -> list[Option]:
    def state(loan: Loan) -> str:
        if loan.due is None:
            return "with no due date given"
        return f"{'overdue since' if loan.due < call.today else 'due'} {say_date(loan.due, call.today)}"

    loans = sorted(system.loans(call.account().id), key=lambda loan: loan.due or date.max)
    if len(loans) > MOST_OPTIONS:
        url = call.pack.facts.get("account_url")
        call.say(
            f"I can work with only the {MOST_OPTIONS} loans due soonest." + (f" Use {url} for the rest." if url else "")
        )
    return [_option(loan, state(loan)) for loan in loans]


def _holds(call: Call, system: Circulation) -> list[Option]:
    def state(hold: Hold) -> str:
        if hold.ready_until:
            return f"ready to collect until {say_date(hold.ready_until, call.today)}"
        if getattr(hold, "ready", False):  # A pack's own system may return objects without it.
            return "ready to collect"
        return f"number {hold.position} in the queue" if hold.position else "waiting"

    return [_option(hold, state(hold)) for hold in system.holds(call.account().id)]


def _option(item: Loan | Hold, state: str) -> Option:
    title = title_forms(item.title)[-1]
    return Option(item.id, f'"{title}", {state}', data={"title": title})


def _chosen(call: Call, question: str, options: list[Option]) -> list[Option]:
    """In the order of their titles, so that the confirmation stays the same when a first try has moved due dates."""
    chosen = options if len(options) == 1 else call.choose_several(BOOK, question, options)
    return sorted(chosen, key=lambda option: option.data["title"])


def _titles(options: Sequence[Option]) -> str:
    return english.in_words([f'"{option.data["title"]}"' for option in options])


def _counted(options: Sequence[Option], noun: str) -> str:
    return f"one {noun}" if len(options) == 1 else f"{len(options)} {noun}s"


def _reply(call: Call, text: str, buttons: Sequence[str] = ()) -> Response:
    return Response(books.marked(text, "account") if is_demonstration(call) else text, buttons)
