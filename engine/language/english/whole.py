"""Take a value only if it is the one value that the text asks for, and no word that bears on it is left over."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from threadline.engine.language.english.words import STOP_WORDS, stem, word_set
from threadline.engine.language.grammar import UNCLEAR, Piece

BREAKS = word_set(", ; . ! ? ( ) - \N{EN DASH} \N{EM DASH} but so because cos as if though however")
SUBJECTS = word_set("i i'm i'd i'll we we're you it it's they can could")
ANYTHING = word_set("any anything anytime anyday whenever whatever all every everything")
# These rule out what follows them.
EXCEPTING = word_set("not never except excluding besides apart aside unless without avoid skip neither nor")
# These rule out the whole clause.
REFUSING = word_set(
    """cannot cant dont doesnt didnt wont isnt arent wouldnt couldnt unable unavailable impossible busy away bad awful
    terrible inconvenient difficult tricky wrong"""
)
AUXILIARIES = word_set("is are am was do does did can could will would i'm it's that's we're i'd")
# "No problem", "don't mind", "can't wait" and "not sure" refuse nothing.
HARMLESS_AFTER = word_set("problem problems worries rush hurry mind wait sure matter know")
RETRACTING = word_set("no sorry wait actually mean meant oops rather make scratch correction")
FILLERS = word_set("the on at about around maybe perhaps possibly a an for")
RANGES = word_set("to - \N{EN DASH} / and & through thru till until")
ALTERNATIVES = word_set("or either between")
BOUNDS = word_set("before after until till til by since than past within least most over under above below")
OPEN_ENDS = word_set("onwards onward earliest latest most least max maximum min minimum tops")
# An answer's own clause may hold only these beside its value, since any other word may turn it into an objection.
FRAMING = (STOP_WORDS - word_set("from more most was were had been why")) | word_set(
    """ok okay yes yeah yep sure no well oh um uh er erm hmm hi hello hey right alright actually sorry wait mean meant
    thanks thank thx cheers pls plz kindly maybe perhaps probably possibly possible poss ideally preferably around
    roughly approximately approx exactly precisely sharp only say let's lets think guess reckon suppose hope hoping
    thinking fine good great perfect ideal best better lovely nice brilliant easiest convenient enough plenty work works
    suit suits sounds looks seems want need like love prefer rather instead go going make take try use put down give
    pay send add donate spend afford manage book reserve order schedule arrange deliver come arrive start set change
    move switch pick choose call ring text phone reach contact wake up free available we'll we'd we're we've it'll
    that'll that'd there's there'll its number mobile cell home landline email mail address new date day time amount
    total altogether party group table people now later one way sometime morning afternoon evening night breakfast
    lunch dinner supper delivery appointment booking visit payment not coming
    definitely certainly absolutely aim plan charge grand lunchtime mob tel"""
)
ADJUNCTS = word_set("in for with at by using on to under via of including after before until and")  # after the value
SHORT_CLAUSE = 4  # pieces. "I can't" is about the value before it, and a longer clause about something else.


@dataclass(frozen=True)
class Bearing:
    """The words that change a value of some kind, so that it cannot be taken while one is left over."""

    anywhere: Set[str] = frozenset()
    beside: Set[str] = frozenset()  # just before or after it
    expected: Set[str] = frozenset()  # the question's words, which its answer may repeat
    counts: bool = False  # The word after the value may be the thing counted.

    def without(self, words: Set[str]) -> "Bearing":
        return replace(self, anywhere=self.anywhere - words, beside=self.beside - words)

    def expecting(self, words: Set[str]) -> "Bearing":
        return replace(self, expected=words)


def the_one(pieces: Sequence[Piece], symbols: Set[str], bearing: Bearing, asked: bool) -> Piece | None:
    """The piece to take, of those with these symbols.

    In a request, which may speak of much else, only the value's own clause is searched for words that bear on it.
    In an answer, every word of that clause must be accounted for.
    """
    clauses = _clauses(pieces)
    places = [place for place in wanted(pieces, symbols) if not _retracted(pieces, place, symbols)]
    values = {pieces[place].value for place in places}
    if len(values) != 1 or UNCLEAR in values:
        return None
    for place in places:
        own = next(clause for clause in clauses if place in clause)
        near = range(len(pieces)) if asked else own
        if any({pieces[i].text, pieces[i].symbol} & bearing.anywhere for i in near if i not in places):
            return None
        if _is_changed(pieces, place, bearing) or (asked and _has_leftovers(pieces, own, place, bearing)):
            return None
    return pieces[places[0]]


def wanted(pieces: Sequence[Piece], symbols: Set[str]) -> list[int]:
    """The places of the pieces with these symbols, less those that are negated or excepted."""
    clauses, places = _clauses(pieces), []
    for clause, following in zip(clauses, [*clauses[1:], range(0)], strict=True):
        is_bare = len(following) <= SHORT_CLAUSE and not any(pieces[i].symbol for i in following)
        if any(_refuses(pieces, i) for i in [*clause, *(following if is_bare else ())]):
            continue
        for place in clause:
            if _excepts(pieces, place):
                break
            if pieces[place].symbol in symbols:
                places.append(place)
    return places


def text_at(pieces: Sequence[Piece], place: int) -> str:
    """Empty beyond either end."""
    return pieces[place].text if 0 <= place < len(pieces) else ""


def _clauses(pieces: Sequence[Piece]) -> list[range]:
    starts = [0]
    for place, piece in enumerate(pieces):
        joins_clauses = piece.text == "and" and text_at(pieces, place + 1) in SUBJECTS
        if place and (piece.text in BREAKS or joins_clauses):
            starts.append(place)
    return [range(start, end) for start, end in zip(starts, [*starts[1:], len(pieces)], strict=True)]


def _excepts(pieces: Sequence[Piece], place: int) -> bool:
    word, before, after = (text_at(pieces, place + step) for step in (0, -1, 1))
    if word == "but":
        return any(piece.text in ANYTHING for piece in pieces[max(place - 4, 0) : place])
    if (word, after) in (("instead", "of"), ("rather", "than"), ("other", "than")):
        return True
    return word in EXCEPTING and before not in ("why", "you") and after not in HARMLESS_AFTER


def _refuses(pieces: Sequence[Piece], place: int) -> bool:
    word, before, after = (text_at(pieces, place + step) for step in (0, -1, 1))
    if after in HARMLESS_AFTER:
        return False
    if word in REFUSING or word.endswith("n't"):
        is_question = before not in SUBJECTS and after in ("i", "we", "you")  # "can't we do Monday?"
        return not is_question
    if word == "no":
        return after in ("good", "way", "use", "longer") or (not after and place > 0)
    if word in ("work", "working"):
        return before in ("i", "we", "i'm", "am", "at", "we're")
    if word in ("out", "off", "full", "taken"):
        return before in AUXILIARIES
    if word == "too":
        return after.isalpha() and after not in STOP_WORDS and after != "thanks"
    return word == "not" and (before in AUXILIARIES or not after)


def _retracted(pieces: Sequence[Piece], place: int, symbols: Set[str]) -> bool:
    """As the first day is in "Monday, no sorry, Tuesday"."""
    between = set[str]()
    for piece in pieces[place + 1 : place + 9]:
        if piece.symbol in symbols:
            return (
                bool(between & RETRACTING)
                and between <= RETRACTING | BREAKS | STOP_WORDS - ALTERNATIVES - RANGES - BOUNDS
            )
        between.add(piece.text)
    return False


def _has_leftovers(pieces: Sequence[Piece], clause: range, place: int, bearing: Bearing) -> bool:
    """What follows the value as a phrase of its own ("in the Oak room", "not Friday") may give other details."""
    expected = set(map(stem, bearing.expected))
    if place == 0 and text_at(pieces, 1) == "?":
        clause = range(len(pieces))  # A value that is echoed as a question stands or falls by what comes next.
    for at in clause:
        piece = pieces[at]
        is_adjunct = piece.text in ADJUNCTS and text_at(pieces, at - 1) not in AUXILIARIES
        if at > place and (is_adjunct or _excepts(pieces, at)):
            break
        is_counted = bearing.counts and at > 0 and pieces[at - 1].symbol == "NUMBER"
        is_known = piece.text in FRAMING or stem(piece.text) in expected or is_counted
        is_known = is_known or (piece.text, text_at(pieces, at + 1)) == ("why", "not")
        if not piece.symbol and piece.text[:1].isalpha() and not is_known:
            return True
    return False


def _is_changed(pieces: Sequence[Piece], place: int, bearing: Bearing) -> bool:
    """Whether its neighbours make it a bound, one end of a range, one of several, or part of something longer."""
    for step in (-1, 1):
        at = place + step
        if 0 <= at < len(pieces) and pieces[at].symbol in bearing.beside:
            return True
        while text_at(pieces, at) in FILLERS or (step > 0 and text_at(pieces, at) == ","):
            at += step
        word, beyond = text_at(pieces, at), at + step
        if word in ALTERNATIVES and text_at(pieces, beyond) not in ("so", "thereabouts"):
            return True
        if step < 0 and word in ("to", "of") and text_at(pieces, beyond) in {*bearing.beside, "up", "third"}:
            return True
        if word in bearing.beside and (step < 0 or word not in BOUNDS or not _is_own_phrase(pieces, beyond)):
            return True
        if word in RANGES and _is_other_end(pieces, beyond, pieces[place].symbol, word):
            return True
    return False


def _is_own_phrase(pieces: Sequence[Piece], place: int) -> bool:
    """The bound in "Monday after 5" and "Monday before lunch" is on the time, and leaves the day as it is."""
    word = text_at(pieces, place)
    is_hour = bool(word) and pieces[place].symbol in ("TIME", "NUMBER")
    return is_hour or word in ("lunch", "work", "school", "class", "dinner", "card", "visa", "phone", "email")


def _is_other_end(pieces: Sequence[Piece], place: int, symbol: str, link: str) -> bool:
    if not 0 <= place < len(pieces):
        return False
    other = pieces[place]
    is_alike = other.symbol in (symbol, "NUMBER", "ORDINAL") and other.symbol != "DATE"
    return is_alike and (link != "to" or len(other.text) != 4 or not other.text.isdecimal())  # not "$20 to 0143"
