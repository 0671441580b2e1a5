"""How an outside system fails, and what a trial of it finds."""

import socket
import ssl
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Protocol, runtime_checkable

from threadline.engine.errors import ThreadlineError

# What became of a request that failed. One that is "pending" may yet take effect.
Fate = Literal["unsent", "ended", "pending"]


class OutsideError(ThreadlineError):
    """An outside system is down, slow or set up wrongly. The cause is logged, so it quotes no secret and no user."""

    def __init__(self, cause: str, remedy: str = "", fate: Fate = "ended") -> None:
        super().__init__(f"{cause} {remedy}".strip())
        self.cause, self.remedy = cause, remedy
        self.fate: Fate = fate
        self.apology = ""  # for the user, in place of the engine's own


@dataclass(frozen=True)
class Trial:
    """One thing that `threadline check --connect` tried."""

    outcome: Literal["works", "note", "fails"]
    text: str
    remedy: str = ""

    @classmethod
    def failed(cls, error: OutsideError) -> "Trial":
        """The trial that ended in this error."""
        return cls("fails", error.cause, error.remedy)


@runtime_checkable
class Connectable(Protocol):
    """What a setup function returns is tried by `threadline check --connect` if it has this shape."""

    @property
    def heading(self) -> str: ...

    def trials(self) -> Iterator[Trial]:
        """They change nothing. An OutsideError ends them, and is reported as the last."""


def network_fault(name: str, error: BaseException, fate: Fate) -> OutsideError:
    """Explain a failure to reach `name`. The error's own text is left out, since it may quote an address."""
    causes: list[BaseException] = [error]
    while (earlier := causes[-1].__cause__ or causes[-1].__context__) and earlier not in causes:
        causes.append(earlier)
    for kind, cause, remedy in NETWORK_FAULTS:
        if any(isinstance(found, kind) for found in causes):
            return OutsideError(f"{name} {cause}.", remedy, fate)
    return OutsideError(f"{name} cannot be used ({type(error).__name__}).", CHECK_ADDRESS, fate)


CHECK_ADDRESS = "Check the address and the port."
FIREWALL = "Check the address and the port, and ask whoever runs it to let this machine through their firewall."
NETWORK_FAULTS: list[tuple[type[BaseException], str, str]] = [
    (
        ssl.SSLCertVerificationError,
        "has a certificate that this machine does not trust",
        "Use the host name that is on the certificate. If it is self-signed, ask for a copy and set SSL_CERT_FILE.",
    ),
    (socket.gaierror, "has a name that cannot be found", "Check its spelling."),
    (ConnectionRefusedError, "refused the connection", FIREWALL),
    (TimeoutError, "did not answer in time", FIREWALL),
    (ssl.SSLError, "did not speak TLS", "Ask whoever runs it which port is encrypted."),
    (ConnectionError, "closed the connection", "Ask whoever runs it what its log says, and whether the port is TLS."),
]
