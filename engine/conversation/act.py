"""Deliver what was decided: give a text, or run a handler. Nothing is chosen here."""

from dataclasses import replace

from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.conversation import compose, moves
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.dispatch import MOST_LAPSES, Dispatcher
from threadline.engine.conversation.results import Decision, Decline, Give, Offer, Outcome, Ranked, Steer
from threadline.engine.conversation.verdict import ANSWER_FROM
from threadline.engine.handlers import runner
from threadline.engine.language.english import phrases, sentences
from threadline.engine.types.kinds import HIDDEN, REVISION
from threadline.engine.types.knowledge import EMERGENCY, GOODBYE, HUMAN
from threadline.engine.types.state import State
from threadline.engine.types.tasks import HandlerState
from threadline.engine.types.turn import Reply


def act(agent: Agent, decision: Decision | Outcome) -> Outcome:
    """The reply to one part of a message, and the state in which its handler left things."""
    if isinstance(decision, Outcome):  # There is nothing to give until the place is known.
        return decision
    evidence = decision.ranked.evidence
    dispatcher = Dispatcher(agent, evidence.part.message, evidence.part.now)
    if isinstance(decision, Steer):
        return _steer(dispatcher, decision)
    return _with_lapses_told(agent, _deliver(dispatcher, decision))


def return_to_waiting(agent: Agent, outcome: Outcome, state: State) -> Outcome:
    """Come back to a handler's question that is still open, unless the bot has just asked another."""
    if state.clarification:
        return replace(outcome, handlers=state.handlers)
    part = outcome.evidence.part
    reply, handlers = Dispatcher(agent, part.message, part.now).come_back(state.handlers, outcome.reply)
    return replace(outcome, reply=reply, handlers=handlers)


def _deliver(dispatcher: Dispatcher, decision: Give | Offer | Decline) -> Outcome:
    agent = dispatcher.agent
    if isinstance(decision, Give):
        destination = decision.candidate.destination
        reply, handlers = _give(dispatcher, decision, _moved_on(agent, decision.ranked, destination))
        answer = agent.answer(destination, decision.candidate.answer)
        if answer.unfilled and reply.shown == answer.text:  # Its handler had nothing to say either.
            return _decline(dispatcher, Decline(decision.ranked, unfilled=True), handlers)
        return Outcome(decision, destination, "answer", reply, handlers)
    if isinstance(decision, Offer):
        destination, reply = decision.choices[0].destination, compose.offer(agent, decision)
        return Outcome(decision, destination, "clarify", reply, _moved_on(agent, decision.ranked, destination))
    return _decline(dispatcher, decision, _moved_on(agent, decision.ranked, OUT_OF_SCOPE))


def _with_lapses_told(agent: Agent, outcome: Outcome) -> Outcome:
    """A request is never dropped in silence, unless for an emergency or for a new one of its own kind."""
    kept = {task.handler for task in (*outcome.handlers.tasks, outcome.handlers.finished) if task}
    waited = [task for task in outcome.evidence.state.handlers.tasks if task.asking and not task.asking.optional]
    titles = [agent.title(task.destination) for task in waited if task.handler not in kept]
    if not titles or outcome.destination == EMERGENCY or outcome.reply.action == "handoff":
        return outcome
    told = sentences.LAPSED.format(title=", ".join(dict.fromkeys(titles)))
    return replace(outcome, reply=replace(outcome.reply, text=f"{told}\n\n{outcome.reply.text}".strip()))


def _give(dispatcher: Dispatcher, decision: Give, handlers: HandlerState) -> tuple[Reply, HandlerState]:
    agent, candidate, evidence = dispatcher.agent, decision.candidate, decision.ranked.evidence
    destination = agent.destinations[candidate.destination]
    position = destination.position(candidate.answer) or 0
    answer = destination.answers[position]
    written = Reply(candidate.text or answer.text, answer.buttons)
    if destination.id == agent.human != HUMAN and not answer.interactive:
        return dispatcher.offer_ticket(handlers, written, evidence.answer_type)
    if destination.pack not in agent.handlers.packs:
        return written, handlers
    task = dispatcher.task(handlers, destination.id, position, _request(decision.ranked), evidence.answer_type)
    if not answer.interactive:
        return dispatcher.after_answer(handlers, task, written), handlers
    if remark := _starts_nothing(agent, decision, handlers):
        return Reply(remark), handlers
    reply, after = dispatcher.start(handlers, task)
    return reply or written, after if evidence.part.first else _in_turn(handlers, after, evidence.part.now)


def _request(ranked: Ranked) -> str:
    """What a handler is to read: the user's own words, and not the pick of a button."""
    if ranked.resumes:
        return ranked.resumes.typed or ranked.resumes.text
    return ranked.move.text if isinstance(ranked.move, moves.Pick) else ranked.evidence.part.text


