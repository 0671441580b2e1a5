"""Threadline's Python API. The names in `__all__` are all that is public.

>>> import threadline
>>> session = threadline.load("library").session()
>>> session.say("can I print here").destination
'library/printing'
"""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from threadline.engine.channels.session import Session
    from threadline.engine.errors import MessageTooLongError, StoreError, ThreadlineError
    from threadline.engine.handlers import (
        Account,
        Ask,
        Call,
        Email,
        Option,
        PackContext,
        Phone,
        Response,
        Secret,
        check_pin,
        claim,
        handler,
        hash_pin,
        setup,
        sign_in,
    )
    from threadline.engine.storage.database import Database, Schema
    from threadline.engine.types.knowledge import Button
    from threadline.engine.types.turn import Turn
    from threadline.knowledge.packs.library.accounts import circulation as library
    from threadline.knowledge.packs.telecom import systems as telecom
    from threadline.knowledge.public import english, files, outside

# This makes the file a package of all that stands beside it, in a checkout as in a wheel, where it is __init__.py.
__path__ = [str(Path(__file__).parent)]

__all__ = ["Bot", "Button", "MessageTooLongError", "Session", "ThreadlineError", "Turn", "load"]
# For a pack's handlers:
__all__ += ["Account", "Ask", "Call", "Email", "Option", "PackContext", "Phone", "Response", "Secret"]
__all__ += ["check_pin", "claim", "handler", "hash_pin", "setup", "sign_in"]
# For a pack with tables, files or an outside system of its own:
__all__ += ["Database", "Schema", "StoreError", "english", "files", "outside"]
# For a system of one's own behind a built-in pack, its interface and records:
__all__ += ["library", "telecom"]

_MODULES = {"library": "knowledge.packs.library.accounts.circulation", "telecom": "knowledge.packs.telecom.systems"}
_MODULES |= {name: f"knowledge.public.{name}" for name in ("english", "files", "outside")}
_HOMES = {  # The other names are in engine.handlers.
    "Button": "engine.types.knowledge",
    "Database": "engine.storage.database",
    "MessageTooLongError": "engine.errors",
    "Schema": "engine.storage.database",
    "Session": "engine.channels.session",
    "StoreError": "engine.errors",
    "ThreadlineError": "engine.errors",
    "Turn": "engine.types.turn",
}


def load(*packs: str | Path, store: str | None = None, rehearsal: bool = False) -> "Bot":
    """A bot from `library`, `telecom` or pack folders, by default both built-in packs. Trains it if need be.

    In a rehearsal, handlers read the real data, their writes are discarded, and nobody is notified.
    """
    return Bot(packs, store, rehearsal)


class Bot:
    """Made by `load`. Safe to share between threads."""

    def __init__(self, sources: tuple[str | Path, ...], store: str | None, rehearsal: bool = False) -> None:
        from threadline.training.runtime import Runtime

        self._runtime = Runtime(*sources, store=store, rehearsal=rehearsal)

    def reload(self) -> None:
        """Read the packs again, training if need be. Sessions go on, and after an error the bot is as it was."""
        self._runtime.reload()

    def session(self, id: str | None = None) -> "Session":
        """A new conversation in memory or, given an id, one that is kept in the store and resumed from it."""
        return self._runtime.session(id)


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import a name when it is first used. Every command imports this file, and most need no model."""
        if name in _MODULES:
            return import_module(f"{__name__}.{_MODULES[name]}")
        if name in __all__:
            return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'engine.handlers')}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
