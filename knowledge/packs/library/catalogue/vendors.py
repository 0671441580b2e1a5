"""What differs between the SRU servers of the library systems."""

from collections.abc import Mapping
from dataclasses import dataclass

PARTS = ("title", "author", "subject", "isbn", "anywhere")


@dataclass(frozen=True)
class Vendor:
    indexes: Mapping[str, str]  # for each of PARTS
    switching_on: str  # what to ask for when nothing answers
    version: str = "1.2"
    schema: str = "marcxml"
    whole_title: str = '{index}="^{title}^"'  # a search for the title and nothing more, where there is one
    has_or: bool = True
    visible: str = ""  # a clause that leaves out what is hidden from the public


def _indexes(*names: str) -> dict[str, str]:
    return dict(zip(PARTS, names, strict=True))


STANDARD = _indexes("dc.title", "dc.creator", "dc.subject", "bath.isbn", "cql.serverChoice")
VENDORS = {
    "": Vendor(STANDARD, "Ask your vendor for the address of the catalogue's SRU service."),
    "koha": Vendor(STANDARD, "Ask your Koha host to turn on the public SRU server. Its address ends in /biblios."),
    "alma": Vendor(
        _indexes("alma.title", "alma.creator", "alma.subjects", "alma.isbn", "alma.all_for_ui"),
        "Ask your Alma administrator to activate the SRU integration profile. The address ends in /view/sru/ and"
        " your institution's code.",
        whole_title='{index}=="{title}"',
        visible="alma.mms_tagSuppressed=false",
    ),
    "evergreen": Vendor(
        _indexes("eg.title", "eg.author", "eg.subject", "eg.isbn", "eg.keyword"),
        "The address is your catalogue's, then /opac/extras/sru/ and your library's short name.",
        version="1.1",
        whole_title="",  # It ranks by relevance itself.
        has_or=False,  # Some versions read "or" as "and".
    ),
    "folio": Vendor(
        _indexes("title", "contributors", "subjects", "isbn", "keyword"),
        "Ask your FOLIO host to run the Z39.50 and SRU server for your tenant, and for its address.",
        version="1.1",
        schema="usmarc",
        whole_title='{index}=="{title}*"',  # Its titles go on with the statement of responsibility.
    ),
}
