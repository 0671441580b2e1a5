"""The turn's dealings with handlers: start one, go on with one that waits, and come back to it."""

import secrets
from dataclasses import dataclass, replace
from functools import partial

from engine.classifiers.router import OUT_OF_SCOPE
from engine.conversation import moves
from engine.conversation.agent import Agent
from engine.conversation.payloads import slots
from engine.handlers import runner
from engine.handlers.call import Call, Result
from engine.handlers.forms import fill_in
from engine.handlers.run import Run
from engine.handlers.runner import Performed
from engine.language.english import sentences
from engine.language.english.secrets import Message
from engine.types.knowledge import Answer
from engine.types.tasks import HandlerState, Task
from engine.types.turn import Reply

HAND_OFF = "common/hand_off"
AFTER_ANSWER = "after_answer"
MOST_LAPSES = 2  # After more messages than this that do not answer it, a question is dropped.


@dataclass(frozen=True)
class Dispatcher:
    """Runs handlers on behalf of one message."""

    agent: Agent
    message: Message
    now: float

    def task(self, state: HandlerState, destination: str, position: int, text: str, answer_type: str) -> Task:
        """A new request for one of a destination's answers."""
        answer, pack = self._answer(destination, position), destination.partition("/")[0]
        handler = f"{pack}/{answer.handler or f'{destination} {answer.id}'}" if answer else HAND_OFF
        focus = state.focus if state.focus and state.focus.pack == pack else None
        given, key = slots(self.message.text), secrets.token_hex(12)
        task = Task(destination, position, handler, text, answer_type, self.now, key, focus, (text,), given)
        return replace(task, answer_id=answer.id if answer else "")

    def start(self, state: HandlerState, task: Task) -> Performed:
        """A request takes the place of an earlier one to the same handler."""
        others = tuple(other for other in state.tasks if other.handler != task.handler or not other.lapses)
        state = replace(state, tasks=others)
        if self.message.number and self.message.pin and task.pack in state.accounts:  # Someone else signs in.
            state, task = state.signed_out(), replace(task, focus=None)
        return self._perform(state, task)

    def resume(self, state: HandlerState, move: moves.TaskMove) -> tuple[Reply, HandlerState]:
        """Go on with the move's task, which `state` is without."""
        task = replace(move.task, lapses=move.task.lapses + 1 if isinstance(move, moves.Unclear) else 0)
        if isinstance(move, moves.Unclear) and task.asking and task.lapses <= MOST_LAPSES:
            return runner.put(task.asking, move.remark), runner.waiting(state, task)
        if isinstance(move, moves.Cancel | moves.Unclear):
            remark = move.remark if isinstance(move, moves.Cancel) else sentences.NOT_FOLLOWING
            remembered = {name: kept for name, kept in state.remembered.items() if kept.handler != task.handler}
            run = self.run(replace(state, remembered=remembered), task)
            reply, state = runner.drop(self.agent.handlers, run, remark)
        else:
            reply, state = self._perform(state, task, move.secret if isinstance(move, moves.Detail) else "")
        return reply or self._written(task), state

    def come_back(self, state: HandlerState, reply: Reply) -> tuple[Reply, HandlerState]:
        """After another matter, take up the request that waits. A sign-in meanwhile may let it finish."""
        while state.tasks and not reply.question and reply.action != "handoff":
            task, state = state.tasks[0], replace(state, tasks=state.tasks[1:])
            more, state = replace(self, message=Message(self.message.text))._perform(state, task)
            more = more or self._written(task)
            lead = sentences.BACK_TO_REQUEST if more.question and not more.text else more.text
            text = "\n\n".join(filter(None, (reply.text, lead)))
            more = replace(more, text=text, action=reply.action, used_focus=reply.used_focus)
            reply = more if more.buttons else replace(more, buttons=reply.buttons)
        return reply, state

    def offer_ticket(self, state: HandlerState, offer: Reply, answer_type: str) -> tuple[Reply, HandlerState]:
        """After repeated misses, or a pack's own words on reaching a person. The user is free to ignore it."""
        if "common" not in self.agent.handlers.packs:
            return offer, state
        reply, offered = self._perform(state, self.task(state, OUT_OF_SCOPE, 0, "", answer_type))
        if not (reply and reply.question and offered.awaited):
            return offer, state
        task = replace(offered.tasks[0], asking=replace(offered.awaited, optional=True))
        return replace(offer, question=reply.kept), replace(offered, tasks=(task,))

    def after_answer(self, state: HandlerState, task: Task, written: Reply) -> Reply:
        """A written answer, with what its pack's `after_answer` handler has to add. That handler cannot ask."""
        pack = self.agent.handlers.packs.get(task.destination.partition("/")[0])
        handler = pack.handlers.get(AFTER_ANSWER) if pack else None
        if not handler:
            return written
        reply, _ = runner.perform(self.agent.handlers, handler, self.run(state, task))
        if not reply or reply.question or reply.text == sentences.FAILED:
            return written
        return replace(written, text=f"{written.text}\n{reply.text}")

    def run(self, state: HandlerState, task: Task, secret: str = "", confidence: float = 1.0) -> Run:
        """All that one run of the task's handler may see."""
        registry, written = self.agent.handlers, self._written(task).text
        context = registry.packs[task.pack].context
        channels = registry.notifier.channels if registry.notifier else ()
        return Run(context, registry.store, state, task, self.message, self.now, written, confidence, secret, channels)

    def _perform(self, state: HandlerState, task: Task, secret: str = "") -> Performed:
        return runner.perform(self.agent.handlers, partial(self._handle, task), self.run(state, task, secret))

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
