"""The `accounts` settings of a pack. Passwords are not among them: they come from the environment."""

import codecs
from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import field_validator, model_validator

from threadline import files
from threadline.knowledge.packs.library.accounts.backend import Backend

FOR_BOTH = {"sip2", "koha", "pickup"}
NO_PASSWORD = "must not hold a user or a password. They go in the environment, as the manual says."


class AccountSettings(files.Strict):
    sip2: str = ""
    koha: str = ""
    pickup: str = ""
    institution: str = ""
    location: str = ""
    encoding: str = "utf-8"
    checksums: bool = True
    dates: Literal["day first", "month first"] | None = None
    ask_pin: Literal["when refused", "for changes", "always"] = "when refused"

    def backend(self) -> Backend | None:
        """The system that these settings name. Nothing is contacted yet."""
        if self.sip2:
            from threadline.knowledge.packs.library.accounts.sip2.accounts import Sip2

            return Sip2(self)
        if self.koha:
            from threadline.knowledge.packs.library.accounts.koha.accounts import Koha

            return Koha(self.koha, self.pickup)
        return None

    @field_validator("sip2")
    @classmethod
    def _sip2_address(cls, written: str) -> str:
        if "@" in written:
            raise ValueError(f"'sip2' {NO_PASSWORD}")
        address = written if "://" in written else f"tcp://{written}"
        if not _is_address(address, ("tcp", "tls")) or not urlsplit(address).port:
            raise ValueError(
                "'sip2' should be a host and a port, as in tls://sip.example.org:6443, or tcp:// for no TLS."
            )
        return address

    @field_validator("koha")
    @classmethod
    def _koha_address(cls, written: str) -> str:
        if "@" in written:
            raise ValueError(f"'koha' {NO_PASSWORD}")
        if not _is_address(written, ("http", "https")):
            raise ValueError("'koha' should be the address of your Koha, as in https://staff.example.org.")
        return written

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            if "A|\r".encode(name) == b"A|\r":
                return codecs.lookup(name).name
        except LookupError:
            pass
        raise ValueError(f"SIP2 cannot be spoken in '{name}'. Usual encodings are utf-8, cp850 and latin-1.")

    @model_validator(mode="after")
    def _one_system(self) -> Self:
        if self.model_fields_set and bool(self.sip2) == bool(self.koha):
            raise ValueError("give either 'sip2' or 'koha'.")
        if self.koha and (unused := sorted(self.model_fields_set - FOR_BOTH)):
            raise ValueError(f"'{unused[0]}' is only for SIP2. Take it out.")
        return self


def _is_address(address: str, schemes: tuple[str, ...]) -> bool:
    try:
        parts = urlsplit(address)
        host = (parts.hostname or "").encode("idna")
        return parts.scheme in schemes and bool(host) and parts.port != 0 and " " not in address
    except ValueError:
        return False
