"""The loop that tunes the reader on exercises."""

import logging
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from threadline.engine.classifiers.reader_input import Pair
from threadline.training.reader.model import Tuned

log = logging.getLogger("threadline.progress")

BATCH = 8  # exercises in a step
AT_ONCE = 2  # exercises in one pass: more would not fit the processor's cache
WARM_UP = 60  # steps
REPORT_EVERY = 100


class Exercise(NamedTuple):
    """One message, against a few candidates. None of them may be right."""

    pairs: list[Pair]
    right: list[bool]


def loss_of(logits: Tensor, right: Tensor) -> Tensor:
    """Each pair is judged by itself, and they also compete with each other and with "none", whose logit is 0."""
    options = torch.cat([logits, torch.zeros(1)])
    accepted = torch.cat([right, ~right.any()[None]])
    choice = options.logsumexp(0) - options[accepted].logsumexp(0)
    return choice + functional.binary_cross_entropy_with_logits(logits, right.float())


def tune(model: Tuned, exercises: Sequence[Exercise], rate: float, save: Callable[[], None]) -> None:
    """One pass, with the learning rate falling to nothing."""
    order = random.Random(0).sample(list(exercises), len(exercises))
    steps = len(order) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), rate, weight_decay=0, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda i: min((i + 1) / WARM_UP, 1) * (1 - i / steps))
    total = 0.0
    for step in range(steps):
        for first in range(step * BATCH, (step + 1) * BATCH, AT_ONCE):
            total += _learn(model, order[first : first + AT_ONCE])
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if (step + 1) % REPORT_EVERY == 0:
            log.info("Step %d of %d: loss %.3f", step + 1, steps, total / REPORT_EVERY)
            total = 0.0
            save()
    save()


def _learn(model: Tuned, exercises: Sequence[Exercise]) -> float:
    logits = model([pair for exercise in exercises for pair in exercise.pairs])
    parts = zip(logits.split([len(exercise.pairs) for exercise in exercises]), exercises, strict=True)
    loss = torch.stack([loss_of(part, torch.tensor(exercise.right)) for part, exercise in parts]).sum() / BATCH
    loss.backward()
    return loss.item()
