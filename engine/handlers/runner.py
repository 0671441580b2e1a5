"""Run a handler once, and turn what came of it into a reply."""

import logging
from collections.abc import Callable
from dataclasses import replace

from threadline.engine.handlers.call import Call, Response, Result, numbered
from threadline.engine.handlers.registry import Handlers
from threadline.engine.handlers.run import Asked, Interruption, Rejected, Run, SignInNeeded, Unamended
from threadline.engine.handlers.signing_in import Refused, sign_in
from threadline.engine.language.english import sentences
from threadline.engine.outside.faults import OutsideError
from threadline.engine.storage.work import Work
from threadline.engine.types.kinds import ACCOUNT_NUMBER, CHOICE, CHOICES, CONFIRMATION, PIN, REVISION
from threadline.engine.types.knowledge import Button
from threadline.engine.types.tasks import Detail, HandlerState, Option, Task
from threadline.engine.types.turn import Reply

log = logging.getLogger("threadline.handlers")

MOST_TASKS = 3  # waiting at once
MOST_RESTARTS = 10  # in one turn
MOST_BUTTONS = 8

Performed = tuple[Reply | None, HandlerState]  # no reply where the handler passes


def perform(handlers: Handlers, function: Callable[[Call], Result], run: Run) -> Performed:
    """`run.state` is without `run.task`. If the handler fails, the session is as it was."""
    state, task, work = run.state, run.task, Work(handlers.store.rehearsal)
    try:
        outcome = work.perform(lambda: _settled(run) or _attempt(handlers, function, run, work), handlers.seconds)
    except OutsideError as error:
        log.error("The handler %s failed: %s", task.handler, error)
        return _failed(replace(state, accounts=run.state.accounts), task, run.confirmed, error.apology)
    except Exception as error:
        log.error("The handler %s failed: %s", task.handler, error, exc_info=not isinstance(error, TimeoutError))
        return _failed(replace(state, accounts=run.state.accounts), task, run.confirmed)
    if run.ticket and handlers.notifier:
        handlers.notifier.wake()
    return outcome


def drop(handlers: Handlers, run: Run, reply: str) -> Performed:
    """End a task at the user's word, unless its action was done by a process that died before it could say so."""
    try:
        work = Work(handlers.store.rehearsal)
        return work.perform(lambda: _settled(run) or _in_doubt(run), handlers.seconds) or (Reply(reply), run.state)
    except Exception as error:
        log.error("Cannot tell whether an action of %s was done: %s", run.task.handler, error)
        return Reply(sentences.NO_FURTHER), run.state


def put(detail: Detail, remark: str = "") -> Reply:
    """A question as it is shown."""
    listed = detail.kind in (CHOICE, CHOICES)
    titles = [option.label for option in detail.options]
    if detail.kind in ("yesno", CONFIRMATION):
        titles = [sentences.YES, sentences.NO]
    return Reply(
        remark,
        tuple(Button(title, title) for title in titles[:MOST_BUTTONS]),
        question=f"{detail.question}\n{numbered(detail.options)}" if listed else detail.question,
        action=None if detail.optional else "ask",
        masked=detail.kind in (PIN, "secret"),
    )


def revision_question(value: str = "") -> Detail:
    """What is asked in place of a confirmation that the user may have objected to. A yes does not answer it."""
    titles = [sentences.CHANGE_TO.format(value=value)] * bool(value) + [sentences.AS_BEFORE, sentences.CANCEL]
    question = sentences.CHANGE_OR_KEEP.format(value=value) if value else sentences.WHAT_TO_CHANGE
    return Detail(REVISION, REVISION, question, tuple(Option(title, title) for title in titles))


def waiting(state: HandlerState, task: Task) -> HandlerState:
    return replace(state, tasks=(task, *state.tasks)[:MOST_TASKS])


def _attempt(handlers: Handlers, function: Callable[[Call], Result], run: Run, work: Work) -> Performed:
    """A yes is written down before it is acted on, since an outside system may act and this process then die."""
    asking = run.task.asking
    if not asking or asking.kind not in (CONFIRMATION, REVISION):
        return _until_it_ends(handlers, function, run, work)
    from threadline.engine.storage import ledger

    database, key = run.store.database(), run.task.key
    run.interrupted = ledger.was_begun(database, key)
    agreed = asking.key in run.task.details and not run.interrupted
    if agreed and ledger.begin_action(database, key, run.now):
        work.commit()
    work.discard()
    reply, state = _until_it_ends(handlers, function, run, work)
    if run.confirmed:
        return reply, state
    if agreed:
        ledger.forget_beginning(database, key)
        work.commit()
    awaited = state.awaited
    asks_anew = awaited and state.tasks[0].key == key and awaited.question != asking.question
    if run.interrupted and asks_anew:  # A yes to another question would have another key.
        return Reply(sentences.MAY_BE_DONE), replace(state, tasks=state.tasks[1:])
    return reply, state


