"""The engine's own few sentences: asking which was meant, and declining."""

from engine.conversation.agent import Agent
from engine.conversation.decide import Decision
from engine.types.knowledge import Button
from engine.types.turn import Reply

MISSES_BEFORE_A_PERSON = 3


def clarify(agent: Agent, decision: Decision, misses: int) -> Reply:
    buttons = tuple(Button(agent.title(choice), f"/{choice}") for choice in decision.choices)
    question = (
        "What is that about? Tell me the subject, or pick one:" if decision.vague else "Which of these do you mean?"
    )
    if len(buttons) == 1 and not decision.vague:
        question = "Is this what you mean?"
    lines = [question, *(f"{i}. {button.title}" for i, button in enumerate(buttons, 1))]
    if misses + 1 >= MISSES_BEFORE_A_PERSON:
        lines.append(f"Or a person can help. {agent.knowledge.contact}")
    return Reply("\n".join(lines), buttons)


def decline(agent: Agent, legible: bool) -> Reply:
    apology = "Sorry, I don't have an answer to that." if legible else "Sorry, I didn't understand that."
    offer = "Try other words, or ask to talk to a person."
    return Reply(f"{apology} I can help with {agent.knowledge.scope}. {offer}", (_person(agent),))


def offer_person(agent: Agent) -> Reply:
    apology = "Sorry, I'm not managing to help, and a person will do better."
    return Reply(f"{apology} {agent.knowledge.contact}", (_person(agent),))


def _person(agent: Agent) -> Button:
    return Button("Talk to a person", f"/{agent.human}")
