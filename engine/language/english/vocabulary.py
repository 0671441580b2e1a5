"""Closed lists of English words that the turn's stages consult."""

from threadline.engine.language.english.words import STOP_WORDS, keywords, word_set, words

ANY_CHOICE = word_set("yes yeah both")  # to "which of these?"
PRO_FORMS = word_set("one")
ONESELF = word_set("i i'm im i've me my myself we we're us help")
CALENDAR_WORDS = word_set("monday tuesday wednesday thursday friday saturday sunday tomorrow")
ROUND_A_VALUE = word_set(
    """the a an on at for my and one ones please pls thanks thank you ok okay um er erm uh hmm oh just then it's its
    that's"""
)
YES_OR_NO_OPENERS = word_set("any anything do does did is are was were have has can could will would")
EMERGENCY_NUMBERS = word_set("911 999 112 000")
INSTEAD = word_set("instead rather")
ADDING = word_set("and also too well both plus all")
SUGGESTING = word_set("can could would shall may")  # These open a question that may propose a value.
IT_WORKS = "it works"  # stands for any word that the trouble is over

# These are stems.
UNDOING = frozenset(keywords("cancel remove delete stop disable rid"))
CHANGING = frozenset(keywords("move change reschedule switch suspend off"))
IDLE = frozenset(
    keywords(
        """ok okay yes yeah no not sure thanks thank well um er erm uh hmm oh sorry actually instead rather maybe
        say let's lets make change fine good great work works suit suits best like prefer go one only think meant mean
        said use try now"""
    )
)
_EMPTY = STOP_WORDS | word_set("no not never cannot sorry busy away working work works good bad out actually want need")


def names_something(clause: str) -> bool:
    """Whether a clause may hold a value. "I can't" and "I'm busy" speak of the value in another."""
    return any(word not in _EMPTY and not word.endswith("n't") for word in words(clause))


def is_bare_name(clause: str) -> bool:
    """Whether a clause is too short to say anything against what it names."""
    said = [word for word in words(clause) if word not in ROUND_A_VALUE]
    return len(said) < 2 or (len(said) == 2 and words(clause)[0] == "the")


def opens_yes_or_no(question: str) -> bool:
    """Whether a question can be answered with "no"."""
    return bool(YES_OR_NO_OPENERS.intersection(words(question)[:1]))
