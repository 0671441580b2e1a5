"""The books in focus: which one a message means, and how results are shown."""

import re
from dataclasses import asdict

from threadline import Call, Option, Response
from threadline.knowledge.packs.library.catalogue.demonstration import MemoryCatalogue
from threadline.knowledge.packs.library.catalogue.records import Catalogue, Query, Record, Results
from threadline.knowledge.packs.library.catalogue.terms import title_forms
from threadline.knowledge.packs.library.finding import describing
from threadline.knowledge.packs.library.finding.request import ORDINALS, POINTING, POLITE, BookRequest

BOOK = "book"  # Records, loans and holds share this focus, so that "renew it" and "who wrote it" work across them.
SAME_TITLES = 30
# "keep it until Friday", "who directed it", "which edition", "with subtitles"
ON_IT = re.compile(
    r"\b(keep|put|set|hold|reserve) (it|that one|this one)\b|^(who|when|where|does|did) \w+ it$|^(which|with) \w+$"
    r"|^which (is|are|ones?|of)\b|\bsimilar( ones?| books?| to (it|that|this))?$"
)
PICKING = re.compile(
    r"(and |(what|how|tell me|tell me more) about |show me )?"
    rf"(the )?({'|'.join(sorted(ORDINALS))}|(number )?\d)( one| book)?"
)


def option(record: Record) -> Option:
    data = {"title": title_forms(record.title)[-1][:200], "author": "".join(record.authors[:1])[:200]}
    return Option(record.id, describing.citation(record), data=data)


def in_focus(call: Call) -> bool:
    return call.focus is not None and call.focus.name == BOOK and bool(call.focus.item or call.focus.shown)


def points_back(request: BookRequest) -> bool:
    """Whether a message speaks of something already shown: "is it any good", "the one by Dickens", "number 2"."""
    if not request.core or ON_IT.search(" ".join(request.words)):
        return True
    before, after = request.words[: request.core[0]], request.words[request.core[1] :]
    name = request.words[request.core[0] : request.core[1]]
    is_position = len(name) == 1 and len(name[0]) <= 2 and name[0].isdecimal()
    asks_of_it = request.words[0] in ("which", "what") and "it" in after[:2]  # "which translation is it"
    return is_position or asks_of_it or "one" in after or bool(POINTING.intersection(before[-3:]))


def picks(request: BookRequest) -> bool:
    """Whether a message gives a place in a list and nothing more."""
    return bool(PICKING.fullmatch(" ".join(word for word in request.words if word not in POLITE)))


def meant(call: Call) -> Option | None:
    """The book in focus that the message points to. Where a list leaves that open, the patron is asked."""
    focus = call.use_focus() if in_focus(call) else None
    if focus is None:
        return None
    referred = call.referred(BOOK)
    if len(referred) == 1:
        return referred[0]
    return focus.item or call.choose("which", "Which one do you mean?", referred or focus.shown)


def fetch(source: Catalogue, book: Option) -> Record | None:
    """The session keeps only a book's name, so that what is said of it is never stale."""
    query = Query(title=book.data["title"], author=book.data.get("author", ""))
    results = source.search(query, 0, SAME_TITLES)
    same = [record for record in results.records if record.id == book.id]
    by_title = [] if results.approximate or "author" in book.data else results.records  # A loan has no record id.
    return next(iter([*same, *by_title]), None)


def show_page(call: Call, query: Query, results: Results, start: int) -> tuple[str, list[str]]:
    """A numbered list, and a button where there are more."""
    end = start + len(results.records)
    listed = call.show(BOOK, [option(record) for record in results.records], query=asdict(query), next=end)
    return listed, ["More results"] if end < results.total else []


def reply(source: Catalogue, text: str, buttons: list[str]) -> Response:
    return Response(marked(text, "catalogue") if isinstance(source, MemoryCatalogue) else text, buttons)


def marked(text: str, what: str) -> str:
    return text + ("\n" if "\n" in text else " ") + f"(Demonstration {what}.)"