def _in_doubt(run: Run) -> Performed | None:
    if not run.task.asking or run.task.asking.kind not in (CONFIRMATION, REVISION):
        return None
    from threadline.engine.storage.ledger import was_begun

    return (Reply(sentences.MAY_BE_DONE), run.state) if was_begun(run.store.database(), run.task.key) else None


def _until_it_ends(handlers: Handlers, function: Callable[[Call], Result], run: Run, work: Work) -> Performed:
    method = handlers.packs[run.task.pack].sign_in
    for _ in range(MOST_RESTARTS):
        try:
            try:
                run.ignores_request, run.visited = False, set()
                return _finished(run, work, function(Call(run)))
            except SignInNeeded:
                work.discard()
                if method is None:
                    raise LookupError("it needs an account, and its pack has no @sign_in function") from None
                sign_in(run, method, work)
        except Rejected:
            work.discard()
        except Interruption as interruption:
            return _interrupted(run, work, interruption)
    raise RuntimeError("it rejects details without end")


def _interrupted(run: Run, work: Work, interruption: Interruption) -> Performed:
    if isinstance(interruption, Refused):
        return Reply(interruption.reply), run.state
    if isinstance(interruption, Unamended):
        interruption = Asked(revision_question())
        run.remarks.append(sentences.NOTHING_DONE_YET)
    assert isinstance(interruption, Asked)
    if run.confirmed and work.transaction:
        raise RuntimeError("it asks a question after its confirmed action. Ask first, and act last.")
    work.discard()
    detail, run.ticket = interruption.detail, None
    reply = replace(put(detail, _joined(run.remarks)), hint=run.hint, used_focus=run.used_focus)
    return reply, waiting(run.state, replace(run.task, asking=detail, at=run.now))


def _finished(run: Run, work: Work, result: Result) -> Performed:
    if not isinstance(result, str | Response | None):
        raise TypeError(f"it returned {type(result).__name__}, not text, a Response or None")
    response = result if isinstance(result, Response) else Response(run.written if result is None else result)
    changed = bool(run.confirmed or (work.transaction and not run.ticket))
    if run.confirmed:
        from threadline.engine.storage.ledger import record_action

        if not record_action(run.store.database(), run.task.key, response.text, run.now):
            work.discard()
            return _done_before(run) or (Reply(sentences.ALREADY_DONE), run.state)
    work.commit()
    state = _closed(run, changed)
    if result is None and not run.remarks:
        return None, state
    buttons = tuple(Button(button, button) if isinstance(button, str) else button for button in response.buttons)
    reply = Reply(_joined([*run.remarks, response.text]), buttons, used_focus=run.used_focus)
    return (replace(reply, action="handoff"), replace(state, tasks=())) if run.ticket else (reply, state)


def _closed(run: Run, changed: bool) -> HandlerState:
    # The details of an action are spent: the next payment is not of the same amount.
    spent = {f"{run.pack.name}/{d.name}" for d in run.task.details.values() if changed and not d.remember}
    remembered = {name: kept for name, kept in run.state.remembered.items() if name not in spent}
    correctable = any(detail.value and detail.key == detail.name for detail in run.task.details.values())
    finished = (
        replace(run.task, asking=None, changed=changed, said=run.task.said if run.ticket else ())
        if correctable
        else None
    )
    return replace(run.state, finished=finished, remembered=remembered)


def _settled(run: Run) -> Performed | None:
    return _done_before(run) if run.task.asking and run.task.asking.kind in (CONFIRMATION, REVISION) else None


def _done_before(run: Run) -> Performed | None:
    from threadline.engine.storage.ledger import reply_to

    said = reply_to(run.store.database(), run.task.key)
    return None if said is None else (Reply(_joined([sentences.ALREADY_DONE, said])), _closed(run, changed=True))


def _failed(state: HandlerState, task: Task, confirmed: Detail | None, apology: str = "") -> Performed:
    """Whatever was asked is asked again, so that nothing typed before it is lost."""
    just_signed_in = task.asking and task.asking.kind in (ACCOUNT_NUMBER, PIN) and task.pack in state.accounts
    if task.asking is None or task.asking.optional or just_signed_in:
        return Reply(apology or sentences.FAILED), state
    asking = task.asking
    details = {key: d for key, d in task.details.items() if key != asking.key and d.kind != CONFIRMATION}
    remark = sentences.UNSETTLED if confirmed or asking.kind == CONFIRMATION else sentences.WENT_WRONG
    return put(asking, apology or remark), waiting(state, replace(task, details=details))


def _joined(texts: list[str]) -> str:
    return ("\n" if any("\n" in text for text in texts[:-1]) else " ").join(filter(None, texts))
