"""The short things that people say to steer a conversation. Each is a closed class, matched as the whole message."""

import re
from collections.abc import Mapping, Sequence

from threadline.engine.language.english.words import words

_BEFORE = r"(?:(?:oh|um|uh|er|hmm|well|ok|okay|actually|sorry|please|just|wait|hang on|on second thoughts?) )*"
_AFTER = r"(?: (?:please|pls|thanks|thank you|thx|then|now|for now|anyway|after all|sorry|though))*"
_IT = r"(?: (?:it|that|this|all that|the whole thing|about (?:it|that)))?"


def _whole(phrases: str) -> re.Pattern[str]:
    return re.compile(rf"{_BEFORE}(?:{phrases})(?: (?:and |just )?(?:{phrases})){{0,3}}{_AFTER}")


_YES = (
    r"y|yes+|yeah?|yep|yup|ya|aye|sure(?: thing)?|correct|confirm(?:ed| it| that)?|i confirm|go ahead|go on|go for it"
    r"|do (?:it|that|so)|please do|let's do (?:it|that)|proceed|absolutely|definitely|certainly|of course|indeed"
    r"|that's (?:right|correct|fine|it)|(?:sounds|looks) (?:good|right|fine|great)|that works|why not|i'm sure|i am"
    r"|i (?:do|did|have|would|agree)|it (?:is|does|did|has)|affirmative|try again|retry|that would be (?:great|good)"
)
_NO = (
    r"n|no+|nope|nah|no way|negative|not (?:now|yet|really|today|that|at all|right now)|(?:i'd )?rather not|maybe later"
    r"|(?:please )?(?:don't|dont|do not)(?: do (?:it|that))?|i (?:don't|didn't|haven't|won't)|i'm (?:not|good|fine)"
    r"|it (?:isn't|doesn't|didn't|hasn't)|it's not|that's (?:wrong|not right)|wrong"
    r"|neither|none(?: of (?:them|those|these))?"
)
_CANCEL = (
    rf"never ?mind{_IT}|nvm|(?:cancel|stop|forget|abort|quit|exit|drop|leave|scrap|scratch){_IT}|don't (?:bother|worry)"
    r"|(?:i |i've |i have )?changed my mind|(?:it )?doesn't matter|start (?:over|again)|no need|go back"
    rf"|(?:i want to|i'd like to|let's|can we|can you) (?:stop|cancel|forget|leave){_IT}"
    rf"|i (?:don't|dont|do not|no longer) (?:want|need)(?: to)?(?: do)?{_IT}(?: any ?more)?"
    r"|i'll do (?:it|that|this) later"
)
_ASK = r"(?:(?:can|could|would|will) you (?:please )?|(?:i want|i'd like|i need) to |(?:how do|how can|can) i )?"

