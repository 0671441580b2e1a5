"""Words that staff type into a search box, as conditions that mean the same in SQLite and PostgreSQL."""

import re
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler

from threadline.engine.errors import ThreadlineError

MOST_TERMS, LONGEST_SEARCH = 8, 200
TERM = re.compile(r'["\u201c]([^"\u201c\u201d]+)["\u201d]|([^\s"\u201c\u201d]+)')


def terms(search: str) -> list[str]:
    """Each word, or each phrase in quotation marks. A sentence's punctuation is no part of a word."""
    if len(search) > LONGEST_SEARCH:
        raise ThreadlineError(f"A search can have at most {LONGEST_SEARCH} characters.")
    found = [phrase.strip() or word.strip(".,;:!?") or word for phrase, word in TERM.findall(search)]
    found = list(dict.fromkeys(filter(None, found)))
    if len(found) > MOST_TERMS:
        raise ThreadlineError(f"Search for at most {MOST_TERMS} words, or put a whole phrase in quotation marks.")
    return found


def holds(column: sa.ColumnElement[Any], term: str, stored: Callable[[str], str] = str) -> sa.ColumnElement[bool]:
    """Whether a text holds the term, in any case. `stored` turns a term into the form that the column has."""
    # A database may know the cases of ASCII's letters alone, and tablets type a curly apostrophe.
    cases = {term.lower()} if term.isascii() else {term, term.lower(), term.title(), term.upper()}
    forms = {re.sub("['\u2019]", mark, case) for case in cases for mark in "'\u2019"}
    return sa.or_(*(Holds(column, sa.literal(_pattern(stored(form)))) for form in sorted(forms)))


class Holds(sa.sql.functions.FunctionElement[bool]):
    """SQLAlchemy's `icontains` has SQLite copy each text into lower case, which its LIKE does not need."""

    type, inherit_cache = sa.Boolean(), True


@compiles(Holds)
def _compile(element: Holds, compiler: SQLCompiler, **options: Any) -> str:
    text, pattern = (compiler.process(clause, **options) for clause in element.clauses)
    return f"({text} {'LIKE' if compiler.dialect.name == 'sqlite' else 'ILIKE'} {pattern} ESCAPE '/')"


def _pattern(term: str) -> str:
    return "%" + re.sub("[/%_]", r"/\g<0>", term) + "%"
