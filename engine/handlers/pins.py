"""PINs are stored as Argon2id hashes."""

import secrets
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from argon2 import PasswordHasher


@cache
def _hasher() -> "PasswordHasher":
    from argon2 import PasswordHasher

    return PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)  # OWASP's minimum


def hash_pin(pin: str) -> str:
    return _hasher().hash(pin)


def check_pin(stored: str | None, pin: str) -> bool:
    """Pass None where there is no such account. That takes as long, so that timing tells nothing."""
    from argon2.exceptions import VerificationError

    decoy = _decoy()
    try:
        return _hasher().verify(stored or decoy, pin) and bool(stored)
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    return hash_pin(secrets.token_hex())
