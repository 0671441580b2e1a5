"""The turn's dealings with handlers: start one, go on with one that waits, and come back to it."""

import secrets
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import partial

from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.conversation import moves
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.payloads import slots
from threadline.engine.conversation.wishes import guess_move, likeness, read_wishes
from threadline.engine.handlers import runner
from threadline.engine.handlers.call import Call, Result
from threadline.engine.handlers.forms import fill_in
from threadline.engine.handlers.run import Run
from threadline.engine.handlers.runner import Performed
from threadline.engine.language.english import sentences
from threadline.engine.language.english.secrets import Message
from threadline.engine.language.english.words import keywords
from threadline.engine.types.kinds import CONFIRMATION, REVISION
from threadline.engine.types.knowledge import Answer
from threadline.engine.types.tasks import HandlerState, Task
from threadline.engine.types.turn import Reply

HAND_OFF = "common/hand_off"
AFTER_ANSWER = "after_answer"
FORBIDS_FROM = 0.55
MOST_LAPSES = 2  # After more messages than this that do not answer it, a question is dropped.

# Set for one turn by a channel that has live chat. It queues the user and says so, or gives None if nobody is there.
JOIN_QUEUE: ContextVar[Callable[[], str | None]] = ContextVar("join_queue", default=lambda: None)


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
        task = replace(task, answer_id=answer.id if answer else "")
        if not text:
            return replace(task, move="request")
        if answer and not answer.interactive:
            return task  # Nothing will be read from it, so it is spared the classifier.
        pending = state.awaited is not None and not state.awaited.optional
        move, wishes = self._move(text, pending), read_wishes(self.agent, text, pending=False)
        if wishes.ruled_out and move != "request" and self._move(wishes.wanted.replace(";", " "), pending) == "request":
            move = "request" if len(keywords(wishes.wanted)) > 1 else move  # "Don't do that, do this."
        return replace(task, move=move, wanted=wishes.wanted, ruled_out=wishes.ruled_out, unread=(wishes.wanted,))

    def start(self, state: HandlerState, task: Task) -> Performed:
        """A request takes the place of an earlier one to the same handler. A question leaves it as it is."""
        if self._wants_person(state, task) and (queued := _queued(state)):
            return queued
        if task.move == "forbid" or (task.move == "question" and state.awaited and not state.awaited.optional):
            return self._only_answer(state, task)
        others = tuple(other for other in state.tasks if other.handler != task.handler or not other.lapses)
        state = replace(state, tasks=others)
        if self.message.number and self.message.pin and task.pack in state.accounts:  # Someone else signs in.
            state, task = state.signed_out(), replace(task, focus=None)
        reply, after = self._perform(state, task)
        if reply and state.awaited and not state.awaited.optional and after.awaited and after.awaited.optional:
            return Reply(reply.text) if reply.text else None, state  # A yes must not be able to mean two things.
        return reply, after

    def resume(self, state: HandlerState, move: moves.TaskMove) -> tuple[Reply, HandlerState]:
        """Go on with the move's task, which `state` is without."""
        task = replace(move.task, lapses=move.task.lapses + 1 if isinstance(move, moves.Unclear) else 0)
        if isinstance(move, moves.Unclear) and task.asking and task.lapses <= MOST_LAPSES + 1:
            return runner.put(task.asking, move.remark), runner.waiting(state, task)
        if isinstance(move, moves.Cancel | moves.Unclear):
            remark = move.remark if isinstance(move, moves.Cancel) else sentences.NOT_FOLLOWING
            remembered = {name: kept for name, kept in state.remembered.items() if kept.handler != task.handler}
            run = self.run(replace(state, remembered=remembered), task)
            reply, state = runner.drop(self.agent.handlers, run, remark)
        else:
            reply, state = self._perform(state, task, move.secret if isinstance(move, moves.Detail) else "")
        if isinstance(move, moves.Correction):
            return _corrected(move, reply or self._written(task), state)
        return reply or self._written(task), state

    def come_back(self, state: HandlerState, reply: Reply) -> tuple[Reply, HandlerState]:
        """After another matter, take up the request that waits. A sign-in meanwhile may let it finish."""
        while state.tasks and not reply.question and reply.action != "handoff":
            task, state = state.tasks[0], replace(state, tasks=state.tasks[1:])
            if task.asking and task.asking.kind == REVISION:  # What was objected to is not proposed again.
                more, state = runner.put(task.asking), runner.waiting(state, task)
            else:
                more, state = self._come_back_to(state, task)
            lead = sentences.BACK_TO_REQUEST if more.question and not more.text else more.text
            text = "\n\n".join(filter(None, (reply.text, lead)))
            more = replace(more, text=text, action=reply.action, used_focus=reply.used_focus)
            reply = more if more.buttons else replace(more, buttons=reply.buttons)
        return reply, state

    def offer_ticket(self, state: HandlerState, offer: Reply, answer_type: str) -> tuple[Reply, HandlerState]:
        """After repeated misses, or a pack's own words on reaching a person. The user is free to ignore it."""
        keeps_failing = any(button.title == sentences.TALK_TO_A_PERSON for button in offer.buttons)
        if queued := _queued(state, sentences.NOT_MANAGING_SO if keeps_failing else ""):
            return queued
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
        run = Run(context, registry.store, state, task, self.message, self.now, written, confidence, secret, channels)
        run.classify, run.compare = partial(self._move, task.text, False), partial(likeness, self.agent, task.text)
        return run

    def _wants_person(self, state: HandlerState, task: Task) -> bool:
        """Not one who only asks what has become of their ticket."""
        if task.destination != self.agent.human or task.move == "forbid":
            return False
        if not state.tickets or task.handler != HAND_OFF:
            return True
        call = Call(self.run(state, task))
        return not any(claim.when(call) for claim in self.agent.handlers.packs[task.pack].claims)

    def _come_back_to(self, state: HandlerState, task: Task) -> tuple[Reply, HandlerState]:
        reply, state = replace(self, message=Message(self.message.text))._perform(state, task)
        return reply or self._written(task), state

    def _move(self, text: str, pending: bool) -> str:
        guess = guess_move(self.agent, text, pending)
        if guess.of("forbid") >= FORBIDS_FROM:
            return "forbid"
        kinds = {"question": guess.of("question"), "report": guess.of("report", "broken", "works")}
        kinds["request"] = guess.of("request", "detail", "correction", "yes", "cancel")
        return max(kinds, key=kinds.__getitem__)

    def _only_answer(self, state: HandlerState, task: Task) -> Performed:
        """Run a handler for what it has to tell. It may ask what it needs for that, but proposes nothing."""
        if any(other.handler == task.handler for other in state.tasks) and task.move == "question":
            reply, after = self._perform(replace(state, tasks=()), task)
            return (None if after.tasks else reply), state
        reply, after = self._perform(state, task)
        asked = after.awaited if after.tasks and after.tasks[0].key == task.key else None
        if asked and task.move == "forbid":
            return Reply(sentences.NOTHING_CHANGED), state
        if asked and reply and (asked.optional or asked.kind == CONFIRMATION):
            return (Reply(reply.text) if reply.text else None), state
        return reply, replace(after, finished=None)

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


