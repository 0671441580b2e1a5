"""One connection to a SIP2 server, over TCP or TLS."""

import os
import socket
import ssl
import time
from collections.abc import Mapping
from functools import cache
from urllib.parse import urlsplit

from threadline import outside
from threadline.knowledge.packs.library.accounts.backend import deadline
from threadline.knowledge.packs.library.accounts.settings import AccountSettings
from threadline.knowledge.packs.library.accounts.sip2 import messages
from threadline.knowledge.packs.library.accounts.sip2.messages import (
    ASK_AGAIN,
    LOGIN,
    REPLIES,
    SEND_AGAIN,
    STATUS,
    Reply,
)

USER, PASSWORD, TERMINAL_PASSWORD = (f"THREADLINE_SIP2_{name}" for name in ("USER", "PASSWORD", "TERMINAL_PASSWORD"))
LONGEST_REPLY = 256 * 1024
MOST_REPEATS = 2
ASK_FOR_LOGIN = f"Ask your vendor for a SIP2 login, and set {USER} and {PASSWORD}."
ASK_ABOUT_PORT = "Ask your vendor for the port of SIP2 over a raw socket, not telnet, and whether it uses TLS."


class Connection:
    """Opened by the first request, and again by the first after a fault."""

    def __init__(self, settings: AccountSettings) -> None:
        self._settings, self._address = settings, urlsplit(settings.sip2)
        self.name = f"The SIP2 server at {self._address.netloc}"
        self._socket: socket.socket | None = None
        self._received = b""
        self._sequence = 0
        self._checks = False  # The server has sent a checksum, so a reply without one is damaged.
        self._status: Reply | None = None

    def status(self) -> Reply:
        """What the server said of itself as the connection was opened."""
        if self._socket is None or self._status is None:
            try:
                self._status = self._open()
            except outside.OutsideError as error:
                self.close()
                error.fate = "unsent"
                raise
        return self._status

    def request(self, code: str, fixed: str, fields: Mapping[str, str | None], changing: bool = False) -> Reply:
        """The institution and the terminal's password are added. A request is never sent again after a fault."""
        institution = self.status()["AO"]
        usual = {"AO": self._settings.institution or institution}
        return self._exchange(code, fixed, {**usual, **fields, "AC": os.environ.get(TERMINAL_PASSWORD, "")}, changing)

    def close(self) -> None:
        """It can be used again afterwards."""
        if self._socket:
            self._socket.close()
        self._socket, self._received = None, b""

    def _open(self) -> Reply:
        host, by = self._address.hostname or "", deadline()
        try:
            self._socket = socket.create_connection((host, self._address.port), _left(by))
            if self._address.scheme == "tls":
                self._socket.settimeout(_left(by))
                self._socket = _tls(os.environ.get("SSL_CERT_FILE")).wrap_socket(self._socket, server_hostname=host)
        except OSError as error:
            raise outside.network_fault(self.name, error, "unsent") from None
        if user := os.environ.get(USER):  # Some servers know a client by its address alone.
            login = {"CN": user, "CO": os.environ.get(PASSWORD, ""), "CP": self._settings.location or None}
            if self._exchange(LOGIN, "00", login).fixed != "1":
                raise outside.OutsideError(
                    f"{self.name} refused the login.", f"Check {USER} and {PASSWORD} with your vendor."
                )
        try:
            status = self._exchange(STATUS, "00802.00", {})
        except outside.OutsideError as error:
            raise (
                error if user else outside.OutsideError(error.cause, f"It may want a login. {ASK_FOR_LOGIN}")
            ) from None
        if status.fixed[0] != "Y":
            raise outside.OutsideError(f"{self.name} says that it is offline.", "Try again later, or ask your vendor.")
        return status

    def _exchange(self, code: str, fixed: str, fields: Mapping[str, str | None], changing: bool = False) -> Reply:
        self._sequence = (self._sequence + 1) % 10
        sequence = self._sequence if self._settings.checksums else None
        try:
            message = messages.write(code, fixed, fields, self._settings.encoding, sequence)
        except ValueError as error:
            remedy = "A SIP2 password or setting cannot hold a bar (|). Ask your vendor for another."
            raise outside.OutsideError(f"Nothing was sent to the SIP2 server, as {error}.", remedy, "unsent") from None
        try:
            reply = self._undamaged_reply(message, deadline(changing))
            expected, width = REPLIES[code]
            if (reply.code, len(reply.fixed)) != (expected, width):
                raise outside.OutsideError(f"{self.name} did not answer message {code} in SIP2.", ASK_ABOUT_PORT)
            if sequence is not None and reply.sequence not in (None, sequence):
                raise outside.OutsideError(
                    f"{self.name} answered out of turn.", "Try 'checksums: no' under 'accounts'."
                )
        except outside.OutsideError:
            self.close()  # A late reply must not be taken for the next request's.
            raise
        return reply

    def _undamaged_reply(self, message: bytes, by: float) -> Reply:
        """The last message is repeated only when the server says that it could not read it."""
        for _ in range(1 + MOST_REPEATS):
            try:
                reply = messages.read(self._round_trip(message, by), self._settings.encoding)
                if self._checks and not reply.checked and reply.code != SEND_AGAIN:
                    raise messages.DamagedError
            except messages.DamagedError:
                message = messages.write(ASK_AGAIN, "", {}, "ascii", 0 if self._settings.checksums else None)
                continue
            if reply.code != SEND_AGAIN:
                self._checks = reply.checked and self._settings.checksums
                return reply
        remedy = "Ask your vendor for its character set and whether it uses checksums: see 'encoding' and 'checksums'."
        raise outside.OutsideError(f"{self.name} and Threadline cannot read each other's messages.", remedy)

    def _round_trip(self, message: bytes, by: float) -> bytes:
        assert self._socket
        try:
            self._socket.settimeout(_left(by))
            self._socket.sendall(message)
            while b"\r" not in self._received:
                self._socket.settimeout(_left(by))
                block = self._socket.recv(65536)
                if not block:
                    raise ConnectionResetError
                self._received += block
                if len(self._received) > LONGEST_REPLY:
                    raise outside.OutsideError(f"{self.name} sent a reply without end.", ASK_ABOUT_PORT)
        except OSError as error:
            raise outside.network_fault(
                self.name, error, "pending" if isinstance(error, TimeoutError) else "ended"
            ) from None
        line, _, self._received = self._received.partition(b"\r")
        return line.lstrip(b"\n\0")  # Some servers follow the carriage return with one of these.


def _left(by: float) -> float:
    seconds = by - time.monotonic()
    if seconds <= 0:
        raise TimeoutError
    return seconds


@cache
def _tls(certificates: str | None) -> ssl.SSLContext:
    """One for each value of SSL_CERT_FILE, which OpenSSL reads as the context is made."""
    return ssl.create_default_context()
