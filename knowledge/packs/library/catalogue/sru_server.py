"""The SRU protocol: send one search, and read the records in the reply."""

import logging
import re
from dataclasses import dataclass
from xml.etree import ElementTree

import httpx

from threadline import english, outside
from threadline.knowledge.packs.library.catalogue.readers.findings import Finding
from threadline.knowledge.packs.library.catalogue.readers.holdings import opac_copies
from threadline.knowledge.packs.library.catalogue.readers.marc import read_record
from threadline.knowledge.packs.library.catalogue.readers.marc_files import from_element
from threadline.knowledge.packs.library.catalogue.records import Copy, Record
from threadline.knowledge.packs.library.catalogue.vendors import Vendor
from threadline.knowledge.packs.library.gate import Gate

log = logging.getLogger("threadline.catalogue")

UNKNOWN_INDEX, PAST_THE_END = "info:srw/diagnostic/1/16", "info:srw/diagnostic/1/61"


class RefusedSearchError(outside.OutsideError):
    """The server answered with a diagnostic."""

    uri = ""


@dataclass(frozen=True)
class Window:
    total: int  # of matches, hidden ones included
    found: tuple[Finding, ...]  # one for each record that was sent

    @property
    def records(self) -> list[Record]:
        """Those that a patron may see."""
        return [record for record in self.found if isinstance(record, Record)]


class SruServer:
    """One library's server. `system` is a key of VENDORS."""

    def __init__(self, url: str, system: str, vendor: Vendor) -> None:
        self.system, self.vendor = system, vendor
        self.url = _with_holdings(httpx.URL(url)) if system == "evergreen" else httpx.URL(url)
        self.name = f"The catalogue at {self.url.netloc.decode()}"
        self.visible = vendor.visible  # emptied if the server turns out not to know its index
        self._gate = Gate()

    def window(self, cql: str, position: int, count: int, deadline: float) -> Window:
        """Up to `count` matches from `position`, which counts from 0."""
        elements: list[ElementTree.Element] = []
        while True:  # A server may send fewer records at a time than were asked for.
            response = self._visible(cql, position + len(elements), count - len(elements), deadline)
            total = int(response.findtext("{*}numberOfRecords") or 0)
            sent = response.findall("{*}records/{*}record/{*}recordData")
            elements += sent
            if not sent or len(elements) >= min(count, total - position):
                break
        marc = [element for data in elements for element in data.iterfind(".//{*}record")]
        if total > position and not marc:
            raise outside.OutsideError(
                f"{self.name} found records but sent none as MARCXML.",
                "Ask your vendor for the name of its MARCXML schema, and end the address with ?recordSchema=NAME.",
            )
        return Window(total, tuple(read_record(from_element(element), "", self.system) for element in marc))

    def opac_copies(self, cql: str, deadline: float) -> tuple[Copy, ...]:
        """The copies of the first match, from a server that has the `opac` schema."""
        response = self._request({"query": cql, "maximumRecords": "1", "recordSchema": "opac"}, deadline)
        opac = response.find(".//{*}opacRecord")
        return () if opac is None else opac_copies(opac)

    def _visible(self, cql: str, position: int, count: int, deadline: float) -> ElementTree.Element:
        asked = {"query": cql, "startRecord": str(position + 1), "maximumRecords": str(count)}
        if not self.visible:
            return self._request(asked, deadline)
        try:
            return self._request(asked | {"query": f"({cql}) and {self.visible}"}, deadline)
        except RefusedSearchError as error:
            if error.uri != UNKNOWN_INDEX:
                raise
        response = self._request(asked, deadline)
        log.warning("%s does not know '%s', so it may show hidden records.", self.name, self.visible)
        self.visible = ""
        return response

    def _request(self, asked: dict[str, str], deadline: float) -> ElementTree.Element:
        usual = {"operation": "searchRetrieve", "recordPacking": "xml"}
        usual |= {"version": self.vendor.version, "recordSchema": self.vendor.schema}
        url = self.url.copy_with(params=usual | dict(self.url.params) | asked)
        with self._gate.entered(self.name):
            fetched = outside.fetch(self.name, "GET", url, deadline, follow_redirects=True)
        if fetched.status != 200:
            raise outside.OutsideError(
                f"{self.name} answered with HTTP status {fetched.status}.", self.vendor.switching_on
            )
        try:
            response = ElementTree.fromstring(fetched.content)
        except (ElementTree.ParseError, LookupError, ValueError):
            response = ElementTree.Element("unreadable")
        self._check(response, asked["query"])
        return response

    def _check(self, response: ElementTree.Element, cql: str) -> None:
        diagnostic = response.find("{*}diagnostics/{*}diagnostic")
        fatal = response.find("{*}records/{*}record") is None
        if diagnostic is not None and fatal and diagnostic.findtext("{*}uri") != PAST_THE_END:
            said = english.clean(" ".join(diagnostic.itertext()))
            for term in re.findall(r'"([^"]{3,})"', cql):  # It may quote the patron's search, which is not for a log.
                said = said.replace(f'"{term}"', "...")
            error = RefusedSearchError(f"{self.name} refused the search: {said[:200]}")
            error.uri = (diagnostic.findtext("{*}uri") or "").strip()
            raise error
        if not (response.findtext("{*}numberOfRecords") or "").strip().isdecimal():
            raise outside.OutsideError(f"{self.name} did not answer in SRU.", self.vendor.switching_on)


def _with_holdings(url: httpx.URL) -> httpx.URL:
    """Evergreen sends copies only from /sru/LIBRARY/holdings, where a hyphen stands for every library."""
    path = url.path.rstrip("/")
    if path.endswith("/holdings") or "/sru" not in path:
        return url
    return url.copy_with(path=path + ("/-/holdings" if path.endswith("/sru") else "/holdings"))
