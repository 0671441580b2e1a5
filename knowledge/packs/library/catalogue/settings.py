"""The `catalogue` settings of a pack."""

from typing import Annotated, Any, Literal
from urllib.parse import quote_plus

from pydantic import StringConstraints, field_validator

from threadline import files

Address = Annotated[str, StringConstraints(pattern=r"^https?://\S+$")]
WORDS = "{words}"


class CatalogueSettings(files.Strict):
    sru: Address | None = None
    system: Literal["koha", "alma", "evergreen", "folio"] | None = None
    indexes: dict[Literal["title", "author", "subject", "isbn", "anywhere"], str] = {}  # noqa: RUF012
    locations: dict[str, str] = {}  # noqa: RUF012
    search_link: Address | None = None

    def link_for(self, words: str) -> str:
        """The address of the library's own search for these words, if there is a pattern for it."""
        return (self.search_link or "").replace(WORDS, quote_plus(words))

    @field_validator("system", mode="before")
    @classmethod
    def _in_any_case(cls, name: Any) -> Any:
        return name.lower() if isinstance(name, str) else name

    @field_validator("locations")
    @classmethod
    def _codes_in_lower_case(cls, names: dict[str, str]) -> dict[str, str]:
        return {code.lower(): name for code, name in names.items()}

    @field_validator("search_link")
    @classmethod
    def _has_a_place_for_words(cls, link: str | None) -> str | None:
        if link and WORDS not in link:
            raise ValueError(f"'search_link' needs {WORDS} where the search goes, as in .../search?q={WORDS}.")
        return link