def _queued(state: HandlerState, opening: str = "") -> tuple[Reply, HandlerState] | None:
    """A person in the chat, where one can be had, comes before a ticket."""
    if not (said := JOIN_QUEUE.get()()):
        return None
    return Reply(f"{opening} {said}".strip(), action="handoff"), replace(state, tasks=(), finished=None)


def _corrected(move: moves.Correction, reply: Reply, state: HandlerState) -> tuple[Reply, HandlerState]:
    """Say the change aloud. A confirmation that it has left as it was is not put again."""
    task = state.tasks[0] if state.tasks and state.tasks[0].key == move.task.key else None
    asked = task.asking if task else None
    if task and asked and asked.kind == CONFIRMATION and asked == move.task.asking:
        asked = runner.revision_question()
        waiting = replace(state, tasks=(replace(task, asking=asked), *state.tasks[1:]))
        return runner.put(asked, reply.text or sentences.NOTHING_DONE_YET), waiting
    objects = asked and reply.text and asked.kind != CONFIRMATION  # The handler has its own word on the new value.
    if not move.changes or objects or (state.finished and state.finished.changed):
        return reply, state
    remark = sentences.CHANGED.format(value=" ".join(move.changes))
    return replace(reply, text=f"{remark} {reply.text}".strip()), state
