"""A bot's handlers, and the store that they share."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from threadline.engine.handlers.declaring import Claim, Handler, SignIn
from threadline.engine.handlers.pack import PackContext
from threadline.engine.language.english.secrets import labelled
from threadline.engine.storage.store import Store
from threadline.engine.tickets.notifier import Notifier

HANDLER_SECONDS = 6.0


@dataclass(frozen=True, eq=False)
class PackHandlers:
    context: PackContext
    handlers: dict[str, Handler] = field(default_factory=dict)
    claims: tuple[Claim, ...] = ()
    sign_in: SignIn | None = None
    contexts: dict[str, PackContext] = field(default_factory=dict)  # for each of its places


@dataclass(frozen=True, eq=False)
class Handlers:
    packs: dict[str, PackHandlers] = field(default_factory=dict)
    store: Store = field(default_factory=lambda: Store(rehearsal=True))
    notifier: Notifier | None = None  # tells staff of tickets
    seconds: float = HANDLER_SECONDS

    @property
    def idle(self) -> frozenset[str]:
        """Those that their packs say can do nothing, each as pack/name."""
        telling = {name: pack.context.made.get("idle_handlers", frozenset) for name, pack in self.packs.items()}
        return frozenset(f"{name}/{handler}" for name, idle in telling.items() for handler in idle())

    def at(self, place: str) -> "Handlers":
        """With one place's facts and settings."""
        packs = {name: replace(p, context=p.contexts.get(place, p.context)) for name, p in self.packs.items()}
        return replace(self, packs=packs)

    @cached_property
    def number_patterns(self) -> list[re.Pattern[str]]:
        methods = [pack.sign_in for pack in self.packs.values() if pack.sign_in]
        named = [labelled(holder) for method in methods for holder in method.holders]
        return [*(method.pattern for method in methods if method.pattern), *named]

    @cached_property
    def claims(self) -> list[tuple[PackHandlers, Claim]]:
        return [(pack, claim) for pack in self.packs.values() for claim in pack.claims]
