"""What a customer will say in one task, apart from answering the bot's questions."""

import random
from dataclasses import dataclass
from pathlib import Path

from ruamel.yaml import YAML

from benchmarks.customer.goals import Goal

WORDINGS = tuple(sorted(Path(__file__).with_name("wordings").glob("*.yaml")))
# How a task goes, and how often.
COURSES = {"plain": 2, "vague": 2, "ruling out": 2, "correction": 5, "refusal": 2}
SIDE_QUESTIONS = (0, 0, 1, 1, 2)


@dataclass(frozen=True)
class Wordings:
    """Templates by task and by kind. Those under "any" serve every task."""

    templates: dict[str, dict[str, list[str]]]

    @classmethod
    def read(cls, path: Path) -> "Wordings":
        return cls(YAML(typ="safe").load(path))

    def say(self, kind: str, goal: Goal, chance: random.Random, mistaken: bool = False) -> str:
        """One of the kind, about what the customer wants or, if `mistaken`, about the other thing."""
        choices = [*self.templates[goal.task].get(kind, ()), *self.templates["any"].get(kind, ())]
        new, old = (goal.other, goal.wanted) if mistaken else (goal.wanted, goal.other)
        return chance.choice(choices).format(new=new.words, old=old.words)


@dataclass(frozen=True)
class Script:
    opening: str
    plain_opening: str  # if the first starts nothing
    interruptions: tuple[str, ...]  # said in place of answers, after which the goal has been stated
    refuses: bool


def write_script(goal: Goal, wordings: Wordings, chance: random.Random) -> Script:
    """A course for the task, with its wordings."""
    (course,) = chance.choices(list(COURSES), list(COURSES.values()))
    kind = {"vague": "vague request", "ruling out": "request ruling out"}.get(course, "request")
    opening = wordings.say(kind, goal, chance, mistaken=course == "correction")
    asides = [wordings.say("side question", goal, chance) for _ in range(chance.choice(SIDE_QUESTIONS))]
    if course == "correction":
        asides.insert(chance.randint(0, len(asides)), wordings.say("correction", goal, chance))
    elif course == "vague":
        asides.insert(0, wordings.say("detail", goal, chance))
    elif course == "refusal":
        asides.append(wordings.say("refusal", goal, chance))
    plain = wordings.say("request", goal, chance, mistaken=course == "correction")
    return Script(opening, plain, tuple(asides), course == "refusal")
