"""Follow a guide: check for an outage, go step by step, and end in a fix or an appointment."""

from functools import partial

from threadline import PackContext, Response, english, setup
from threadline.knowledge.packs.telecom.handlers.lost_phone import RESTORE, suspensions
from threadline.knowledge.packs.telecom.handlers.outages import area_withheld, ask_area, describe
from threadline.knowledge.packs.telecom.handlers.visits import book
from threadline.knowledge.packs.telecom.service.counter import Counter, Handler, Result, billing_system, self_service
from threadline.knowledge.packs.telecom.service.wording import sentences
from threadline.knowledge.packs.telecom.troubleshooting.guides import ENDINGS, FIXED, Guide, find_guide, read_guide

GUIDES = ("internet", "phone")
GLAD = "Good, I'm glad it's working. If the trouble comes back, tell me and we'll look again."
NOTHING = ("nothing", "none")
WORKING = (
    *("works", "worked", "working", "fixed", "sorted", "solved", "helped", "help", "work", "better", "fine", "good"),
    *("back", "online", "did it", "did the trick", "steady", "faster", "connected"),
)
BROKEN = (
    *NOTHING,
    *("same", "no change", "no difference", "no luck", "no joy", "worse", "dead", "down", "slow", "broken", "offline"),
    *("dropping", "drops", "failing", "already", "still no", "still not", "still off", "still out", "no internet"),
)


@setup
def guides(pack: PackContext) -> dict[str, Guide]:
    if not (pack.demonstration or billing_system(pack)):
        return {}
    return {name: read_guide(find_guide(name, pack.folders), pack.facts) for name in GUIDES}


def follow(counter: Counter, guide: Guide, symptom: str) -> Result:
    call = counter.call
    if call.find("working", str, pattern=f"^{english.IT_WORKS}$"):  # It can be said at any step, in any words.
        return GLAD
    if guide.service == "phone" and call.signed_in and (stopped := suspensions(counter)):
        return Response(f"{stopped} That stops its calls, texts and data.", [RESTORE])
    if area := ask_area(counter, "Let's get that fixed. I'll check for an outage first."):
        if outages := [outage for outage in counter.system.outages(area) if outage.service == guide.service]:
            return sentences(
                describe(counter, outages), "That is the likely cause, so there is nothing to fix at your end."
            )
        call.say(f"There is no known {guide.service} outage in {area}, so let's try a few things.")
    name = guide.starts.get(symptom) or next(iter(guide.starts.values()))
    while name not in ENDINGS:
        step = guide.steps[name]
        yes, no = (WORKING, BROKEN) if step.yes == FIXED else ((), NOTHING)
        so = call.whether(f"step {name}", counter.fact(step.ask), (*step.means_yes, *yes), (*step.means_no, *no))
        name = step.yes if so else step.no
    if name == FIXED:
        return GLAD
    if not call.whether("visit", "This needs a technician. Shall I book a visit?", ("book", "send"), ("later",)):
        return 'All right. If you change your mind, say "book a technician".'
    return book(counter, guide.problem, request="")  # "Down since Monday" names no day for a visit.


def _starting(name: str, guide: str, symptom: str) -> Handler:
    def start(counter: Counter) -> Result:
        steps = partial(follow, guide=guides(counter.call)[guide], symptom=symptom)
        general = (counter.call.move == "question" and counter.call.answer_type != "REASON") or area_withheld(counter)
        return counter.offer("Shall I take you through it step by step?", steps) if general else steps(counter)

    start.__name__ = name
    return self_service()(start)


internet_trouble = _starting("internet_trouble", "internet", "any")
internet_down = _starting("internet_down", "internet", "down")
internet_slow = _starting("internet_slow", "internet", "slow")
internet_dropping = _starting("internet_dropping", "internet", "dropping")
phone_trouble = _starting("phone_trouble", "phone", "any")
calls_trouble = _starting("calls_trouble", "phone", "calls")
texts_trouble = _starting("texts_trouble", "phone", "texts")
data_trouble = _starting("data_trouble", "phone", "data")
landline_trouble = _starting("landline_trouble", "phone", "landline")
