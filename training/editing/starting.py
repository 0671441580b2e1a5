"""Start a pack of one's own from the console, to be served in place of the built-in ones that the command names."""

import logging
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from threadline.engine.errors import FileError, ThreadlineError
from threadline.engine.home import data_folder
from threadline.engine.storage.database import Database
from threadline.knowledge.new import new_pack
from threadline.knowledge.pack import DEFAULT_PACKS
from threadline.knowledge.writer import slug, to_yaml
from threadline.training.editing.files import STATE, short_digest

log = logging.getLogger("threadline.progress")

LONGEST_TITLE = 60


def served_sources(sources: Sequence[str | Path], store: str | None) -> Sequence[str | Path]:
    """What `threadline serve` loads for the packs that it was given."""
    if started := started_pack(sources, Database(store)):
        log.info("Serving %s, which was started in the console, in place of the built-in content", started)
    return [started] if started else sources


def started_pack(sources: Sequence[str | Path], database: Database) -> Path | None:
    if not all(source in DEFAULT_PACKS for source in sources):
        return None
    return next((path.parent.resolve() for path in sorted(_home(sources, database).glob("*/pack.yaml"))), None)


def start_pack(sources: Sequence[str | Path], database: Database, title: str, base: str | None) -> Path:
    """`base` is the built-in pack to extend, if any. The folder appears whole, and only once."""
    title = " ".join(title.split())
    if not title.isprintable() or not 0 < len(title) <= LONGEST_TITLE:
        raise ThreadlineError(f"Give your bot a name of at most {LONGEST_TITLE} characters.")
    if base not in (None, *DEFAULT_PACKS):
        raise ThreadlineError("Choose what to start from.")
    home, name = _home(sources, database), slug(slug(title).encode("ascii", "ignore").decode())
    with tempfile.TemporaryDirectory(dir=data_folder("packs"), prefix=".partial-") as scratch:
        folder = Path(scratch, home.name, name)
        new_pack(folder, base)
        lines = (folder / "pack.yaml").read_text("utf-8").splitlines(keepends=True)
        titled = [to_yaml({"title": title}) if line.startswith("title:") else line for line in lines]
        (folder / "pack.yaml").write_text("".join(titled), "utf-8")
        (folder / STATE).mkdir()
        try:
            folder.parent.rename(home)
        except OSError as error:
            raise FileError(home, "is there already. A colleague may have started it just now.") from error
    return home / name


def _home(sources: Sequence[str | Path], database: Database) -> Path:
    """Bots that share a machine are told apart by their packs and their database, though not by its password."""
    url = database.engine.url
    store = os.path.realpath(url.database or "") if url.get_backend_name() == "sqlite" else f"{url.host}/{url.database}"
    store = store.removeprefix(str(data_folder().resolve()))  # The data folder may be moved whole.
    return data_folder() / "packs" / short_digest(f"{sorted(map(str, sources or DEFAULT_PACKS))} {store}")[:8]
