"""Requests to Koha's REST API, with the credentials from the environment."""

import base64
import json
import os
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import httpx

from threadline import outside
from threadline.knowledge.packs.library.accounts.backend import deadline

CLIENT_ID, CLIENT_SECRET = "THREADLINE_KOHA_CLIENT_ID", "THREADLINE_KOHA_CLIENT_SECRET"
USER, PASSWORD = "THREADLINE_KOHA_USER", "THREADLINE_KOHA_PASSWORD"
PAGE, MOST_PAGES = 100, 20
CHECK_ADDRESS = "Check that the address is that of Koha's staff interface, and that /api/v1 is open to this machine."
CHECK_KEY = f"Check {CLIENT_ID} and {CLIENT_SECRET}, and that the preference RESTOAuth2ClientCredentials is on."
CHECK_USER = f"Check {USER} and {PASSWORD}, and that the preference RESTBasicAuth is on."


@dataclass(frozen=True, repr=False)  # It holds a patron's details.
class Answer:
    status: int
    body: Any

    @property
    def error(self) -> str:
        """Koha's own words for a refusal."""
        if not isinstance(self.body, dict):
            return ""
        return f"{self.body.get('error_code') or ''} {self.body.get('error') or ''}".strip()


class Api:
    """Shared by all conversations. A redirect is not followed, so the credentials go nowhere else."""

    def __init__(self, address: str) -> None:
        self.root = address.rstrip("/").removesuffix("/api/v1") + "/api/v1"
        self.host = httpx.URL(self.root).netloc.decode()
        self.name = f"Koha at {self.host}"
        self._token, self._expires = "", 0.0

    def get(self, path: str, **query: str | int) -> Any:
        """One object."""
        return self.request("GET", path, [200], query=query).body

    def every(self, path: str, embed: str = "", **query: str | int) -> list[Any]:
        """A whole list. Koha sends 20 unless asked, and matches part of a value unless told to be exact."""
        found = self.every_if_there(path, embed, **query)
        if found is None:
            raise outside.OutsideError(f"{self.name} has no {_route(path)}.", CHECK_ADDRESS)
        return found

    def every_if_there(self, path: str, embed: str = "", **query: str | int) -> list[Any] | None:
        """None where this Koha has no such route."""
        found: list[Any] = []
        for page in range(1, MOST_PAGES + 1):
            paging = {"_page": page, "_per_page": PAGE} | ({"_match": "exact"} if query else {})
            headers = {"x-koha-embed": embed} if embed else {}
            answer = self.request("GET", path, [200, 404], query={**query, **paging}, headers=headers)
            if answer.status == 404:
                return None
            if not isinstance(answer.body, list):
                raise outside.OutsideError(f"{self.name} sent no list for {_route(path)}.", CHECK_ADDRESS)
            found += answer.body
            if len(answer.body) < PAGE:
                return found
        raise outside.OutsideError(f"{self.name} sent more than {PAGE * MOST_PAGES:,} for {_route(path)}.")

    def request(
        self,
        method: str,
        path: str,
        expected: Collection[int],
        *,
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, Any] | None = None,
        headers: Mapping[str, str] | None = None,
        changing: bool = False,
    ) -> Answer:
        """Raises OutsideError for any status but those expected, and for a lack of permission."""
        for is_last in (False, True):
            sent = {"Accept": "application/json", "Authorization": self._authorization(), **(headers or {})}
            answer = self._send(method, path, changing, params=query, json=body, headers=sent)
            if answer.status != 401:
                break
            self._expires = 0  # A token can be withdrawn early. Koha did nothing, so the request is safe to repeat.
            if is_last or not os.environ.get(CLIENT_ID):  # Repeating a wrong password would lock the account.
                remedy = CHECK_KEY if os.environ.get(CLIENT_ID) else CHECK_USER
                raise outside.OutsideError(f"{self.name} refused Threadline's credentials.", remedy, "unsent")
        if answer.status == 403 and (_lacks_permission(answer) or 403 not in expected):
            needed = _permissions(answer.body.get("required_permissions") if isinstance(answer.body, dict) else None)
            remedy = f"Give its staff account the permission {needed}." if needed else "Check its permissions."
            raise outside.OutsideError(
                f"{self.name} does not let Threadline {method} {_route(path)}.", remedy, "unsent"
            )
        if answer.status not in expected:
            cause = f"{self.name} answered {method} {_route(path)} with HTTP status {answer.status}."
            remedy = "Ask your Koha host what its log says." if answer.status >= 500 else CHECK_ADDRESS
            # A proxy that has given up says nothing of what Koha goes on to do.
            raise outside.OutsideError(cause, remedy, "pending" if answer.status in (502, 504) else "ended")
        return answer

    def _send(self, method: str, path: str, changing: bool, **options: Any) -> Answer:
        fetched = outside.fetch(self.name, method, self.root + path, deadline(changing), **options)
        try:
            return Answer(fetched.status, json.loads(fetched.content, parse_float=Decimal))
        except ValueError:
            return Answer(fetched.status, None)

    def _authorization(self) -> str:
        if os.environ.get(CLIENT_ID):
            if time.monotonic() >= self._expires:
                try:
                    self._fetch_token()
                except outside.OutsideError as error:
                    error.fate = "unsent"
                    raise
            return f"Bearer {self._token}"
        if user := os.environ.get(USER):
            return "Basic " + base64.b64encode(f"{user}:{os.environ.get(PASSWORD, '')}".encode()).decode()
        remedy = f"Make an API key for a staff account in Koha, and set {CLIENT_ID} and {CLIENT_SECRET}."
        raise outside.OutsideError("Threadline has no credentials for Koha.", remedy, "unsent")

    def _fetch_token(self) -> None:
        key = {"client_id": os.environ[CLIENT_ID], "client_secret": os.environ.get(CLIENT_SECRET, "")}
        answer = self._send("POST", "/oauth/token", False, data={"grant_type": "client_credentials", **key})
        if answer.status in (400, 401, 403) and isinstance(answer.body, dict):
            raise outside.OutsideError(f"{self.name} refused Threadline's API key.", CHECK_KEY)
        if answer.status != 200 or not isinstance(answer.body, dict) or "access_token" not in answer.body:
            raise outside.OutsideError(f"{self.name} gave no token (HTTP status {answer.status}).", CHECK_ADDRESS)
        self._token = answer.body["access_token"]
        self._expires = time.monotonic() + 0.9 * float(answer.body.get("expires_in") or 3600)


def _lacks_permission(answer: Answer) -> bool:
    return not isinstance(answer.body, dict) or "required_permissions" in answer.body


def _permissions(required: object) -> str:
    """From {"circulate": "circulate_remaining_permissions", "catalogue": "1"}, or a list of such choices."""
    first = required[0] if isinstance(required, list) and required else required
    pairs = first.items() if isinstance(first, dict) else ()
    return " and ".join(group if str(part) == "1" else f"{group} > {part}" for group, part in pairs)[:200]


def _route(path: str) -> str:
    """Without the numbers, which would put a patron in the log."""
    return "/".join("{id}" if part.isdecimal() else part for part in path.split("/"))
