"""The turn's dealings with handlers: start one, go on with one that waits, and come back to it."""

import json
import secrets
from dataclasses import dataclass, replace
from functools import partial

from engine.classifiers.router import OUT_OF_SCOPE
from engine.conversation.agent import Agent
from engine.conversation.interpret.choices import PAYLOAD
from engine.conversation.interpret.details import Heard
from engine.handlers import runner
from engine.handlers.call import Call, Result
from engine.handlers.forms import fill_in
from engine.handlers.run import Run
from engine.handlers.runner import Outcome
from engine.language.english.secrets import Message
from engine.language.english.words import clean
from engine.types.knowledge import Answer
from engine.types.tasks import LONGEST_TEXT, MOST_DETAILS, HandlerState, Task
from engine.types.turn import Reply

HAND_OFF = "common/hand_off"
MOST_LAPSES = 2  # After more messages than this that do not answer it, a question is dropped.


@dataclass(frozen=True)
class Serving:
    """For one message."""

    agent: Agent
    message: Message
    now: float

    def task(self, desk: HandlerState, destination: str, position: int, text: str, answer_type: str) -> Task:
        answer, pack = self._answer(destination, position), destination.partition("/")[0]
        handler = f"{pack}/{answer.handler or f'{destination} {position}'}" if answer else HAND_OFF
        focus = desk.focus if desk.focus and desk.focus.pack == pack else None
        given, key = slots(self.message.text), secrets.token_hex(12)
        return Task(destination, position, handler, text, answer_type, self.now, key, focus, (text,), given)

    def start(self, desk: HandlerState, task: Task) -> Outcome:
        """A request takes the place of an earlier one to the same handler."""
        others = tuple(other for other in desk.tasks if other.handler != task.handler or not other.lapses)
        desk = replace(desk, tasks=others)
        if self.message.number and self.message.pin and task.pack in desk.accounts:  # Someone else signs in.
            desk, task = desk.signed_out(), replace(task, focus=None)
        return self._perform(desk, task)

    def resume(self, desk: HandlerState, heard: Heard) -> tuple[Reply, HandlerState]:
        """`desk` is without the task."""
        task = replace(heard.task, lapses=heard.task.lapses + 1 if heard.unclear else 0)
        if heard.unclear and task.asking and task.lapses <= MOST_LAPSES:
            return runner.put(task.asking, heard.unclear), runner.waiting(desk, task)
        if heard.dropped or heard.unclear:
            said = heard.dropped or "Sorry, I'm not following, so I've dropped that. You can ask to talk to a person."
            remembered = {name: kept for name, kept in desk.remembered.items() if kept.handler != task.handler}
            reply, desk = runner.drop(self.agent.handlers, self.run(replace(desk, remembered=remembered), task), said)
        else:
            reply, desk = self._perform(desk, task, heard.secret)
        return reply or self._written(task), desk

    def come_back(self, desk: HandlerState, reply: Reply) -> tuple[Reply, HandlerState]:
        """After another matter, take up the request that waits. A sign-in meanwhile may let it finish."""
        while desk.tasks and not reply.question and reply.action != "handoff":
            task, desk = desk.tasks[0], replace(desk, tasks=desk.tasks[1:])
            more, desk = replace(self, message=Message(self.message.text))._perform(desk, task)
            more = more or self._written(task)
            lead = "Back to your request:" if more.question and not more.text else more.text
            text = "\n\n".join(filter(None, (reply.text, lead)))
            more = replace(more, text=text, action=reply.action, used_focus=reply.used_focus)
            reply = more if more.buttons else replace(more, buttons=reply.buttons)
        return reply, desk

    def offer_ticket(self, desk: HandlerState, offer: Reply, answer_type: str) -> tuple[Reply, HandlerState]:
        """After repeated misses, or a pack's own words on reaching a person. The user is free to ignore it."""
        if "common" not in self.agent.handlers.packs:
            return offer, desk
        reply, offered = self._perform(desk, self.task(desk, OUT_OF_SCOPE, 0, "", answer_type))
        if not (reply and reply.question and offered.awaited):
            return offer, desk
        task = replace(offered.tasks[0], asking=replace(offered.awaited, optional=True))
        return replace(offer, question=reply.kept), replace(offered, tasks=(task,))

    def can_go_on(self, task: Task) -> bool:
        """An edit to the packs may have removed what a task was started by."""
        pack, answer = self.agent.handlers.packs.get(task.pack), self._answer(task.destination, task.answer)
        if task.destination == OUT_OF_SCOPE or not pack or not answer:
            return bool(pack) and task.handler == HAND_OFF and task.destination == OUT_OF_SCOPE
        return task.handler.partition("/")[2] == (answer.handler or f"{task.destination} {task.answer}")

    def run(self, desk: HandlerState, task: Task, secret: str = "", confidence: float = 1.0) -> Run:
        handlers, written = self.agent.handlers, self._written(task).text
        context = handlers.packs[task.pack].context
        channels = handlers.notifier.channels if handlers.notifier else ()
        return Run(context, handlers.store, desk, task, self.message, self.now, written, confidence, secret, channels)

    def _perform(self, desk: HandlerState, task: Task, secret: str = "") -> Outcome:
        return runner.perform(self.agent.handlers, partial(self._handle, task), self.run(desk, task, secret))

    def _handle(self, task: Task, call: Call) -> Result:
        handler = self.agent.handlers.packs[task.pack].handlers.get(task.handler.partition("/")[2])
        result, answer = handler(call) if handler else None, self._answer(task.destination, task.answer)
        if result is None and answer and answer.details:
            return fill_in(call, answer, self.agent.knowledge.synonyms)
        return result

    def _answer(self, destination: str, position: int) -> Answer | None:
        found = self.agent.destinations.get(destination)
        return found.answers[position] if found and 0 <= position < len(found.answers) else None

    def _written(self, task: Task) -> Reply:
        answer = self._answer(task.destination, task.answer)
        return Reply(answer.text, answer.buttons) if answer else Reply("")


def slots(text: str) -> dict[str, str]:
    """The details in a payload. Only a handler's own ordinary details are ever read from them."""
    payload = PAYLOAD.fullmatch(text)
    try:
        given = json.loads(payload[2]) if payload and payload[2] else {}
    except (ValueError, RecursionError):
        return {}
    plain = [(name, value) for name, value in given.items() if isinstance(value, str | int | float)]
    return {name: clean(str(value))[:LONGEST_TEXT] for name, value in plain[:MOST_DETAILS]}
