"""Keep another system's numbers and names unreadable in sessions and in a pack's tables."""

import hmac
import secrets

from threadline.engine.handlers import PackContext, sealing

_REHEARSAL_KEY = secrets.token_bytes(32)  # A rehearsal leaves no key in the database.


class Sealer:
    """What is sealed for one system means nothing once the pack names another."""

    def __init__(self, pack: PackContext, system: str) -> None:
        from threadline.engine.storage.ledger import sealing_key  # SQLAlchemy is slow to import.

        key = _REHEARSAL_KEY if pack.rehearsal else sealing_key(pack.database)
        self._hashing = hmac.digest(key, f"hashing {system}".encode(), "sha256")
        self._key = hmac.digest(key, f"sealing {system}".encode(), "sha256")

    def seal(self, text: str) -> str:
        """Encrypt."""
        return sealing.seal(self._key, text)

    def unseal(self, sealed: str) -> str:
        """Decrypt. Empty where it was not sealed with this key."""
        return sealing.unseal(self._key, sealed)

    def digest(self, *parts: str) -> str:
        """The same for the same parts, and of no use for finding them."""
        return hmac.digest(self._hashing, "\n".join(parts).encode(), "sha256").hex()
