"""The bot as it would be with a draft. Its handlers change nothing and notify nobody."""

from dataclasses import replace
from typing import NoReturn

from threadline.engine.conversation.agent import Agent
from threadline.engine.handlers.call import Call
from threadline.engine.handlers.registry import Handlers, PackHandlers
from threadline.engine.handlers.signing_in import Refused
from threadline.knowledge.handlers import load_handlers
from threadline.knowledge.loader import join
from threadline.training.cache import build_agent
from threadline.training.editing.files import Files
from threadline.training.editing.own import OwnPack, Rehearsal, with_code
from threadline.training.vectors import encode

NO_SIGN_IN = "The test chat does not sign in to real accounts."


def rehearse(own: OwnPack, files: Files, purpose: str, trained: Agent | None = None) -> Agent:
    """This trains, unless the model is cached or given. `purpose` names the scratch copy."""
    with own.scratch(purpose) as root:
        copy = own.copy(root, files)
        packs = own.read(copy)
    handlers = load_handlers(with_code(packs, copy, own.folder), Rehearsal(own.bot))
    agent = trained or build_agent(join(packs, encode, handlers.idle))
    return replace(agent, handlers=_without_real_accounts(handlers))


def _without_real_accounts(handlers: Handlers) -> Handlers:
    """A rehearsal forgets failed attempts, so it would let anyone guess at a PIN without end."""

    def refuse(call: Call, number: str) -> NoReturn:
        raise Refused(NO_SIGN_IN)

    def guarded(pack: PackHandlers) -> PackHandlers:
        real = pack.sign_in and not pack.context.demonstration
        return replace(pack, sign_in=replace(pack.sign_in, canonical=refuse)) if pack.sign_in and real else pack

    return replace(handlers, packs={name: guarded(pack) for name, pack in handlers.packs.items()})
