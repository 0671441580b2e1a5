"""Tell the words that name a book from the words that ask for it.

Titles are made of the same words as requests ("looking for alaska"), so a request only marks the stretch that must
belong to the name. The catalogue settles how far the name reaches on each side.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from threadline import english
from threadline.knowledge.packs.library.catalogue.terms import fold

TOKEN = re.compile(r"[^\W_]+(?:'[^\W_]+)*|&")
QUOTED = re.compile(r"[\"\u201c]([^\"\u201c\u201d]+)[\"\u201d]|(?<!\w)['\u2018](.+?)'(?!\w)")
MOST_TOKENS = 60
LONGEST_TITLE = 24  # words
REACH = 6  # words on each side of the core that may belong to the title

Span = tuple[int, int]


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


BOOKS = _set(
    """book books novel novels title titles titled entitled called named copy copies edition ebook ebooks audiobook
    audiobooks dvd dvds film films movie movies paperback hardback hardcover isbn author authors writer wrote written
    write published catalog catalogue read"""
)
WANTING = _set(
    """have has got own owns carry stock hold holds find finding locate search searching look looking lookup seek
    seeking want wanted need needs after borrow get check available availability try like show interested reserve
    request shelved shelf shelves collection holdings lend"""
)
POINTING = _set("it its this that these those them they one ones he she him her his their same other others another")
ORDINALS = _set("first second third fourth fifth last 1st 2nd 3rd 4th 5th")
POLITE = _set(
    """hi hello hey hiya please pls plz thanks thank thx ok okay oh um so well sorry actually now then also too yes
    no yeah morning afternoon evening good great"""
)
OTHER_ASKING = _set(
    """you u ur ya guys library librarys libraries anything something everything stuff works work item items thing
    things material materials whether wondering wonder trying hoping hope happen chance know tell see help able
    possible possibly maybe perhaps let lets give take out up there here right currently still today moment
    instead else more next rest results matches list page whos wheres whens id ive ill dont cant not isnt year
    date old come came release released publish publication publisher publishers call number shelfmark floor
    section aisle shelves kept located location stacks many left free checked loan due back online electronic
    digital audio version format stream pages long summary plot subject topic regarding concerning related name
    place put set aside reservation waiting waitlist wait queue add keep down exactly anywhere somewhere love
    information info details recommend suggest kindly print physical pick grab among youve theres branch certain
    particular specific"""
)
SORTAL = _set("a an any some this that these those my your")  # before a kind of thing, and seldom before a title
FRAME = (
    BOOKS | WANTING | POINTING | ORDINALS | POLITE | OTHER_ASKING | {"".join(fold(word)) for word in english.STOP_WORDS}
)


@dataclass(frozen=True)
class BookRequest:
    text: str

    @cached_property
    def _tokens(self) -> list[re.Match[str]]:
        return list(TOKEN.finditer(self.text))[:MOST_TOKENS]

    @cached_property
    def words(self) -> list[str]:
        return ["".join(fold(token[0])) for token in self._tokens]

    @cached_property
    def core(self) -> Span | None:
        """What stands in quotes, or else from the first to the last word that no request is made of."""
        if quoted := QUOTED.search(self.text):
            places = [i for i, token in enumerate(self._tokens) if quoted.start() <= token.start() < quoted.end()]
        else:
            places = [i for i, word in enumerate(self.words) if word not in FRAME]
        return (places[0], places[-1] + 1) if places else None

    @property
    def is_quoted(self) -> bool:
        return bool(QUOTED.search(self.text))

    @property
    def names_a_kind(self) -> bool:
        """Whether it reads as "a laminator" or "any maps" and not as a title, going by its own words alone."""
        if not self.core or self.is_quoted:
            return False
        start, end = self.core
        if "by" in self.words[start:end] or (start and self._tokens[start][0].istitle()):
            return False
        is_plural = end - start == 1 and self.words[start].endswith("s") and self.words[start - 1 : start] != ["the"]
        return is_plural or bool(SORTAL.intersection(self.words[start - 1 : start]))

    def said(self, span: Span) -> str:
        return self.text[self._tokens[span[0]].start() : self._tokens[span[1] - 1].end()]

    def around(self, span: Span) -> list[str]:
        return self.words[: span[0]] + self.words[span[1] :]

    def spans(self, core: Span | None = None) -> list[Span]:
        """The stretches that may be a title, longest first: those that hold the core, or with none, all of them."""
        count = len(self.words)
        if core:
            starts, ends = range(max(core[0] - REACH, 0), core[0] + 1), range(core[1], min(core[1] + REACH, count) + 1)
        else:
            starts, ends = range(count), range(count + 1)
        spans = [(start, end) for start in starts for end in ends if 0 < end - start <= LONGEST_TITLE]
        return sorted(spans, key=lambda span: span[0] - span[1])

    def naming(self, span: Span) -> list[str]:
        return [word for word in self.words[span[0] : span[1]] if word not in FRAME]

    def clauses(self) -> list["BookRequest"]:
        """Its sentences and the parts between commas, where there are several."""
        parts = re.split(r"(?<=\w\w)[.?!,;]+\s+|\s[-\u2013\u2014]\s", self.text)
        return [BookRequest(part) for part in parts[:6]] if len(parts) > 1 else []
