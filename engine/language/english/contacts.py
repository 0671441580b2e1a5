"""Find the e-mail address or the phone number that a text gives."""

import re
from collections.abc import Iterator
from dataclasses import replace

from threadline.engine.language import redaction
from threadline.engine.language.english import whole
from threadline.engine.language.english.moments import ANY_DAY, Found, pieces_of, without_moments
from threadline.engine.language.english.numbers import DIGITS, GRAMMAR
from threadline.engine.language.english.whole import Bearing
from threadline.engine.language.english.words import word_set
from threadline.engine.language.grammar import UNCLEAR, Piece

EMAIL = re.compile(redaction.EMAIL)
PHONE = re.compile(r"(?<![\w.+-])(?:[+(]{0,2} ?|plus )\d(?:[ ()./\u2010-\u2015-]{0,3}\d){6,}(?!\w)", re.IGNORECASE)
LONGEST_EMAIL = 254
PHONE_DIGITS = range(7, 16)
REPEATS = {"double": 2, "triple": 3, "treble": 3}
ON_A_PHONE = Bearing(
    anywhere=word_set("ext extension x area country code prefix FIGURES"), beside=word_set("plus + NUMBER")
)


def find_contact(kind: str, text: str, asked: bool) -> Found | None:
    """Where either will do and both are given, the address."""
    pieces = _pieces(text)
    piece = whole.the_one(pieces, {"EMAIL"}, Bearing(), asked=False) if kind != "phone" else None
    if kind != "email" and not piece:
        piece = whole.the_one(pieces, {"PHONE"}, ON_A_PHONE, asked)
    return (piece.value, (piece.start, piece.end)) if piece else None


def _pieces(text: str) -> list[Piece]:
    found = []
    for match in EMAIL.finditer(text):
        address = match[0].lstrip("'") if len(match[0]) <= LONGEST_EMAIL else UNCLEAR
        found.append(Piece("", *match.span(), "EMAIL", address))
    rest = _without(text, found)
    found += _phones_in_figures(rest)
    found += _phones_in_words(_without(text, found))
    for piece in pieces_of(_without(text, found), ANY_DAY):
        may_belong = piece.symbol == "NUMBER" and piece.text.isdecimal() and len(piece.text) > 1
        found.append(replace(piece, symbol="FIGURES") if may_belong else piece)
    return sorted(found, key=lambda piece: piece.start)


def _without(text: str, pieces: list[Piece]) -> str:
    for piece in pieces:
        text = text[: piece.start] + " " * (piece.end - piece.start) + text[piece.end :]
    return text


def _phones_in_figures(text: str) -> Iterator[Piece]:
    for match in PHONE.finditer(text):
        written = match[0].strip()
        if without_moments(written) == written:
            yield Piece(
                "", match.end() - len(written), match.end(), "PHONE", _dialled(written.lower().replace("plus ", "+"))
            )


def _phones_in_words(text: str) -> Iterator[Piece]:
    """As in "oh two oh, seven nine four six, double five ..."."""
    run: list[Piece] = []
    for token in [*GRAMMAR.scan(text, (), {}), Piece("", 0, 0)]:
        if token.text in DIGITS or token.text in REPEATS or (token.text == "plus" and not run):
            run.append(token)
        elif token.text not in (",", "-"):
            said, times = "", 1
            for word in (piece.text for piece in run):
                said += "+" if word == "plus" else str(DIGITS.get(word, "")) * times
                times = REPEATS.get(word, 1)
            if len(said) >= PHONE_DIGITS.start:
                is_exclamation = run[0].text == "oh" and text[run[0].end] == ","
                yield Piece("", run[0].start, run[-1].end, "PHONE", UNCLEAR if is_exclamation else _dialled(said))
            run = []


def _dialled(written: str) -> str:
    """Its digits. A number with a country code must have a length that the country uses, and loses its trunk 0."""
    if sum(map(str.isdecimal, written.rpartition("/")[0])) >= PHONE_DIGITS.start:
        return UNCLEAR  # "555 0143/0144" is two numbers.
    if "+" in written:
        import phonenumbers

        try:
            number = phonenumbers.parse(written)
        except phonenumbers.NumberParseException:
            return UNCLEAR
        is_whole = phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE
        if not is_whole:
            return UNCLEAR
        return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    digits = "".join(str(int(c)) for c in written[:1] + written[1:].replace("(0)", "") if c.isdecimal())
    return digits if len(digits) in PHONE_DIGITS else UNCLEAR
