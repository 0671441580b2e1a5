"""Where a record's copies are at this moment, from Koha."""

from typing import Any

from threadline import english
from threadline.knowledge.packs.library.accounts.koha.api import Api
from threadline.knowledge.packs.library.catalogue.readers.holdings import koha_status
from threadline.knowledge.packs.library.catalogue.records import Copy, Record, Status, place


def record_number(api: Api, record: Record) -> str:
    """Koha's own number for a record. One that came without it, as from a spreadsheet, is found by a barcode."""
    if record.koha_number:
        return record.koha_number
    for barcode in [copy.barcode for copy in record.copies if copy.barcode][:2]:
        for item in api.every("/items", external_id=barcode):
            if item["external_id"] == barcode:
                return str(int(item["biblio_id"]))
    return ""


def live_copies(api: Api, record: Record) -> tuple[Copy, ...] | None:
    """None where Koha does not have the record."""
    number = record_number(api, record)
    items = api.every_if_there(f"/biblios/{number}/items") if number else None
    if not items:
        return None if items is None else ()
    lent = api.every(f"/biblios/{number}/checkouts") if any(item["checked_out_date"] for item in items) else []
    dues = {checkout["item_id"]: checkout["due_date"][:10] for checkout in lent}
    # A copy that is waiting for another reader, or on its way to one, looks like any other among the items.
    promised = {str(hold["item_id"]) for hold in api.every("/holds", biblio_id=number) if hold.get("status")}
    return tuple(_copy(item, dues.get(item["item_id"], ""), str(item["item_id"]) in promised) for item in items)


def _copy(item: Any, due: str, is_promised: bool) -> Copy:
    faults = [item.get(name) for name in ("withdrawn", "lost_status", "damaged_status")]
    not_for_loan = item.get("effective_not_for_loan_status") or item.get("not_for_loan_status") or 0
    status = koha_status(bool(due or item["checked_out_date"]), faults, str(not_for_loan))
    if is_promised and status is Status.AVAILABLE:
        status = Status.UNAVAILABLE
    location = place(item.get("holding_library_id") or item.get("home_library_id") or "", item.get("location") or "")
    return Copy(
        english.clean(location), english.clean(item.get("callnumber") or ""), status, due, item.get("external_id") or ""
    )
