"""Keep card numbers and titles unreadable in sessions and in the notes of changes."""

import base64
import hmac
import secrets

from cryptography.fernet import Fernet, InvalidToken

from engine.handlers import PackContext
from engine.storage.ledger import sealing_key

_REHEARSAL_KEY = secrets.token_bytes(32)  # A rehearsal leaves no key in the database.


class Sealer:
    """What is sealed for one library system means nothing once the pack names another."""

    def __init__(self, pack: PackContext, system: str) -> None:
        key = _REHEARSAL_KEY if pack.rehearsal else sealing_key(pack.database)
        self._hashing = hmac.digest(key, f"hashing {system}".encode(), "sha256")
        self._cipher = Fernet(base64.urlsafe_b64encode(hmac.digest(key, f"sealing {system}".encode(), "sha256")))

    def seal(self, text: str) -> str:
        """Encrypt."""
        return self._cipher.encrypt(text.encode()).decode()

    def unseal(self, sealed: str) -> str:
        """Decrypt. Empty where it was not sealed with this key."""
        try:
            return self._cipher.decrypt(sealed).decode()
        except InvalidToken:
            return ""

    def digest(self, *parts: str) -> str:
        """The same for the same parts, and of no use for finding them."""
        return hmac.digest(self._hashing, "\n".join(parts).encode(), "sha256").hex()
