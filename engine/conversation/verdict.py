"""The router's verdict on the subject of a message: one destination, a few to ask about, or none."""

from collections.abc import Collection
from dataclasses import dataclass

from threadline.engine.classifiers.router import OUT_OF_SCOPE, VAGUE
from threadline.engine.types.knowledge import EMERGENCY
from threadline.engine.types.turn import Action

ANSWER_FROM = 0.5
CLEAR_LEAD_FROM = 0.38  # enough where no rival comes close
CLEAR_LEAD = 2.5
EMERGENCY_FROM = 0.3  # A needless emergency number costs little, and a missed one much.
CHOICES_FROM = 0.25  # for the choices together, where another subject is at all likely
OUTSIDE_FROM = 0.03
BENEFIT_OF_THE_DOUBT = 1.3  # Asking costs the user less than a wrong refusal.
THIRD_CHOICE_FROM = 0.04
MOST_CHOICES = 3


@dataclass(frozen=True)
class Verdict:
    action: Action
    destination: str
    confidence: float
    choices: tuple[str, ...] = ()
    vague: bool = False


def judge(ranking: dict[str, float], small_talk: Collection[str] = ()) -> Verdict:
    """`ranking` has the best first."""
    (best, probability), *rest = ranking.items()
    outside, vague = ranking.get(OUT_OF_SCOPE, 0.0), ranking.get(VAGUE, 0.0)
    subjects = [label for label in ranking if label not in (OUT_OF_SCOPE, VAGUE, EMERGENCY) and label not in small_talk]
    if ranking.get(EMERGENCY, 0.0) >= EMERGENCY_FROM:
        return Verdict("answer", EMERGENCY, ranking[EMERGENCY])
    if best == VAGUE and subjects:
        return Verdict("clarify", subjects[0], ranking[subjects[0]], tuple(subjects[:MOST_CHOICES]), vague=True)
    leads = probability >= CLEAR_LEAD_FROM and (
        best in small_talk or not rest or probability >= CLEAR_LEAD * rest[0][1]
    )
    if best not in (OUT_OF_SCOPE, VAGUE) and (probability >= ANSWER_FROM or leads):
        return Verdict("answer", best, probability)
    choices = (*subjects[:2], *(label for label in subjects[2:MOST_CHOICES] if ranking[label] >= THIRD_CHOICE_FROM))
    offered = sum(map(ranking.__getitem__, choices)) + vague
    if not choices or offered * BENEFIT_OF_THE_DOUBT < outside or (offered < CHOICES_FROM and outside >= OUTSIDE_FROM):
        return Verdict("decline", OUT_OF_SCOPE, min(outside + vague, 1.0))
    return Verdict("clarify", choices[0], ranking[choices[0]], choices)
