"""Which handlers have no system behind them, so that imported content can take their answers' place."""

from collections.abc import Callable

from threadline import PackContext, setup

OF_ACCOUNTS = frozenset(
    ["sign_in_patron", "list_loans", "renew_loans", "list_fines", "list_holds", "place_hold", "cancel_hold"]
)


@setup
def idle_handlers(pack: PackContext) -> Callable[[], frozenset[str]]:
    """To be called once every setup function has run."""
    return lambda: frozenset() if pack.made.get("circulation") or pack.demonstration else OF_ACCOUNTS