def _starts_nothing(agent: Agent, decision: Give, handlers: HandlerState) -> str | None:
    """What to say where only the context leads to a handler, and running it would start a request over."""
    candidate, evidence = decision.candidate, decision.ranked.evidence
    if decision.ranked.basis not in ("ranking", "subject"):
        return None
    waiting = handlers.tasks[0] if handlers.tasks else None
    if waiting and (waiting.destination, waiting.answer_id) == (candidate.destination, candidate.answer):
        has_details = any(detail.value for detail in waiting.details.values())
        leans = evidence.alone(agent, candidate.destination) < ANSWER_FROM
        if has_details and leans and not phrases.is_question(evidence.part.text):
            return sentences.NOT_CAUGHT
    was_asked = agent.destinations[candidate.destination].follows or any("?" in r for _, r in handlers.transcript[-1:])
    return sentences.ANYTHING_ELSE if phrases.yes_or_no(evidence.part.text) and not was_asked else None


def _in_turn(before: HandlerState, after: HandlerState, now: float) -> HandlerState:
    """Where several requests of one message need a detail, they are taken in the order in which they were made."""
    if not after.tasks or after.tasks[0] in before.tasks:
        return after
    latest, *others = after.tasks
    earlier = [task for task in others if task.at == now]
    if not earlier:
        return after
    return replace(after, tasks=(*earlier, replace(latest, said=()), *others[len(earlier) :]))


def _moved_on(agent: Agent, ranked: Ranked, destination: str) -> HandlerState:
    """The user has said something else. An offer lapses at once, and a question after a while."""
    evidence, handlers = ranked.evidence, ranked.evidence.state.handlers
    if not handlers.tasks and not handlers.finished:
        return handlers
    questions = [task for task in handlers.tasks if task.asking and not task.asking.optional]
    if not evidence.part.first or ranked.resumes:
        return replace(handlers, tasks=tuple(questions))
    if isinstance(ranked.move, moves.Request) and ranked.move.replaces:
        questions = [task for task in questions if task is not handlers.tasks[0]]
    if destination in (EMERGENCY, agent.stand_in(GOODBYE)):
        questions = []
    tasks = tuple(replace(task, lapses=task.lapses + 1) for task in questions if task.lapses < MOST_LAPSES)
    return replace(handlers, tasks=tasks, finished=None)


def _decline(dispatcher: Dispatcher, decision: Decline, handlers: HandlerState) -> Outcome:
    reply = compose.decline(dispatcher.agent, decision)
    if not decision.hand_off:
        return Outcome(decision, OUT_OF_SCOPE, "decline", reply, handlers)
    reply, handlers = dispatcher.offer_ticket(handlers, reply, decision.ranked.evidence.answer_type)
    return Outcome(decision, OUT_OF_SCOPE, "handoff", reply, handlers)


def _steer(dispatcher: Dispatcher, decision: Steer) -> Outcome:
    move, handlers = decision.move, decision.ranked.evidence.state.handlers
    if isinstance(move, moves.Repeat):
        return _repeat(dispatcher, decision, move)
    if isinstance(move, moves.SignOut):
        reply = Reply(sentences.SIGNED_OUT if handlers.accounts else sentences.NOT_SIGNED_IN)
        if move.farewell:
            reply = Reply(f"{reply.text} {dispatcher.agent.destinations[move.destination].answers[0].text}")
        return Outcome(decision, move.destination, "answer", reply, handlers.signed_out())
    if isinstance(move, moves.Redundant):
        return Outcome(decision, move.task.destination, "answer", Reply(sentences.NOT_DONE_AGAIN), handlers)
    others = handlers.tasks[1:] if move.task.asking else handlers.tasks
    reply, handlers = dispatcher.resume(replace(handlers, tasks=others, finished=None), move)
    return Outcome(decision, move.task.destination, "answer", reply, handlers)


def _repeat(dispatcher: Dispatcher, decision: Steer, move: moves.Repeat) -> Outcome:
    state = decision.ranked.evidence.state
    handlers, last_reply = state.handlers, state.handlers.transcript[-1][1]
    if state.clarification and not move.resumes:
        return Outcome(decision, state.clarification.choices[0], "clarify", Reply(last_reply), handlers)
    if awaited := handlers.awaited:
        task, reply = handlers.tasks[0], replace(runner.put(awaited), question=last_reply)
        if move.resumes and awaited.kind == REVISION:
            reply = runner.put(awaited)
        elif move.resumes or awaited.kind in HIDDEN:
            reply, handlers = dispatcher.resume(replace(handlers, tasks=handlers.tasks[1:]), moves.Detail(task))
        return Outcome(decision, task.destination, "answer", reply, handlers)
    if state.last_destination in dispatcher.agent.destinations:
        return Outcome(decision, state.last_destination, "answer", Reply(last_reply), handlers)
    return Outcome(decision, OUT_OF_SCOPE, "decline", Reply(last_reply), handlers)
