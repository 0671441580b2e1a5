"""Handlers: a pack's Python functions, and the engine's part in collecting their details and running them."""

from threadline.engine.handlers.call import Call, Response
from threadline.engine.handlers.declaring import Ask, claim, handler, setup, sign_in
from threadline.engine.handlers.pack import PackContext
from threadline.engine.handlers.pins import check_pin, hash_pin
from threadline.engine.types.kinds import Email, Phone, Secret
from threadline.engine.types.tasks import Account, Option

__all__ = [
    "Account",
    "Ask",
    "Call",
    "Email",
    "Option",
    "PackContext",
    "Phone",
    "Response",
    "Secret",
    "check_pin",
    "claim",
    "handler",
    "hash_pin",
    "setup",
    "sign_in",
]
