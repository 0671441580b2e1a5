"""Closed lists of English words that the turn's stages consult."""

from engine.language.english.words import keywords

ANY_CHOICE = frozenset(["yes", "yeah", "both"])  # to "which of these?"
PRO_FORMS = frozenset(["one"])
ONESELF = frozenset(["i", "i'm", "im", "i've", "me", "my", "myself", "we", "we're", "us", "help"])

# These are stems.
A_REQUEST = frozenset(keywords("request booking reservation order payment whole thing anymore longer done please"))
WRONG = frozenset(keywords("wrong different another want need"))
IDLE = frozenset(
    keywords(
        """ok okay yes yeah no not sure thanks thank well um oh sorry actually instead rather maybe say let's lets make
        change fine good great work works suit suits best like prefer go one only think meant mean said use try now"""
    )
)
