"""Take PINs, passwords and card numbers out of a message before anything else reads it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from threadline.engine.language.english.phrases import is_question
from threadline.engine.language.english.words import keywords
from threadline.engine.language.public_numbers import is_public
from threadline.engine.types.kinds import ACCOUNT_NUMBER, CONTACT, HIDDEN, PIN

MASK = "[hidden]"
DIGIT = re.compile(r"\d")
_IS = (
    r"""(?:'s)?(?: (?:number|no|num|code|is|was|to|as|of|it's|its|should be|might be|will be)\b\.?|[ :=#,"'-]){0,6}?"""
)
_PIN = r"(?:(?<![a-z])(?:pin|p\.i\.n\.?|pass ?code|pass ?word|pwd?|security code|cvv|cvc))"
LABELLED_PIN = re.compile(rf"{_PIN}{_IS}(\d(?:[ -]?\d){{2,}}(?!\w)|(?<![a-z])(?=\S*\d)[^\s\"',]{{3,}}(?<![.?]))", re.I)
SPELLED_DIGIT = r"(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)\b"
SPELLED_PIN = re.compile(rf"{_PIN}{_IS}({SPELLED_DIGIT}(?:[ ,-]+{SPELLED_DIGIT}){{3,}})", re.IGNORECASE)
PIN_BEFORE = re.compile(rf"(?<![\w$])(\d{{4,8}}) (?:is|as|was|for) (?:my|the|a) (?:\w+ )?{_PIN}\b", re.IGNORECASE)
PIN_NEARBY = re.compile(rf"{_PIN}\b", re.IGNORECASE)
SHORT_NUMBER = re.compile(r"(?<![\w$£€.-])(?<!\d )(\d{4,8})(?![\w-]|[. ]\d)")
PASSWORD = re.compile(
    r"\b(?:my )?pass ?word(?: is:?| ?[:=]) ?[\"']?([^\s\"']+?)[\"']?[.,]?(?=$| and\b|(?<=[.,]) )", re.I
)
STATES = re.compile(
    r"\w+(?:ed|ing)|wrong|incorrect|invalid|correct|right|fine|lost|gone|forgotten|weak|ok|broken", re.I
)
_NUMBER = r"(?P<number>(?<![a-z])[a-z]{0,3}-?\d{2,}(?:[ -]\d{3,}|-\d+|\d)*(?<=\d{3})\w*)"
LABELLED_NUMBER = re.compile(
    rf"\b(?:card|barcode|account|acct|(?:customer|member) (?:id|number|no)){_IS}{_NUMBER}", re.I
)
LONG_NUMBER = re.compile(r"(?<![\d+])(?<!\+\d )(?<!\+\d\d )\d(?:[ -]?\d){11,}")
PAIR = re.compile(r"(?:\D{0,20} )?(\+?[\d(][\d() .-]{4,}\d)(?:[ ,/:;]+| and )(\d{4,8})\.?")
GROUPED = re.compile(r"\d{4}(?:[ -]\d{4})+")
ANY_NUMBER = re.compile(r"\+?\(?\d(?:[ ().-]{0,2}\d){5,}")
AFTER_MASK = re.compile(rf"{re.escape(MASK)}(?:[ ,/:;]+| and )(\d{{4,8}})(?![\w-]|[. ]\d)")
BARE_PIN = re.compile(
    r"(?:(?:it'?s|it is|that'?s|here|(?:the|my) code(?: is)?|try|sorry|no|ok)[,:]? )*(?:\d{4,12}|\d(?:[ -]\d){3,7})\.?",
    re.IGNORECASE,
)
TOKEN_WITH_DIGIT = re.compile(r"\+?\(?\d[\d() .-]*\d(?!\S*\w)|\S*\d\S*(?<![.,?!])")
BANK_CARD = re.compile(r"[3-6]\d{14,18}")
ON_A_BANK_CARD = re.compile(r"(?<![\w$£€.])(\d\d? ?/ ?\d{2,4}|\d{3})(?!\w|\.\d)")  # its expiry and its code
OF_SIGNING_IN = frozenset(
    keywords("hidden card account number no pin code password sign log login barcode id phone ok hi hello")
)
HESITATION = frozenset(
    keywords("hmm um oh oops sorry yes yeah sure okay try think believe maybe use meant mean thanks")
)
OBJECT = re.compile(r"\b(?:in|of|for|at|by|from|on|about|since) \d", re.IGNORECASE)
SHORTEST_PIN, SHORTEST_NUMBER = 4, 6  # among other words


@dataclass(frozen=True)
class Message:
    text: str  # safe to analyse, keep and show
    number: str = field(default="", repr=False)  # of a card or an account
    pin: str = field(default="", repr=False)
    raw: str = field(default="", repr=False)


