"""Which catalogue, circulation system and calendar stand behind the pack. Only the built-in pack gets made-up ones."""

import logging
from dataclasses import replace

from threadline import Account, Call, PackContext, files, outside, setup, sign_in
from threadline.knowledge.packs.library.accounts.backend import Backend
from threadline.knowledge.packs.library.accounts.circulation import Circulation, Hold
from threadline.knowledge.packs.library.accounts.settings import AccountSettings
from threadline.knowledge.packs.library.catalogue.demonstration import demonstration_catalogue
from threadline.knowledge.packs.library.catalogue.records import Catalogue, KnowsCopies, Record
from threadline.knowledge.packs.library.catalogue.settings import CatalogueSettings
from threadline.knowledge.packs.library.hours.calendar import Calendar
from threadline.knowledge.packs.library.hours.settings import HoursSettings

log = logging.getLogger("threadline.catalogue")

COPIES_SECONDS = 2.0


@setup
def catalogue_settings(pack: PackContext) -> CatalogueSettings:
    return files.read_settings(pack, "catalogue", CatalogueSettings)


@setup
def live_catalogue(pack: PackContext) -> Catalogue | None:
    settings = files.read_settings(pack, "catalogue", CatalogueSettings)
    if not settings.sru:
        return None
    from threadline.knowledge.packs.library.catalogue.sru import SruCatalogue

    indexes = {str(part): index for part, index in settings.indexes.items()}
    live = SruCatalogue(settings.sru, indexes, system=settings.system or "", link=pack.facts.get("catalogue_url", ""))
    live.names = settings.locations
    return live


def catalogue(call: Call) -> Catalogue | None:
    if live := live_catalogue(call):
        return live
    from threadline.knowledge.packs.library.catalogue.stored import StoredCatalogue

    if (stored := StoredCatalogue(call.pack.database)).is_loaded():
        return stored
    return demonstration_catalogue() if call.pack.demonstration else None


def up_to_date(call: Call, record: Record) -> Record:
    """With its copies as they are now, where a system can say, and with names for the codes of places."""
    connected = circulation(call) if isinstance(circulation(call), Backend) else None
    for system in (connected, live_catalogue(call)):
        if isinstance(system, KnowsCopies):
            try:
                with outside.no_longer_than(min(COPIES_SECONDS, outside.seconds_left() / 2)):
                    copies = system.copies(record)
            except outside.OutsideError as error:  # The record's own copies are still worth giving.
                log.warning("A record's copies could not be looked up: %s", error)
                continue
            if copies is not None:
                record = replace(record, copies=copies, as_of="")
                break
    names = catalogue_settings(call).locations
    return replace(record, copies=tuple(copy.named(names) for copy in record.copies))


@setup
def circulation(pack: PackContext) -> Circulation | Backend | None:
    """A user's pack can replace this with a setup function of the same name."""
    return files.read_settings(pack, "accounts", AccountSettings).backend()


def accounts(call: Call) -> Circulation | None:
    system = circulation(call)
    if isinstance(system, Backend):
        from threadline.knowledge.packs.library.accounts.connected import Connected

        return Connected(call, system)
    if not is_demonstration(call):
        return system
    from threadline.knowledge.packs.library.accounts.demonstration import DemonstrationCirculation

    return DemonstrationCirculation(call.pack.database, call.today)


def hold_on(call: Call, system: Circulation, record: Record, key: str) -> Hold | str:
    """Place a hold. A pack's own system is given the record's control number, by which it has always known it."""
    from threadline.knowledge.packs.library.accounts.connected import Connected

    if isinstance(system, Connected):
        # FOLIO's barcodes come only with its copies. Koha needs none.
        return system.place_hold_on(record if record.copies or record.koha_number else up_to_date(call, record))
    return system.place_hold(call.account().id, record.control_number or record.id, record.title, key)


@setup(each_place=True)
def calendar(pack: PackContext) -> Calendar | None:
    if "hours" not in pack.settings:
        return None
    if pack.time_zone is None:
        raise ValueError("'hours' needs a 'time_zone' beside it, such as Europe/London.")
    return files.read_settings(pack, "hours", HoursSettings).calendar(pack.facts)


def is_demonstration(call: Call) -> bool:
    return call.pack.demonstration and circulation(call) is None


def _hint(call: Call) -> str:
    from threadline.knowledge.packs.library.accounts.tables import PATRONS

    card, pin = PATRONS["reader"]
    return f"This is a demonstration: try card {card} with PIN {pin}." if is_demonstration(call) else ""


@sign_in(
    number="library card number",
    pattern=r"2\d{13}",
    hint=_hint,
    handler="sign_in_patron",
    holders=("library", "patron"),
)
def verify(call: Call, number: str, pin: str) -> Account | None:
    system = accounts(call)
    return system.sign_in(number, pin) if system else None
