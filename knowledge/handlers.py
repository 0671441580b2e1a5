"""Find and load the packs' handlers."""

import hashlib
import importlib
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import tzinfo
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from operator import itemgetter
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import ValidationError

from threadline.engine.errors import FileError, ThreadlineError, suggest
from threadline.engine.handlers.declaring import Claim, Handler, Setup, SignIn
from threadline.engine.handlers.pack import PackContext
from threadline.engine.handlers.registry import Handlers, PackHandlers
from threadline.engine.storage.store import Store
from threadline.engine.tickets.notifier import Notifier
from threadline.knowledge.loader import facts_of, shared_facts
from threadline.knowledge.pack import BUILT_IN, Pack
from threadline.knowledge.places import LOCAL_SETTINGS, pack_at, places_of
from threadline.knowledge.stamps import pack_files
from threadline.knowledge.validation import explain
from threadline.knowledge.yaml_files import fault

Declared = Handler | Claim | Setup[Any] | SignIn


def load_handlers(packs: Sequence[Pack], store: Store, notifier: Notifier | None = None) -> Handlers:
    """`packs` as `read_packs` gives them."""
    shared = shared_facts(packs[:-1], packs[-1])
    return Handlers({pack.name: _load(pack, shared, store) for pack in packs}, store, notifier)


def _load(pack: Pack, shared: dict[str, str], store: Store) -> PackHandlers:
    # A later one replaces its namesake.
    declared = [found for folder in pack.folders for found in _declared_in(folder)]
    handlers = {found.name: found for found in declared if isinstance(found, Handler)}
    _check_names(pack, handlers)
    setups = {found.function.__name__: found for found in declared if isinstance(found, Setup)}
    context = _context(pack, shared, store)
    for name, setup in setups.items():
        context.made[name] = _set_up(setup, context)
    contexts = {place: _context(pack_at(pack, place), shared, store, place) for place in places_of(pack)}
    for place, local in contexts.items():
        # A place that differs only in its hours shares the rest, such as a connection to another system.
        differs = place in pack.places and pack.places[place].settings.keys() - LOCAL_SETTINGS
        for name, setup in setups.items():
            again = differs or setup.each_place
            local.made[name] = _set_up(setup, local) if again else context.made[name]
    claims = {found.function.__name__: found for found in declared if isinstance(found, Claim)}
    sign_in = next((found for found in reversed(declared) if isinstance(found, SignIn)), None)
    return PackHandlers(context, handlers, tuple(claims.values()), sign_in, contexts)


def _context(pack: Pack, shared: dict[str, str], store: Store, place: str | None = None) -> PackContext:
    facts, zone = facts_of(pack, shared), _zone(pack)
    return PackContext(
        pack.name,
        pack.folders,
        facts,
        pack.settings,
        pack.demonstration,
        store.rehearsal,
        zone,
        store.database,
        {},
        place,
    )


def _declared_in(folder: Path) -> list[Declared]:
    paths = [*folder.glob("handlers.py"), *sorted(folder.glob("handlers/[!.]*.py"))]
    if len({path.parent for path in paths}) > 1:
        raise FileError(paths[0], "stands beside a handlers/ folder. Move it into that folder, under another name.")
    package = _package(folder, paths) if paths else ""
    found: dict[tuple[bool, type, str], Declared] = {}
    for path in paths:
        parts = path.relative_to(folder).with_suffix("").parts
        with _explained(path, folder):
            module = importlib.import_module(".".join((package, *parts)).removesuffix(".__init__"))
        for value in vars(module).values():
            if isinstance(value, Handler | Claim | Setup | SignIn):
                name, own = value.function.__name__, value.function.__module__.startswith(f"{package}.")
                if found.setdefault((own, type(value), name), value) is not value:
                    line = value.function.__code__.co_firstlineno
                    raise FileError(path, f"the pack has another function called '{name}'. Rename one of them.", line)
    return [found[key] for key in sorted(found, key=itemgetter(0))]  # Its own come last, to replace any it imports.


def _package(folder: Path, paths: list[Path]) -> str:
    """A pack's folder is a package, so its modules can import each other. An edit gives it a new name."""
    if folder.parent == BUILT_IN:
        return f"threadline.knowledge.packs.{folder.name}"
    with _explained(paths[0], folder):
        modules = sorted(entry.path for entry in pack_files(folder) if entry.name.endswith(".py"))
        sources = [Path(module).read_bytes() for module in modules]
    name = "threadline_pack_" + hashlib.sha256(b"\0".join([bytes(folder), *sources])).hexdigest()[:16]
    if name not in sys.modules:
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[name] = module_from_spec(spec)
        importlib.invalidate_caches()
    return name


@contextmanager
def _explained(path: Path, folder: Path) -> Iterator[None]:
    """Report an error in an author's code at the last line of theirs that ran."""
    # Python trusts compiled files by size and whole second, which would miss a quick edit.
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, sys.dont_write_bytecode or folder.parent != BUILT_IN
    try:
        yield
    except SyntaxError as error:
        raise FileError(
            error.filename or path, f"not valid Python: {error.msg}. Mend this line.", error.lineno
        ) from error
    except (Exception, SystemExit) as error:
        raise _located(error, path, folder) from error
    finally:
        sys.dont_write_bytecode = before


def _located(error: BaseException, path: Path, folder: Path) -> FileError:
    own = [frame for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename).is_relative_to(folder)]
    remedy = "Mend this line."
    if isinstance(error, ImportError):
        remedy = "Install it beside Threadline, or import the pack's own modules as in 'from . import name'."
    problem = f"{type(error).__name__}: {str(error).rstrip('.')}. {remedy}"
    return FileError(own[-1].filename, problem, own[-1].lineno) if own else FileError(path, problem)


def _set_up(setup: Setup[Any], context: PackContext) -> Any:
    manifest = context.folder / "pack.yaml"
    within = ("places", context.place) if context.place else ()
    try:
        return setup.function(context)
    except ThreadlineError:
        raise
    except ValidationError as error:
        place, problem = explain(error)
        raise fault(manifest, (*within, "settings", setup.function.__name__, *place), problem) from error
    except ValueError as error:
        raise fault(manifest, (*within, "settings", setup.function.__name__), str(error)) from error
    except Exception as error:
        path = Path(setup.function.__code__.co_filename)
        raise _located(error, path, path.parent) from error


def _check_names(pack: Pack, handlers: dict[str, Handler]) -> None:
    for path, entry in pack.destinations.values():
        for kind, answers in entry.answers.items():
            for i, answer in enumerate(answers):
                if answer.handler and answer.handler not in handlers:
                    remedy = "A handler is a function marked @handler, in handlers.py or under handlers/."
                    problem = f"there is no handler '{answer.handler}'. {suggest(answer.handler, handlers)} {remedy}"
                    raise fault(path, ("answers", kind, i, "handler"), problem)


def _zone(pack: Pack) -> tzinfo | None:
    name = pack.settings.get("time_zone")
    try:
        return ZoneInfo(str(name)) if name else None
    except (KeyError, ValueError, OSError) as error:
        problem = f"there is no time zone '{name}'. Write one such as Europe/London."
        raise fault(pack.folders[-1] / "pack.yaml", ("settings", "time_zone"), problem) from error
