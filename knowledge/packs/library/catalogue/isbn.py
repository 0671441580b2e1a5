"""ISBNs, kept in their 13-digit form so that either form finds a book."""

import re

WRITTEN = re.compile(r"(?<![\w.])(?:97[89][- ]?)?(?:\d[- ]?){9}[\dXx](?!\w)")
NUMBER_CELL = re.compile(r"(\d{6,12}[\dXx])(?:[.,]0+)?")
IN_THOUSANDS = re.compile(r"(\d{1,3}([,.' \u2019])\d{3}(?:\2\d{3}){1,3})(?:[.,]0{1,2})?")
SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?[eE]\+?\d+")


def normalise(written: str) -> str:
    """The 13 digits, or nothing where the check digit is wrong."""
    digits = re.sub(r"[- ]", "", written).upper()
    if re.fullmatch(r"[0-9]{9}[0-9X]", digits):
        total = sum((10 - place) * (10 if digit == "X" else int(digit)) for place, digit in enumerate(digits))
        return _completed("978" + digits[:9]) if total % 11 == 0 and int(digits[:9]) else ""
    return digits if re.fullmatch(r"97[89][0-9]{10}", digits) and _completed(digits[:12]) == digits else ""


def find(text: str) -> list[str]:
    return [isbn for isbn in map(normalise, WRITTEN.findall(text)) if isbn]


def is_rounded(cell: str) -> bool:
    """Whether a spreadsheet has cut digits off. One such number in ten passes the check digit by chance."""
    return bool(SCIENTIFIC.fullmatch(cell) or re.fullmatch(r"97[89]\d{3}0{7}(?:[.,]0+)?", cell))


def from_cell(cell: str) -> list[str]:
    """The ISBNs in a cell of a spreadsheet, which may have taken one for a number and dropped its leading zeros."""
    cell = cell.strip("=\"' ")
    if grouped := IN_THOUSANDS.fullmatch(cell):
        cell = grouped[1].replace(grouped[2], "")
    if is_rounded(cell):
        return []
    if number := NUMBER_CELL.fullmatch(cell):
        return find(number[1].zfill(10))
    return find(cell)


def ten_digit_form(isbn: str) -> str:
    if not isbn.startswith("978"):
        return ""
    check = sum(place * int(digit) for place, digit in enumerate(isbn[3:12], 1)) % 11
    return isbn[3:12] + "0123456789X"[check]


def written_forms(isbn: str) -> list[str]:
    """The ways in which a record may hold these 13 digits: as 13 or 10, and with or without hyphens."""
    from stdnum.isbn import format as hyphenated

    plain = list(filter(None, [isbn, ten_digit_form(isbn)]))
    return plain + [hyphenated(form) for form in plain]


def _completed(twelve: str) -> str:
    return twelve + str(-sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(twelve)) % 10)
