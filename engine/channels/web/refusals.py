"""Why a message was not answered, in words that the public may see."""

import logging

from threadline.engine.errors import MessageTooLongError, StoreError, ThreadlineError
from threadline.engine.storage.sessions import SessionEndedError

log = logging.getLogger("threadline.server")

STATUSES = {
    "bad_request": 400,
    "unauthorised": 401,
    "timeout": 408,
    "no_session": 409,
    "too_long": 413,
    "rate_limited": 429,
    "internal": 500,
    "unavailable": 503,
}
PASSING = ("rate_limited", "unavailable")


class RefusedError(ThreadlineError):
    def __init__(self, code: str, message: str, retry_after: int | None = None) -> None:
        """`retry_after` is in seconds. A refusal that will pass always has one."""
        super().__init__(message)
        self.code, self.status = code, STATUSES[code]
        self.retry_after = retry_after or (1 if code in PASSING else None)


class BusyError(RefusedError):
    """The server has more to do than it can serve in time."""

    def __init__(self, retry_after: int) -> None:
        super().__init__("unavailable", "The chat is very busy just now. Please try again in a moment.", retry_after)


def refusal_for(error: Exception) -> RefusedError:
    """What the operator should know, and the public should not, goes to the log."""
    if isinstance(error, RefusedError):
        return error
    if isinstance(error, MessageTooLongError):
        return RefusedError("too_long", str(error))
    if isinstance(error, SessionEndedError):
        return RefusedError("no_session", str(error))
    if isinstance(error, StoreError):
        log.error("store_failed", extra={"fields": {"reason": str(error)}})
        return RefusedError("unavailable", "The chat cannot reach its database just now. Please try again in a moment.")
    log.error("turn_failed", exc_info=error)
    return RefusedError("internal", "Something went wrong on our side, and that message was not answered.")
