"""One request, with the billing system behind it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from threadline import Call, Option, PackContext, Response, files, handler, setup
from threadline.knowledge.packs.telecom.handlers.commands import commanded
from threadline.knowledge.packs.telecom.service.wording import named, sentences
from threadline.knowledge.packs.telecom.systems.interface import BillingSystem, RefusedError
from threadline.knowledge.packs.telecom.systems.records import Account, Line, PaymentMethod

Result = str | Response | None  # None passes, and the written answer is given.
Handler = Callable[..., Result]

DO_IT, LOOK = "Shall I do that for you now?", "Shall I look that up for you now?"
OTHER_NAMES = {"phone": ("mobile", "cell"), "tablet": ("ipad",), "landline": ("home",)}


@setup
def billing_system(pack: PackContext) -> BillingSystem | None:
    """A company's pack replaces this with a function of the same name that gives its own system."""
    return None


def system_for(call: Call) -> BillingSystem | None:
    if billing_system(call) or not call.pack.demonstration:
        return billing_system(call)
    from threadline.knowledge.packs.telecom.builtin.system import BuiltInSystem  # SQLAlchemy is slow to import.

    return BuiltInSystem(call.pack.database, call.now.replace(tzinfo=None))


def is_demonstration(call: Call) -> bool:
    return call.pack.demonstration and not billing_system(call)


@dataclass
class Counter:
    call: Call
    system: BillingSystem

    @property
    def customer(self) -> str:
        """The account's id. The user signs in first if need be."""
        return self.call.account().id

    @cached_property
    def account(self) -> Account:
        return self.system.account(self.customer)

    def fact(self, sentence: str) -> str:
        """Nothing, where the pack has not filled in the facts that it needs."""
        return files.fill(sentence, self.call.pack.facts)

    def says(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})\b", self.call.text, re.IGNORECASE))

    def wants(self, pattern: str) -> bool:
        """As `says`, outside what the request rules out."""
        return bool(re.search(rf"\b(?:{pattern})\b", self.call.wanted, re.IGNORECASE))

    def confirm(self, *question: str) -> str:
        key = self.call.confirm(sentences(*question))
        if self.call.pack.rehearsal and billing_system(self.call):
            raise RefusedError("This is a replay, so nothing was changed.")
        return key

    def offer(self, question: str, task: "Task") -> Result:
        """The written answer, and then the task if the user would like it done here."""
        self.call.say(self.call.written)
        return task(self) if self.call.offer("here", question) else "All right."

    def offer_unless_asked(self, question: str, task: "Task") -> Result:
        """For a subject's general answer: "top up" from a customer who is signed in is a request."""
        return task(self) if self.call.signed_in and self.call.move == "request" else self.offer(question, task)

    def line(self, lines: Sequence[Line], question: str = "Which line?") -> Line:
        """The one that the user names. Short of that a phone is meant, and only among several do we ask."""
        options = [Option(line.number, named(line).capitalize(), also=_other_names(line)) for line in lines]
        meant = {option.id for option in self.call.referred("line", options)}
        likely = meant or {line.number for line in lines if line.device == "phone"} or {line.number for line in lines}
        if not meant and len(self.call.allowed(options)) < len(options):
            likely = {self.call.choose("which line", question, self.call.allowed(options) or options).id}
        elif len(likely) > 1:
            likely = {self.call.choose("which line", question, [o for o in options if o.id in likely]).id}
        return next(line for line in lines if line.number in likely)

    def method(self) -> PaymentMethod:
        """The stored payment method that the user names or picks."""
        methods = self.account.methods
        if not methods:
            remedy = self.fact("Add one at {account_url}.")
            raise RefusedError(sentences("There is no stored payment method on your account.", remedy))
        options = [Option(method.id, method.label) for method in methods]
        chosen = self.call.choose("method", "Which payment method?", options) if options[1:] else options[0]
        return next(method for method in methods if method.id == chosen.id)


Task = Callable[[Counter], Result]


def self_service(offer: str = "") -> Callable[[Task], Handler]:
    """A handler that needs a billing system, and without one passes. `offer` follows the answer to "how do I"."""

    def declare(function: Task) -> Handler:
        def run(call: Call) -> Result:
            system = system_for(call)
            if system is None:
                return None
            counter = Counter(call, system)
            only_asks = (
                call.move == "question"
                and not commanded(call)
                and not (offer == LOOK and (call.signed_in or call.answer_type != "INSTRUCTION"))
            )
            try:
                return counter.offer(offer, function) if offer and only_asks else function(counter)
            except RefusedError as refusal:
                return str(refusal)

        run.__name__ = function.__name__
        return handler(run)

    return declare


def _other_names(line: Line) -> tuple[str, ...]:
    digits = re.sub(r"\D", "", line.number)
    return (*OTHER_NAMES.get(line.device, ()), digits, digits[-4:])