YES = _whole(_YES)
ASSENT = _whole(rf"{_YES}|ok|okay|k|alright|all right|fine|right|good|great|perfect|please")
NO = _whole(_NO)
CANCEL = re.compile(rf"{_BEFORE}(?:(?:no|nah|nope) (?:thanks )?)?{_whole(_CANCEL).pattern}")
REPEAT = _whole(
    rf"{_ASK}(?:repeat(?: (?:that|it|yourself|the question|what you said))?|say (?:that |it )?again)"
    r"|come again|pardon(?: me)?"
    r"|what|huh|what did you (?:just )?(?:say|ask)|what was (?:that|the question)(?: again)?|one more time"
    r"|i (?:didn't (?:catch|get|hear)|missed) that|i (?:didn't|don't) understand(?: that| the question)?"
)
WAIT = _whole(
    r"wait|(?:hold|hang) on|(?:(?:wait |give me |hold on |hang on )?(?:a|one)) (?:moment|minute|min|sec|second)"
    r"|let me (?:think|see|check|look|(?:find|get) (?:it|my card))|i'm (?:looking|checking|thinking)"
)
LACKING = _whole(
    r"i (?:don't|dont|do not|can't|cannot) (?:have|know|remember|find)"
    r"(?: (?:it|one|that|(?:an?|my|the) \w+(?: number)?))?(?: (?:with|on) me| here| handy)?|no idea|i forgot(?: it)?"
)
RESUME = _whole(r"continue|carry on|resume|where were we|(?:let's )?(?:get |go )?back to (?:it|that)|let's continue")
SIGN_OUT = _whole(
    rf"(?:(?:thanks|thank you|i'm done|that's all) )*{_ASK}(?:sign|log) ?(?:me )?(?:out|off)"
    r"(?: of (?:my|the|this) account)?|(?:end|close|leave|exit) (?:the |this |my )?(?:chat|session|conversation)"
)
NONE_OF_THESE = re.compile(
    r"(no |nope )?(no|nope|neither|none|not (that|those|these|really)|something else)"
    r"( (of|one|them|these|those|the|above|thanks))*"
)
ASKS_US = re.compile(r"(?:do you (?:have|own|stock)|have you got)\b", re.IGNORECASE)
THE_OTHER = re.compile(r"\b(?:the|my) other(?: (?!day|night|week)\w+)?(?= please| instead|\W*$)", re.IGNORECASE)
STEERING_CUES = ("sign", "log", "repeat", "again", "pardon", "did", "missed", "was ", "one more", "understand")
CORRECTION = re.compile(
    r"(?:(?:no+|nope|sorry|oops|whoops|hmm+|wait|actually|oh|hang on|correction|i (?:meant?|wanted)|it's(?= )|i said"
    r"|make (?:it|that)|rather|but"
    r"|(?:can (?:you|we) )?(?:change|make) (?:it|that)(?: to)?|it should be)\b[ ,.!:-]*)+|(?=.*\binstead\b)",
    re.IGNORECASE,
)
OPENING = re.compile(r"(?:(?P<yes>yes|yeah|yep|yup|sure)|no|nope|nah)\b[ ,.!]*", re.IGNORECASE)
NEGATION = re.compile(r"\b(?:not|no|never|nothing|\w+n't|(?:is|does|did|do|has|wo|ca)nt)\b", re.IGNORECASE)
HEDGE = re.compile(rf"{NEGATION.pattern}|\?|\b(?:but|if|unless|maybe|only|instead|rather|before|after|until)\b", re.I)
_AUXILIARY = "is|are|was|were|do|does|did|can|could|will|would|should|may|have|has|am"
QUESTION = re.compile(
    rf"{_BEFORE}(?:(?:and|but|also|first|btw|by the way) )*(?:(?:what|when|where|who|how|why)'?s"
    r"|how (?:much|many|long|far)"
    rf"|(?:what|when|where|who|how|why|which)(?: \w+){{0,2}} (?:{_AUXILIARY})"
    rf"|(?:{_AUXILIARY}) (?:i|you|u|we|it|there|the|my|this|that|they|he|she|(?:some|any)(?:one|body))|tell me)\b"
)


def says(phrase: re.Pattern[str], text: str) -> bool:
    return len(text) < 80 and bool(phrase.fullmatch(" ".join(words(text))))


def may_steer(text: str) -> bool:
    """A quick test that spares most messages those of REPEAT and SIGN_OUT."""
    lower = text.lower()
    return len(text) < 24 or any(cue in lower for cue in STEERING_CUES)


def is_question(text: str) -> bool:
    return bool(QUESTION.match(" ".join(words(text[:120]))))


def refers_back(text: str) -> bool:
    """Whether a clause speaks of something named before it."""
    return bool({"it", "that", "they"}.intersection(words(text)))


def yes_or_no(text: str, plainly: bool = False) -> str | None:
    """With `plainly`, "ok" is no yes, for it may acknowledge something else."""
    if says(NO, text):
        return "no"
    return "yes" if says(YES if plainly else ASSENT, text) and not text.endswith("?") else None


def side_of(text: str, sides: Mapping[str, Sequence[str]]) -> str | None:
    """Yes or no, by the longest of their phrases in the text. A negation before it turns it round."""
    said = f" {' '.join(words(text))} "
    phrases = [(f" {' '.join(words(phrase))} ", side) for side, wordings in sides.items() for phrase in wordings]
    found = [(phrase, side) for phrase, side in phrases if phrase in said]
    verdicts = set()
    for phrase, side in found:
        if not any(phrase != longer and phrase in longer for longer, _ in found):
            negated = NEGATION.search(" ".join(said[: said.index(phrase)].split()[-3:]))
            verdicts.add((side == "yes") != bool(negated))
    return ("yes" if verdicts.pop() else "no") if len(verdicts) == 1 else None
