"""An invented library, which the SIP2 server and the Koha imitation both stand in front of."""

import threading
from dataclasses import dataclass, field
from datetime import date, timedelta

CARD, PIN, PATRON = "29000000000017", "739182", 17
TITLES = {1: "Kidnapped", 2: "Thérèse Raquin", 3: "Cranford", 4: "Lorna Doone", 5: "Erewhon", 6: "Romola"}
TITLES |= {number: f"Annals, volume {number}" for number in range(100, 220)}
DUE = date(2041, 3, 4)


def barcode(number):
    return f"3100{number:04}"


@dataclass
class Library:
    """Each title has one copy, and the numbers of its record, its copy and any loan or hold are the same."""

    loans: dict = field(default_factory=lambda: {1: DUE, 2: DUE + timedelta(1), 3: DUE + timedelta(2)})
    wanted: set = field(default_factory=lambda: {3})  # by another reader, and so not renewable
    holds: dict = field(default_factory=lambda: {4: "ready", 5: "queued"})
    changes: list = field(default_factory=list)
    # What befalls the next changes: "drop" or "hang", each "before" or "after" it is made; or a function to call after.
    faults: list = field(default_factory=list)
    down: bool = False
    hanging: bool = False
    released: threading.Event = field(default_factory=threading.Event)

    def renew(self, number):
        if number in self.wanted:
            return False
        self.loans[number] += timedelta(21)
        self.changes.append(("renew", number))
        return True

    def place(self, number):
        self.holds[number] = "queued"
        self.changes.append(("place", number))

    def cancel(self, number):
        del self.holds[number]
        self.changes.append(("cancel", number))

    def with_fault(self, change):
        """Make a change as the next fault allows. Returns its reply, or None where the connection is to be dropped."""
        fault = self.faults.pop(0) if self.faults else ""
        if callable(fault):
            change()
            fault()
            return None
        reply = None if fault.endswith("before") else change()
        if fault.startswith("hang"):
            self.released.wait(30)
        return None if fault else reply
