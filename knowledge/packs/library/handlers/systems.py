"""Which catalogue, circulation system and calendar stand behind the pack. Only the built-in pack gets made-up ones."""

from typing import Annotated, Literal, TypeVar

from pydantic import StringConstraints, ValidationError

from engine.handlers import Account, Call, PackContext, setup, sign_in
from knowledge.packs.library.accounts.circulation import Circulation
from knowledge.packs.library.catalogue.demonstration import demonstration_catalogue
from knowledge.packs.library.catalogue.records import Catalogue
from knowledge.packs.library.hours.calendar import Calendar
from knowledge.packs.library.hours.settings import HoursSettings
from knowledge.schema import Strict
from knowledge.validation import explain

Settings = TypeVar("Settings", bound=Strict)


class CatalogueSettings(Strict):
    sru: Annotated[str, StringConstraints(pattern=r"^https?://\S+$")] | None = None
    indexes: dict[Literal["title", "author", "subject", "isbn", "anywhere"], str] = {}  # noqa: RUF012


@setup
def live_catalogue(pack: PackContext) -> Catalogue | None:
    settings = _read(pack, "catalogue", CatalogueSettings)
    if not settings.sru:
        return None
    from knowledge.packs.library.catalogue.sru import SruCatalogue

    return SruCatalogue(settings.sru, {str(part): index for part, index in settings.indexes.items()})


def catalogue(call: Call) -> Catalogue | None:
    if live := live_catalogue(call):
        return live
    from knowledge.packs.library.catalogue.stored import StoredCatalogue

    if (stored := StoredCatalogue(call.pack.database)).is_loaded():
        return stored
    return demonstration_catalogue() if call.pack.demonstration else None


@setup
def circulation(pack: PackContext) -> Circulation | None:
    """A user's pack replaces this with a setup function of the same name."""
    return None


def accounts(call: Call) -> Circulation | None:
    if not is_demonstration(call):
        return circulation(call)
    from knowledge.packs.library.accounts.demonstration import DemonstrationCirculation

    return DemonstrationCirculation(call.pack.database, call.today)


@setup
def calendar(pack: PackContext) -> Calendar | None:
    if "hours" not in pack.settings:
        return None
    if pack.time_zone is None:
        raise ValueError("'hours' needs a 'time_zone' beside it, such as Europe/London.")
    return _read(pack, "hours", HoursSettings).calendar(pack.facts)


def is_demonstration(call: Call) -> bool:
    return call.pack.demonstration and circulation(call) is None


def _hint(call: Call) -> str:
    from knowledge.packs.library.accounts.tables import PATRONS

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


def _read(pack: PackContext, name: str, shape: type[Settings]) -> Settings:
    try:
        return shape.model_validate(pack.settings.get(name, {}))
    except ValidationError as error:
        raise ValueError(f"under '{name}', {explain(error)[1]}") from error
