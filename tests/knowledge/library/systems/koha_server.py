"""An imitation of Koha's REST API on loopback. It holds each request, and each of its replies, to the contract."""

import base64
import json
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from jsonschema import Draft202012Validator

from tests.knowledge.library.systems.koha_contract import OLDER_ROUTES, ROUTES
from tests.knowledge.library.systems.library import CARD, PATRON, PIN, TITLES, barcode

KEY = ("client-7", "k3y-s3cret")
BASIC = "Basic " + base64.b64encode(":".join(KEY).encode()).decode()
NOT_FOUND = 404, {"error": "Not found"}
PATRONS = [  # The first one's card contains the second's.
    {"patron_id": 16, "cardnumber": f"{CARD}9", "userid": "other", "firstname": "Other", "surname": "Patron"},
    {"patron_id": PATRON, "cardnumber": CARD, "userid": "tester", "firstname": "Test", "surname": "Patron"},
]


class KohaServer:
    def __init__(self, library):
        self.library, self.token = library, "token-0"
        self.reset()

    def reset(self):
        self.older, self.forbidden = False, {}
        self.received, self.breaches, self.wrong_pins = [], [], 0

    @contextmanager
    def running(self):
        koha = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                content = self.rfile.read(int(self.headers["Content-Length"] or 0))
                if reply := koha._serve(self.command, urlsplit(self.path), self.headers, content):
                    with suppress(OSError):
                        self.send_response(reply[0])
                        self.end_headers()
                        self.wfile.write(b"" if reply[1] is None else json.dumps(reply[1]).encode())

            do_POST = do_DELETE = do_GET  # noqa: N815

            def log_message(self, *_):
                pass

        with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
            self.port = server.server_port
            server.socket.listen(64)
            threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
            yield self
            self.library.released.set()
            server.shutdown()

    def _serve(self, method, url, headers, content):
        if self.library.hanging:
            self.library.released.wait(30)
        if self.library.down:
            return 503, {"error": "Under maintenance"}
        name = f"{method} " + re.sub(r"/\d+", "/{id}", url.path.removeprefix("/api/v1"))
        contract = (OLDER_ROUTES if self.older else ROUTES).get(name)
        if contract is None:
            return NOT_FOUND
        if name != "POST /oauth/token" and headers["Authorization"] not in (f"Bearer {self.token}", BASIC):
            return 401, {"error": "Authentication failure."}
        if name in self.forbidden:
            return 403, {"error": "Authorization failure.", "required_permissions": self.forbidden[name]}
        is_json = headers["Content-Type"] == "application/json"
        query, body = dict(parse_qsl(url.query)), json.loads(content) if is_json else dict(parse_qsl(content.decode()))
        self.received.append((name, body))
        if faults := _faults(contract, query, body, headers):
            self.breaches += [(name, fault) for fault in faults if not (self.older and "identifier" in body)]
            return 400, {"errors": [{"message": fault, "path": "/body"} for fault in faults], "status": 400}

        def answer():
            number = int("".join(re.findall(r"/(\d+)", url.path)) or 0)
            status, reply = self._answer(name, number, query, body, headers)
            if isinstance(reply, list):
                size = int(query.get("_per_page", 20))
                reply = reply[(int(query.get("_page", 1)) - 1) * size :][:size]
            self.breaches += [(name, fault) for fault in _against(contract["replies"][status], reply)]
            return status, reply

        is_change = name in ("POST /checkouts/{id}/renewal", "POST /holds", "DELETE /holds/{id}")
        return self.library.with_fault(answer) if is_change else answer()

    def _answer(self, name, number, query, body, headers):
        method, path = name.split()
        if method != "GET":
            return self._sign_in(path, body) if "auth" in path else self._change(name, number, body, headers)
        if number > 1000:
            return NOT_FOUND
        library, embeds = self.library, "item.biblio" in (headers["x-koha-embed"] or "")
        lines = [{"amount_outstanding": 4.5, "description": "Villette", "debit_type": "OVERDUE"}]
        replies = {
            "/libraries": lambda: [{"library_id": "TOWN"}],
            "/patrons": lambda: [patron for patron in PATRONS if query["cardnumber"] in patron["cardnumber"]],
            "/patrons/{id}": lambda: PATRONS[number - 16] | {"library_id": "TOWN", "restricted": False},
            "/patrons/{id}/checkouts": lambda: [self._checkout(lent, embeds) for lent in library.loans],
            "/patrons/{id}/holds": lambda: [self._hold(held) for held in library.holds],
            "/patrons/{id}/account": lambda: {"balance": 3.5, "outstanding_debits": {"total": 4.5, "lines": lines}},
            "/checkouts": lambda: [self._checkout(lent) for lent in library.loans],
            "/checkouts/{id}/allows_renewal": lambda: {
                "allows_renewal": number not in library.wanted,
                "error": "on_reserve" if number in library.wanted else None,
            },
            "/holds": lambda: [self._hold(held) for held in library.holds if str(held) == query.get("biblio_id")],
            "/items": lambda: [self._item(item) for item in TITLES if barcode(item) == query["external_id"]],
            "/items/{id}": lambda: self._item(number),
            "/biblios/{id}": lambda: {"biblio_id": number, "title": f"{TITLES[number]} /"},
            "/biblios/{id}/items": lambda: [self._item(number)],
            "/biblios/{id}/checkouts": lambda: [self._checkout(number)],
        }
        return 200, replies[path]()

    def _sign_in(self, path, body):
        if path == "/oauth/token":
            if (body["client_id"], body["client_secret"]) != KEY:
                return 403, {"error": "unauthorized_client"}
            return 200, {"access_token": self.token, "token_type": "Bearer", "expires_in": 3600}
        if body["password"] != PIN or (body.get("identifier") != CARD and body.get("userid") != "tester"):
            self.wrong_pins += 1
            return 400, {"error": "Validation failed"}
        return (204, None) if self.older else (201, {"cardnumber": CARD, "patron_id": PATRON, "userid": "tester"})

    def _change(self, name, number, body, headers):
        if name == "POST /holds":
            if body["biblio_id"] in self.library.loans:
                return 403, {"error": "Hold cannot be placed. Reason: alreadypossession"}
            self.library.place(body["biblio_id"])
            return 201, self._hold(body["biblio_id"])
        if name == "DELETE /holds/{id}":
            if headers["x-koha-override"] and self.library.holds[number] == "ready":
                return 202, None
            self.library.cancel(number)
            return 204, None
        if self.library.renew(number):
            return 201, self._checkout(number)
        return 403, {"error": "Renewal not authorized (on_reserve)"}

    def _checkout(self, number, embeds=False):
        checkout = {"checkout_id": number, "patron_id": PATRON, "item_id": number}
        checkout["due_date"] = f"{self.library.loans[number]}T23:59:00-05:00"
        checkout["renewals_count"] = self.library.changes.count(("renew", number))
        return checkout | ({"item": self._item(number) | {"biblio": {"title": TITLES[number]}}} if embeds else {})

    def _hold(self, number):
        hold = {"hold_id": number, "patron_id": PATRON, "biblio_id": number}
        if self.library.holds[number] == "ready":
            return hold | {"priority": 0, "status": "W", "item_id": str(number), "expiration_date": "2041-03-09"}
        return hold | {"priority": 2, "status": None, "item_id": None, "expiration_date": "2042-01-01"}

    def _item(self, number):
        item = {"item_id": number, "biblio_id": number, "external_id": barcode(number), "callnumber": f"FIC {number}"}
        item |= {"holding_library_id": "TOWN", "location": "AF"}
        item |= dict.fromkeys(["not_for_loan_status", "lost_status", "damaged_status", "withdrawn"], 0)
        return item | {"checked_out_date": "2041-02-11" if number in self.library.loans else None}


def _faults(contract, query, body, headers):
    faults = [f"Malformed query string: {name}" for name in query if name not in contract["query"]]
    for name in ("x-koha-embed", "x-koha-override"):
        values = (headers[name] or "").split(",")
        faults += [f"{name}: {value}" for value in values if value and value not in contract["headers"].get(name, ())]
    return faults + _against(contract["body"] or {"const": {}}, body)


def _against(schema, value):
    return [error.message for error in Draft202012Validator(schema).iter_errors(value)]
