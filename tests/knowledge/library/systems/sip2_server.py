"""A SIP2 server on loopback: pysip2 reads and writes the protocol, behind a relay that can damage it or add TLS."""

import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress

import pysip2 as sip
from anyio.from_thread import start_blocking_portal

from tests.knowledge.library.systems.library import CARD, PIN, TITLES, barcode

LOGIN = ("kiosk-7", "l0gin-s3cret")
NOW = "20410301    120000"
NUMBERS = {barcode(number): number for number in TITLES}


class Sip2Server:
    def __init__(self, library, encoding="utf-8", checksums="required"):
        self.library = library
        self.reset()
        self.app = sip.SIP2Server(
            institution_id="TOWN", login_required=True, error_detection=checksums, encoding=encoding
        )
        routes = {sip.LOGIN: self._login, sip.PATRON_INFORMATION: self._patron, sip.ITEM_INFORMATION: self._item}
        for route, handler in (routes | {sip.RENEW: self._renew, sip.HOLD: self._hold}).items():
            self.app.route(route)(handler)

    def reset(self):
        self.received = []
        self.damage_request = self.damage_reply = lambda message: message
        self.in_pieces = False
        self.pin_for = ()  # "reading", "changes"
        self.verdict = lambda pin: pin and ("Y" if pin == PIN else "N")
        self.date_format = "%Y%m%d    235900"
        self.most_listed = 1000

    @contextmanager
    def running(self, tls=None):
        with (
            start_blocking_portal() as portal,
            portal.wrap_async_context_manager(self.app.start()) as inner,
            socketserver.ThreadingTCPServer(("127.0.0.1", 0), lambda new, *_: self._relay(new, inner, tls)) as relay,
        ):
            relay.daemon_threads, self.port = True, relay.server_address[1]
            relay.socket.listen(64)
            threading.Thread(target=relay.serve_forever, args=(0.05,), daemon=True).start()
            yield self
            self.library.released.set()
            relay.shutdown()

    def _relay(self, accepted, inner, tls):
        with (
            suppress(OSError),
            socket.create_connection(("127.0.0.1", inner)) as server,
            tls.wrap_socket(accepted, server_side=True) if tls else accepted as client,
        ):
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while not self.library.down and (request := _message(client)):
                self.received.append(request)
                if not (reply := self._answer(server, request)):
                    return
                size = 7 if self.in_pieces else len(reply)
                for start in range(0, len(reply), size):
                    client.sendall(reply[start : start + size])
                    time.sleep(0.001 * self.in_pieces)

    def _answer(self, server, request):
        def forward():
            server.sendall(self.damage_request(request))
            return self.damage_reply(_message(server))

        if self.library.hanging:
            self.library.released.wait(30)
        return self.library.with_fault(forward) if request[:2] in (b"29", b"15") else forward()

    async def _login(self, request, _):
        return sip.LoginResponse(ok=str(int((request.login_user_id, request.login_password) == LOGIN)))

    async def _patron(self, request, _):
        """As real servers do, it gives the patron's name and items whether or not the PIN is right."""
        known, library = request.patron_identifier == CARD, self.library
        withheld = "reading" in self.pin_for and request.patron_password != PIN
        lists = {
            "hold_items": [number for number, state in library.holds.items() if state == "ready"],
            "overdue_items": [],
            "charged_items": list(library.loans),
            "fine_items": [],
            "recall_items": [],
            "unavailable_hold_items": [number for number, state in library.holds.items() if state == "queued"],
        }
        fields = {}
        for asked, (name, numbers) in zip(request.summary, lists.items(), strict=False):
            barcodes = [barcode(number) for number in numbers if known and not withheld]
            fields[name.replace("unavailable_hold_items", "unavailable_holds") + "_count"] = f"{len(barcodes):04}"
            if asked == "Y":
                fields[name] = tuple(barcodes[int(request.start_item or 1) - 1 :][: self.most_listed])
        return sip.PatronInformationResponse(
            patron_status=" " * 14,
            language="001",
            transaction_date=NOW,
            institution_id="TOWN",
            patron_identifier=request.patron_identifier,
            personal_name="Test Patron" if known else "",
            valid_patron="Y" if known else "N",
            valid_patron_password="N" if withheld else self.verdict(request.patron_password),
            fee_amount=None if withheld else "3.5",
            **fields,
        )

    async def _item(self, request, _):
        number = NUMBERS.get(request.item_identifier)
        ready = self.library.holds.get(number) == "ready"
        return sip.ItemInformationResponse(
            circulation_status="08" if ready else "04",
            security_marker="00",
            fee_type="01",
            transaction_date=NOW,
            item_identifier=request.item_identifier,
            title_identifier=f"{TITLES[number]} / by somebody." if number else "",
            due_date=self._due(number) or None,
            hold_pickup_date="20410309    000000" if ready else None,
        )

    async def _renew(self, request, _):
        number = NUMBERS[request.item_identifier]
        refusal = self._pin_refusal(request) or (None if self.library.renew(number) else "Item has holds.")
        return sip.RenewResponse(
            ok="0" if refusal else "1",
            renewal_ok="N" if refusal else "Y",
            magnetic_media="U",
            desensitize="N",
            transaction_date=NOW,
            institution_id="TOWN",
            patron_identifier=request.patron_identifier,
            item_identifier=request.item_identifier,
            title_identifier=TITLES[number],
            due_date="" if refusal else self._due(number),
            screen_message=(refusal,) if refusal else (),
        )

    async def _hold(self, request, _):
        if not (refusal := self._pin_refusal(request)):
            (self.library.place if request.hold_mode == "+" else self.library.cancel)(NUMBERS[request.item_identifier])
        return sip.HoldResponse(
            ok="0" if refusal else "1",
            available="N",
            transaction_date=NOW,
            queue_position="2",
            institution_id="TOWN",
            patron_identifier=request.patron_identifier,
            screen_message=(refusal,) if refusal else (),
        )

    def _pin_refusal(self, request):
        return "Invalid patron password." if "changes" in self.pin_for and request.patron_password != PIN else None

    def _due(self, number):
        return self.library.loans[number].strftime(self.date_format) if number in self.library.loans else ""


def _message(connection):
    message = b""
    while not message.endswith(b"\r"):
        if not (block := connection.recv(65536)):
            return b""
        message += block
    return message
