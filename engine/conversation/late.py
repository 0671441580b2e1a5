"""Take a turn for a message that was held up on its way, or written before the last reply could be read."""

from collections.abc import Callable
from dataclasses import replace

from threadline.engine.language.english import sentences
from threadline.engine.types.kinds import CONFIRMATION
from threadline.engine.types.state import State
from threadline.engine.types.turn import Turn

NOT_SEEN = "confirmation not seen"


def take_late_turn(respond: Callable[[State], tuple[Turn, State]], state: State) -> tuple[Turn, State]:
    """As any turn, but that a yes confirms nothing. A no still refuses, and a question is still answered."""
    awaited = state.handlers.awaited
    if not awaited or awaited.kind != CONFIRMATION:
        return respond(state)
    # A handler knows its confirmation by name. Consent under another name is none, so it asks again.
    turn, state = respond(_renamed(state, awaited.name, NOT_SEEN))
    if turn.basis == "steering" and state.handlers.awaited == awaited:
        turn = replace(turn, reply=f"{sentences.ASKING_AGAIN} {turn.reply}")
    return turn, _renamed(state, NOT_SEEN, awaited.name)


def _renamed(state: State, old: str, new: str) -> State:
    tasks = []
    for task in state.handlers.tasks:
        asking = replace(task.asking, name=new) if task.asking and task.asking.name == old else task.asking
        details = {key: detail for key, detail in task.details.items() if key != NOT_SEEN}
        tasks.append(replace(task, asking=asking, details=details))
    return state.with_handlers(replace(state.handlers, tasks=tuple(tasks)))
