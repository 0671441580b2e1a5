"""Find the date or the time of day that a text gives."""

from collections.abc import Sequence, Set
from dataclasses import replace
from datetime import date
from functools import lru_cache

from threadline.engine.language.english import whole
from threadline.engine.language.english.dates import MONTH_NAMES, MONTHS, NEAR_DAYS, UNITS, WEEKDAY_NAMES, WEEKDAYS
from threadline.engine.language.english.numbers import GRAMMAR
from threadline.engine.language.english.times import MEALS, PARTS_OF_DAY
from threadline.engine.language.english.whole import BOUNDS, OPEN_ENDS, Bearing, text_at
from threadline.engine.language.english.words import STOP_WORDS, word_set, words
from threadline.engine.language.grammar import UNCLEAR, Piece

__all__ = ["MONTHS", "WEEKDAYS", "Found", "find_date", "find_time", "pieces_of", "without_moments"]

Found = tuple[str, tuple[int, int]]  # a value, and where it stands

PHRASES = ("DATE", "TIME", "MONEY", "NUMBER", "ORDINAL")
ANY_DAY = date(2000, 1, 1)  # for readings that do not depend on the date
# After a bare figure, any other word is the thing counted: "at 7 Main Street", "the 2nd floor".
ENDS_A_PHRASE = (
    (STOP_WORDS - {"of", "more"})
    | {*WEEKDAY_NAMES, *NEAR_DAYS, *PARTS_OF_DAY}
    | word_set(
        """pls plz thanks thank thx cheers ok okay instead next not no works suits sounds fine good great maybe
        actually sorry rather ideally preferably exactly today until till"""
    )
)
ON_A_DATE = Bearing(
    anywhere={*UNITS, *MONTH_NAMES, *(f"{name}s" for name in WEEKDAYS)} - {"day", "may", "mar", "jan"}
    | word_set("weekend weekends business following previous christmas xmas easter thanksgiving eve"),
    beside=BOUNDS | OPEN_ENDS | word_set("every each other next last may mar jan later earlier plus pm ORDINAL"),
)
ON_A_TIME = Bearing(
    anywhere=word_set("quarter half past utc gmt bst est edt cst cdt mst pst pdt cet eastern central pacific ist"),
    beside=BOUNDS | OPEN_ENDS | word_set("minutes mins minute hour hours later earlier plus pm am NUMBER"),
)


def _ends_a_phrase(tokens: Sequence[Piece], at: int) -> bool:
    word = text_at(tokens, at)
    if word and not word[-1].isalnum():
        runs_on = text_at(tokens, at + 1)[:1].isdecimal() and tokens[at].end == tokens[at + 1].start
        return not runs_on and word not in "%$£€"
    return not word or word in ENDS_A_PHRASE


GRAMMAR.conditions["END"] = _ends_a_phrase


@lru_cache(64)
def pieces_of(text: str, today: date, *also: str) -> tuple[Piece, ...]:
    """The text as dates, times, amounts, numbers and other words. `also` are symbols to try before those."""
    return tuple(GRAMMAR.scan(text, (*also, *PHRASES), {"TODAY": today}))


def find_date(text: str, today: date, asked: bool = False, question: Set[str] = frozenset()) -> Found | None:
    """`question` has the words that asked for it, which its answer may repeat: "Until when?", "Until Friday"."""
    pieces = pieces_of(text, today)
    if asked and not any(piece.symbol == "DATE" for piece in pieces):
        pieces = pieces_of(text, today, "LOOSE_DATE")
    pieces = _without_lengths_of_stay(pieces)
    piece = whole.the_one(
        pieces, {"DATE", "LOOSE_DATE"}, ON_A_DATE.without(question & BOUNDS).expecting(question), asked
    )
    if not piece or _has_loose_figure(pieces, piece) or (asked and _may_be_next_week(piece, today)):
        return None
    return piece.value.isoformat(), (piece.start, piece.end)


def find_time(text: str, asked: bool, question: Set[str] = frozenset()) -> Found | None:
    """A bare number is a time only where a time was asked for."""
    symbols = {"TIME", "ROUGH_TIME", "LOOSE_TIME"}
    pieces = pieces_of(text, ANY_DAY, "ROUGH_TIME")
    if asked and not whole.wanted(pieces, symbols):
        pieces = pieces_of(text, ANY_DAY, "LOOSE_TIME")
    context = _parts_of_day(pieces, symbols) or question
    pieces = tuple(_settled(piece, context) if piece.symbol in symbols else piece for piece in pieces)
    piece = whole.the_one(pieces, symbols, ON_A_TIME.without(question & BOUNDS).expecting(question), asked)
    if not piece or (asked and _has_other_hour(pieces)):
        return None
    return piece.value.isoformat("minutes"), (piece.start, piece.end)


def without_moments(text: str) -> str:
    """With dates, times and parts of the day blanked. Positions stay."""
    for piece in pieces_of(text, ANY_DAY, "ROUGH_TIME"):
        if piece.symbol in ("DATE", "TIME", "ROUGH_TIME") or piece.text in PARTS_OF_DAY:
            text = text[: piece.start] + " " * (piece.end - piece.start) + text[piece.end :]
    return text


def _settled(piece: Piece, context: Set[str]) -> Piece:
    moment = None if piece.value is UNCLEAR else piece.value.settled(context)
    return replace(piece, value=UNCLEAR if moment is None else moment)


def _parts_of_day(pieces: Sequence[Piece], times: Set[str]) -> set[str]:
    """The words that may tell which half of the day is meant."""
    telling = {
        place: found
        for place, piece in enumerate(pieces)
        if piece.symbol not in times
        and text_at(pieces, place - 1) != "good"
        and (found := {*PARTS_OF_DAY, *MEALS}.intersection(words(piece.text)))
    }
    kept = whole.wanted([replace(p, symbol="PART") if i in telling else p for i, p in enumerate(pieces)], {"PART"})
    return set().union(*(telling[place] for place in kept))


def _without_lengths_of_stay(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    """The days of "on Monday for 3 days" do not move the date."""
    return tuple(
        replace(piece, text="long") if piece.text in UNITS and text_at(pieces, place - 2) == "for" else piece
        for place, piece in enumerate(pieces)
    )


def _has_loose_figure(pieces: Sequence[Piece], day: Piece) -> bool:
    """As in "Tuesday 5" and "4 May 27", where the figure may be a day, a year or an hour."""
    place = pieces.index(day) + 1
    place += text_at(pieces, place) in ("the", "'", "-", "/")
    is_figure = place < len(pieces) and pieces[place].symbol in ("NUMBER", "ORDINAL")
    return is_figure and day.text not in NEAR_DAYS and not text_at(pieces, place + 1).isalpha()


def _has_other_hour(pieces: Sequence[Piece]) -> bool:
    """As in "1pm, maybe 2". A number that counts something is no hour."""
    return any(
        text_at(pieces, place - 1) not in ("for", "of", "room") and not text_at(pieces, place + 1).isalpha()
        for place in whole.wanted(pieces, {"NUMBER"})
    )


def _may_be_next_week(day: Piece, today: date) -> bool:
    """Said on a Monday, "next Friday" is four days away to some people and eleven to others."""
    said = words(day.text)
    is_this_week = 0 < (day.value - today).days <= 6 - today.weekday()
    return len(said) == 2 and said[0] == "next" and is_this_week
