"""Tell a request about one's own account from a question on how things work, which shares nearly all its words."""

import re

from threadline import Call, claim, english
from threadline.knowledge.packs.library.catalogue.terms import fold
from threadline.knowledge.packs.library.finding.lookup import by_exact_name
from threadline.knowledge.packs.library.finding.request import BookRequest
from threadline.knowledge.packs.library.handlers.books import BOOK
from threadline.knowledge.packs.library.handlers.systems import accounts, catalogue

GENERAL = re.compile(
    r"\b(how|where) (do|can|could|would|should|does|to)\b(?! i (have|owe))|\bhow (long|many times)\b|\bpolicy\b"
    r"|^(can|could|may) i .*\bonce (i|it|its)\b|^(are|do|does) (holds|reservations|renewals|fines|loans)\b"
)
CANCELLING = re.compile(r"\b(cancel|remove|delete|undo|take me off)\b")
PLACING = re.compile(r"\b(reserve|place|put|set aside)\b(?! in\b)")
OWN_HOLDS = re.compile(r"\bmy (\w+ )?(holds?|reservations?|requests?|reserved|position)\b|\bi have\b|\bstatus\b")
OPENING = (
    r"(?:(?:hi|hello|ok|yes|please|now|and|also|just"
    r"|(?:can|could|would) you|i (?:want|need|would like) to|id like to) )*"
)
NO_ITEM = r"(?!polic|limit|fee|online|by |how |(my |a |the )?(library )?(card|membership|account))"
OF_ACCOUNTS = ("/my-account", "/holds", "/renew", "/find-item")
FORGOTTEN = re.compile(r"\b(forgot(ten)?|(dont|cant|do not) (know|remember)) (my|the) (pin|card number)\b")
OF_AN_ITEM = re.compile(r"\b(books?|loans?|items?|dvds?|holds?|reservations?|fines?|it|them|all|everything|one)\b")
# Plain requests, with the destinations from which each is taken. They share most words with questions on how to do it.
REQUESTS = [
    ("renew_loans", rf"renew$|renew {NO_ITEM}", ("/renew", "/find-item")),
    (
        "renew_loans",
        rf"extend {NO_ITEM}|can i (renew|extend) (my (books?|loans?)|it|them|them all)( please)?$",
        ("/renew", "/find-item"),
    ),
    ("place_hold", rf"reserve {NO_ITEM}", ("/holds",)),
    ("cancel_hold", rf"cancel {NO_ITEM}|take me off\b", ("/holds",)),
    (
        "list_loans",
        r"(c(an|ould) i )?(show|list|see|check|view|what are|when are)"
        r" (me )?my (current )?(loans|checkouts|books|items|due dates)"
        r"( due)?( back)?( again| please)?$"
        r"|wh(at|ich) (books |items )?(do i have|have i( got)?) (out|checked out|on loan|borrowed)\b",
        ("/my-account", "/borrowing", "/renew", "/return"),
    ),
    (
        "list_holds",
        r"(show|list|see|check|view|what are) (me )?my (holds|reservations)( again| please)?$"
        r"|(is|are|has|have) my (hold|reservation)s? (ready|in|come in|arrived)( yet)?$",
        ("/holds", "/my-account"),
    ),
    (
        "list_fines",
        r"(show|list|see|check|view|what are) (me )?my (fines|fees|charges)( again| please)?$"
        r"|(what|how much) do i owe( now)?$"
        r"|(do i have|have i got) any (fines|fees|charges)$",
        ("/fines", *OF_ACCOUNTS),
    ),
]
MAY_I_RENEW = re.compile(r"(can|could|may) i (renew|extend) (?!an? )")
DUE = re.compile(
    r"(and |so )?(whens|when is|when are|what da(y|te) is) "
    r"(?!(an?|books|items|loans|things|fines?|\w+ fines?) ).+ due( back| now)?"
)

# Nobody is asked to sign in for a message with no word of the matter, which only the topic brought here.
OF_SIGNING_IN = re.compile(r"\b(sign|log|card|account|pin|authenticat|identif|verif)")
OF_LOANS = re.compile(r"\b(out|(over)?due|loan|borr?ow|book|item|have|got|late|return|back|check|mine|account|dvd)")
OF_RENEWING = re.compile(r"\b(re ?n|exten|longer|more|push|another|keep|due|extra|prolong|roll)")
OF_HOLDS = re.compile(
    r"\b(hold|res[ea]rv|request|order|ready|position|queue|line|list|wait|c[ao]me|arriv|mine|status|pick|collect|cancel)"
)
OF_FINES = re.compile(
    r"\b(ow[ei]|fine|fee|balance|total|charge|debt|mine|any|much|outstanding|pay|money|account|penalt)"
)


def said(call: Call) -> str:
    return " ".join(fold(call.text))


def is_personal(call: Call, matter: re.Pattern[str] | None) -> bool:
    if GENERAL.search(said(call)):
        return False
    plain = call.signed_in or call.text.startswith("/") or "[hidden]" in call.text
    return bool(plain or matter is None or matter.search(said(call)))


def _request(call: Call) -> str | None:
    """By the whole message or by its last clause, since one before that mostly gives the reason."""
    if not call.destination.endswith((*OF_ACCOUNTS, "/borrowing", "/return", "/fines")):
        return None
    texts = [said(call), *(" ".join(fold(call.text[start:end])) for start, end in english.clauses(call.text)[1:][-1:])]
    for name, wording, destinations in REQUESTS:
        if call.destination.endswith(destinations) and any(re.match(rf"{OPENING}(?:{wording})", t) for t in texts):
            return name
    return None


@claim(when=_request)
def requests(call: Call) -> str | None:
    """Where the router is in doubt, "renew my contract" is left to it."""
    sure = call.confidence or call.signed_in or OF_AN_ITEM.search(said(call))
    return _request(call) if accounts(call) and (sure or _is_title(call, said(call).partition(" ")[2])) else None


@claim(when=lambda call: call.destination.endswith(("/renew", "/holds", "/fines")) and FORGOTTEN.search(said(call)))
def forgotten_pins(call: Call) -> str:
    """Said when asked to sign in, and so easily taken for more of the same request."""
    return "my-account"


@claim(when=lambda call: DUE.fullmatch(said(call)) or MAY_I_RENEW.match(said(call)))
def loans_by_name(call: Call) -> str | None:
    """A title that is due is one's own loan, unless the router is sure that it is about the shelves."""
    if not accounts(call):
        return None
    listed = call.focus and call.focus.notes.get("loans") and call.referred(BOOK)
    listed = listed or (call.signed_in and call.destination.endswith("/renew") and "they" in said(call).split())
    if renewing := MAY_I_RENEW.match(said(call)):
        return "renew_loans" if listed or _is_title(call, said(call)[renewing.end() :]) else None
    if call.confidence:
        return "list_loans" if listed or call.destination.endswith("/my-account") else None
    return "list_loans" if listed or _is_title(call, call.text) else None


def _is_title(call: Call, text: str) -> bool:
    source, request = catalogue(call), BookRequest(text)
    return bool(source and request.core and by_exact_name(source, request))