def labelled(holder: str) -> re.Pattern[str]:
    """Finds a number that is named after its holder, as in "guest id 12345"."""
    return re.compile(rf"\b{re.escape(holder)} (?:id|number|no){_IS}{_NUMBER}", re.IGNORECASE)


def conceal(raw: str, patterns: Sequence[re.Pattern[str]] = (), awaited: str = "") -> Message:
    """`patterns` match the packs' own account numbers, and `awaited` is the kind of detail last asked for."""
    if not DIGIT.search(raw) and "pass" not in raw.lower() and "pin" not in raw.lower():
        return Message(raw, raw=raw)
    if (pair := PAIR.fullmatch(raw)) and _is_pair(pair, patterns, awaited):
        return Message(f"{raw[: pair.start(1)]}{MASK} {MASK}", pair[1], pair[2], raw)
    numbers, pins = list[str](), list[str]()
    text = _take(PIN_BEFORE, _take(LABELLED_PIN, _take(SPELLED_PIN, raw, []), pins), pins)
    text = _take(PASSWORD, text, pins, lambda found: found != MASK and not STATES.fullmatch(found))
    # An account's number can have the shape of the phone number that was just asked for.
    for pattern in patterns if pins or awaited not in (CONTACT, "phone") else ():
        text = _take(pattern, text, numbers, group=pattern.groupindex.get("number", 0))
    text = _take(LABELLED_NUMBER, text, numbers, lambda found: len(found) > 4)
    text = _take(LONG_NUMBER, text, numbers, lambda found: not is_public(found, 0, len(found)), group=0)
    if pins and not numbers:
        text = _take(ANY_NUMBER, text, numbers, group=0)
    if numbers or pins or PIN_NEARBY.search(text):
        # Beside a card number or the word PIN, any short number may be one. Only one right after is tried as such.
        text = _take(SHORT_NUMBER, _take(AFTER_MASK, text, pins), [])
    if awaited != ACCOUNT_NUMBER and any(_is_bank_card(number, patterns) for number in numbers):
        return Message(_take(ON_A_BANK_CARD, text, []), raw=raw)  # It signs nobody in, and no PIN is asked for it.
    if awaited in HIDDEN:
        text = _take_awaited(text, awaited, numbers if awaited == ACCOUNT_NUMBER else pins)
    return Message(text, "".join(numbers[:1]), "".join(pins[:1]), raw)


def _take_awaited(text: str, awaited: str, found: list[str]) -> str:
    """The figures in a sentence about something else ("at 3pm", "the 5G plan") are no attempt to sign in."""
    subject = set(keywords(TOKEN_WITH_DIGIT.sub(" ", text))) - OF_SIGNING_IN - HESITATION
    if not subject or awaited not in (ACCOUNT_NUMBER, PIN):
        return _take(TOKEN_WITH_DIGIT, text, found, group=0)
    shortest = SHORTEST_PIN if awaited == PIN else SHORTEST_NUMBER
    # What may be a PIN is hidden even where it is not tried.
    tried = awaited == ACCOUNT_NUMBER or (len(subject) <= 2 and not is_question(text) and not OBJECT.search(text))

    def is_code(token: str) -> bool:
        return sum(map(str.isalnum, token)) >= shortest and not re.search(r"[$£€]|\d:\d\d|\d[ap]m$", token)

    return _take(TOKEN_WITH_DIGIT, text, found if tried else [], is_code, group=0)


def _is_bank_card(number: str, patterns: Sequence[re.Pattern[str]]) -> bool:
    plain = re.sub(r"\W", "", number)
    return bool(BANK_CARD.fullmatch(plain)) and not any(pattern.fullmatch(plain) for pattern in patterns)


def _take(
    pattern: re.Pattern[str], text: str, found: list[str], test: Callable[[str], bool] = bool, group: int = 1
) -> str:
    def hide(match: re.Match[str]) -> str:
        if not test(match[group]):
            return match[0]
        found.append(match[group])
        return f"{text[match.start() : match.start(group)]}{MASK}{text[match.end(group) : match.end()]}"

    return pattern.sub(hide, text)


def _is_pair(pair: re.Match[str], patterns: Sequence[re.Pattern[str]], awaited: str) -> bool:
    """Whether two numbers are a card's and a PIN, and not one number in groups."""
    first = re.sub(r"\W", "", pair[1])
    if PIN_NEARBY.search(pair.string) or any(pattern.fullmatch(first + pair[2]) for pattern in patterns):
        return False
    if any(pattern.fullmatch(first) for pattern in patterns):
        return True
    return len(first) >= 10 and (awaited == ACCOUNT_NUMBER or pair[1].isdigit()) and not GROUPED.fullmatch(pair[1])
