"""Numbers that a pack knows to be nobody's own, such as product codes, and that are therefore never hidden.

The list is the process's and not one bot's: such a number is public wherever it is typed, stored or logged.
"""

from collections.abc import Callable

LEAD = 12  # characters before a number, in which a label may stand

PublicNumber = Callable[[str, str], bool]
_tests: dict[str, PublicNumber] = {}


def public_number(test: PublicNumber) -> PublicNumber:
    """Declare a function of a number as it is written and of the few characters before it."""
    _tests[test.__qualname__] = test
    return test


def is_public(text: str, start: int, end: int) -> bool:
    """Whether any pack vouches for the number that stands here in a text."""
    return any(test(text[start:end], text[max(0, start - LEAD) : start]) for test in list(_tests.values()))
