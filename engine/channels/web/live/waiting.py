"""What visitors say about the wait itself. No pack knows of the queue, so the bot would answer something else."""

import re

from threadline.engine.language.english import phrases
from threadline.engine.language.redaction import details, redact
from threadline.engine.types.state import State

PROSPECT = (
    "I can't tell how long it will be. If nobody is free soon, or you leave the queue, "
    "I will tell you how else to reach staff."
)

_QUEUE = r"(?:the |this )?(?:queue|line)"
_SOMEONE = r"(?:any ?one|any ?body|some ?one|some ?body|a person|a human|a librarian|staff|they)"
_COMES = r"(?:come|join|answer|repl(?:y|ie)|respond|be here|be (?:free|available))s?"
_HOW_LONG = r"(?:about |roughly )?how (?:long|much longer)"
_MUST_I = r"(?:will|do|must|should|would) i (?:have to |need to |be )?wait(?:ing)?(?: for)?"
_WHAT_IS = r"(?:what is |what'?s )?"
_MAY_I = r"(?:(?:can|could|may) i |i'll |i'd (?:like to|rather) |let me )?"
_CONTACT = r"(?:e ?-?mail(?: address)?|address|(?:phone |mobile )?number|phone|(?:contact )?details)"


def _whole(*choices: str) -> re.Pattern[str]:
    opening = r"(?:(?:ok|okay|so|and|but|um|sorry|please|thanks|hi|hello|hey|actually|just) )*"
    one = f"(?:{'|'.join(choices)})"
    return re.compile(rf"{opening}{one}(?: {opening}{one})?(?: (?:please|now|yet|instead|then|thanks|roughly))*")


LEAVES = _whole(
    rf"(?:i want to |i'd like to |can i )?(?:leave|exit|quit) {_QUEUE}|take me (?:out of|off) {_QUEUE}|stop waiting",
    r"i (?:can'?t|cannot|(?:don'?t|do not) (?:want|have time) to) wait(?: any ?(?:more|longer))?",
    rf"{_MAY_I}(?:just )?leave (?:you )?(?:my|an?) (?:{_CONTACT}|message)",
)
OF_THE_WAIT = _whole(
    rf"{_HOW_LONG} (?:(?:is|will) the (?:wait|queue|line)(?: be| time)?|{_MUST_I})",
    rf"(?:{_HOW_LONG} (?:until|till|before)|when will|will) {_SOMEONE} {_COMES}(?: soon)?",
    rf"{_WHAT_IS}(?:the )?(?:estimated )?wait(?:ing)? time|is there a (?:long )?(?:wait|queue|line)",
    rf"(?:where am i|what number am i|am i(?: still| next)?|{_WHAT_IS}my (?:place|position)) in {_QUEUE}",
    r"am i next|how many (?:people )?(?:are )?(?:ahead of|before|in front of) me|(?:i'm |im |i am )?still waiting",
    rf"(?:is |are )?{_SOMEONE} (?:there|here|coming|going to {_COMES})|hello+|any ?one|any ?body",
)
# After another question, such as one on a reservation, these follow that up.
OF_ANY_WAIT = _whole(
    rf"{_HOW_LONG}(?: (?:will|does|would|is) (?:it|this|that) (?:going to )?(?:take|be))?",
    r"will (?:it|this|that) (?:take|be) long|(?:why is )?(?:it|this)(?: is)? taking (?:so long|too long|ages|forever)",
)
GIVES_CONTACT = _whole(
    rf"(?:(?:you can )?(?:e ?-?mail|reach|contact|write to) me (?:at|on) |my {_CONTACT} is )?email",
    r"(?:(?:you can )?(?:call|ring|phone|text|reach) me (?:at|on)|my (?:phone|mobile|cell)(?: number)? is) number",
)


def leaves(state: State, text: str) -> bool:
    """A "never mind" is for the bot while it has a question open."""
    asking = state.handlers.tasks or state.clarification
    return phrases.says(LEAVES, text) or (not asking and phrases.says(phrases.CANCEL, text))


def asks_after_staff(state: State, text: str, just_queued: bool) -> bool:
    """Or leaves them an address. Never while the bot needs a detail, which may be an address or a secret."""
    if state.handlers.awaited and not state.handlers.awaited.optional:
        return False
    if details(text):
        return phrases.says(GIVES_CONTACT, redact(text))
    return phrases.says(OF_THE_WAIT, text) or (just_queued and phrases.says(OF_ANY_WAIT, text))
