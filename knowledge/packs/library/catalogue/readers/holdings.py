"""A record's copies. MARC has no agreed place for them, so each library system has a layout of its own."""

from collections.abc import Callable, Collection
from dataclasses import replace
from xml.etree import ElementTree

import pymarc

from threadline import english
from threadline.knowledge.packs.library.catalogue.readers.fields import distinct, text
from threadline.knowledge.packs.library.catalogue.readers.findings import MOST_COUNTED_COPIES, read_status
from threadline.knowledge.packs.library.catalogue.records import Copy, Status, place


def read_copies(marc: pymarc.Record, system: str = "") -> tuple[Copy, ...]:
    """Naming the system keeps out the fields that a record brought with it from an earlier one."""
    for name, layout in LAYOUTS.items():
        if system in ("", name) and (copies := layout(marc)):
            return tuple(copies)
    return tuple(map(_standard_holding, marc.get_fields("852")))


def koha_status(on_loan: bool, faults: Collection[object], not_for_loan: str) -> Status:
    """`faults` are the item's values for withdrawn, lost and damaged. Below zero, `not_for_loan` means on order."""
    if any(fault not in ("", "0", 0, None) for fault in faults) or not_for_loan.startswith("-"):
        return Status.UNAVAILABLE
    if on_loan:
        return Status.ON_LOAN
    return Status.AVAILABLE if not_for_loan in ("", "0") else Status.LIBRARY_USE


def opac_copies(opac: ElementTree.Element) -> tuple[Copy, ...]:
    """From the XML form of a Z39.50 OPAC record, which is how FOLIO gives availability."""
    copies = []
    for holding in opac.iterfind("{*}holdings/{*}holding"):
        branch, shelf = _child(holding, "localLocation"), _child(holding, "shelvingLocation")
        number = _child(holding, "callNumber")
        items = holding.findall("{*}circulations/{*}circulation")
        for item in items:
            location = place(branch, _child(item, "temporaryLocation") or shelf)
            due = _child(item, "availabilityDate")
            copies.append(Copy(location, number, _opac_status(item), due, _child(item, "itemId")))
        if not items:
            copies.append(Copy(place(branch, shelf), number))
    return tuple(copies)


def _koha(marc: pymarc.Record) -> list[Copy]:
    copies = []
    for field in marc.get_fields("952"):
        # FOLIO's exports use 952 too, with other meanings. They carry its own 999, whose indicators are "ff".
        if ("y" in field or "p" in field) and not any(own.indicator1 == "f" for own in marc.get_fields("999")):
            due = text(field, "q")
            status = koha_status(bool(due), [text(field, code) for code in "014"], text(field, "7"))
            location = place(text(field, "b") or text(field, "a"), text(field, "c"))
            copies.append(Copy(location, text(field, "o"), status, due, text(field, "p")))
    return copies


def _alma(marc: pymarc.Record) -> list[Copy]:
    """One AVA field stands for all the copies at a location: $f of them, of which $g are not available."""
    copies = []
    for field in marc.get_fields("AVA"):
        location = place(text(field, "q") or text(field, "b"), text(field, "c") or text(field, "j"))
        copy = Copy(location, text(field, "d"), read_status(text(field, "e")))
        owned, away = text(field, "f"), text(field, "g")
        count = min(int(owned), MOST_COUNTED_COPIES) if owned.isdecimal() and int(owned) else 1
        if copy.status is not Status.AVAILABLE:
            copies += [copy] * count
        elif away.isdecimal():
            free = max(count - int(away), 1)
            copies += [copy] * free + [replace(copy, status=Status.UNAVAILABLE)] * (count - free)
        else:
            copies += [copy] + [replace(copy, status=Status.UNKNOWN)] * (count - 1)
    return copies


def _evergreen(marc: pymarc.Record) -> list[Copy]:
    """In a standard 852, $n is a country's code of two or three letters and the call number is in $h."""
    copies = []
    for field in marc.get_fields("852"):
        if len(text(field, "n")) > 3 and "h" not in field:
            location = place(text(field, "d") or text(field, "b"), text(field, "a"))
            copies.append(Copy(location, text(field, "c"), read_status(text(field, "n")), barcode=text(field, "g")))
    return copies


def _symphony(marc: pymarc.Record) -> list[Copy]:
    return [_symphony_item(field) for field in marc.get_fields("999") if "i" in field and "l" in field]


def _symphony_item(field: pymarc.Field) -> Copy:
    """$l is the home location. $k is written only while the item is somewhere else."""
    home, current = text(field, "l"), text(field, "k")
    status = read_status(current or home)
    if status is Status.UNKNOWN and current in ("", home):
        status = Status.AVAILABLE
    shelf = home if read_status(home) in (Status.UNKNOWN, Status.LIBRARY_USE) else ""
    return Copy(place(text(field, "m"), shelf), text(field, "a"), status, barcode=text(field, "i"))


def _standard_holding(field: pymarc.Field) -> Copy:
    """The standard field says where a copy belongs, and nothing of whether it is there."""
    location = text(field, "bc", ", ") or text(field, "a")
    return Copy(location, text(field, "khijm"), barcode=text(field, "p"))


def _opac_status(item: ElementTree.Element) -> Status:
    flags = distinct(flag.get("value", "") for flag in item.iterfind("{*}availableNow"))
    if flags == ("1",):
        return Status.AVAILABLE
    if read_status(_child(item, "restrictions")) is Status.ON_LOAN:
        return Status.ON_LOAN
    return Status.UNAVAILABLE if flags == ("0",) else Status.UNKNOWN


def _child(element: ElementTree.Element, name: str) -> str:
    return english.clean(element.findtext(f"{{*}}{name}") or "")


LAYOUTS: dict[str, Callable[[pymarc.Record], list[Copy]]] = {
    "alma": _alma,
    "evergreen": _evergreen,
    "koha": _koha,
    "symphony": _symphony,
}
