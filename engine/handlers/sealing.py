"""Encrypt the account number that a session must hold until the PIN comes, perhaps to another process."""

import hashlib
import secrets
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

PREFIX = "2:"  # Format 1 is plain hexadecimal.
NONCE_BYTES, FORMAT_1_NONCE_BYTES = 12, 16


def seal(key: bytes, number: str) -> str:
    """The number under AES-256-GCM, as text."""
    nonce = secrets.token_bytes(NONCE_BYTES)
    return PREFIX + (nonce + _cipher(key).encrypt(nonce, number.encode(), None)).hex()


def unseal(key: bytes, sealed: str) -> str:
    """The number. Empty where the text was altered or the key is another, so that the user is asked again."""
    from cryptography.exceptions import InvalidTag

    try:
        content = bytes.fromhex(sealed.removeprefix(PREFIX))
        if not sealed.startswith(PREFIX):
            return _from_format_1(key, content)
        return _cipher(key).decrypt(content[:NONCE_BYTES], content[NONCE_BYTES:], None).decode()
    except (InvalidTag, ValueError):
        return ""


def _cipher(key: bytes) -> "AESGCM":
    """The stored key also hashes the numbers whose attempts are counted, so the cipher gets one derived from it."""
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM
    from cryptography.hazmat.primitives.hashes import SHA256
    from cryptography.hazmat.primitives.kdf.hkdf import HKDF

    return AESGCM(HKDF(SHA256(), length=32, salt=None, info=b"threadline account number").derive(key))


def _from_format_1(key: bytes, content: bytes) -> str:
    """Only read, so that a sign-in which version 0.1.0 began can be finished."""
    nonce, hidden = content[:FORMAT_1_NONCE_BYTES], content[FORMAT_1_NONCE_BYTES:]
    stream = hashlib.shake_256(key + nonce).digest(len(hidden))
    return bytes(a ^ b for a, b in zip(hidden, stream, strict=True)).decode()
