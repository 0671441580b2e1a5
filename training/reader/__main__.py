"""Tune the reader on the reply lessons: `python -m threadline.training.reader`. It needs the `tuning` extra."""

import argparse
import logging
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from threadline.engine.classifiers.reader_input import PairWriter
from threadline.engine.language.resources import READER, READER_VOCABULARY, fetched
from threadline.knowledge.loader import join, read_packs
from threadline.training.cache import build_agent
from threadline.training.networks import READER_CHANGES
from threadline.training.reader.exercises import Examiner
from threadline.training.reader.model import Tuned
from threadline.training.reader.tune import Exercise, tune
from threadline.training.replies.lessons import read_lessons

CALM = 0.4  # The public model's logits are far too sure for this job, and are scaled down to begin with.


def exercises(seed: int) -> Iterator[Exercise]:
    """One for each message of the lessons that are not held out. Another seed picks other wrong answers."""
    writer, offers = PairWriter(fetched(READER_VOCABULARY)), build_agent(join(read_packs([]))).conversation.offers
    examiners: dict[int, Examiner] = {}
    for lesson in read_lessons():
        if lesson.held_out:
            continue
        if id(lesson.knowledge) not in examiners:
            examiners[id(lesson.knowledge)] = Examiner(lesson.knowledge, offers, seed)
        for posed in examiners[id(lesson.knowledge)].pose(lesson.dialogues):
            yield Exercise([writer.write(posed.asked, offered) for offered in posed.offered], posed.right)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--resume", type=Path, help="go on from these changes, and not from the public model")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rate", type=float, default=1e-3)
    parser.add_argument("--out", type=Path, default=READER_CHANGES)
    arguments = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")

    public = load_file(fetched(READER))
    model = Tuned(public | {"classifier.weight": CALM * public["classifier.weight"]})
    if arguments.resume:
        model.resume(dict(np.load(arguments.resume)))
    tune(model, list(exercises(arguments.seed)), arguments.rate, lambda: model.save(arguments.out))


main()
