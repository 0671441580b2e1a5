"""The same lessons on other shapes of pack, so that the weights suit what any author writes."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from threadline.engine.types.knowledge import ANY, Answer, Destination, Knowledge
from threadline.knowledge.loader import join, read_packs
from threadline.knowledge.pack import COMMON, DEFAULT_PACKS
from threadline.training.replies.lessons import LEFT_OUT_REGIME, Lesson, Message, Wanted

Moves = dict[tuple[str, int], tuple[str, int]]  # an answer's destination and position, before and after
Regime = Callable[[Knowledge], tuple[Knowledge, Moves]]

SMALL_FAQ_EVERY = 6  # organisations
SMALL_FAQ_ENTRIES = (3, 12)
COLD_START_EVERY = 14
LEFT_OUT, LEFT_OUT_FOR_HANDLERS = 0.06, 0.2  # of a pack's examples
STRAYS = 0.08  # of the dialogues on what a small FAQ lacks, which are kept


def _own(knowledge: Knowledge) -> list[Destination]:
    return [destination for destination in knowledge.destinations.values() if destination.pack != COMMON]


def _rebuilt(knowledge: Knowledge, destinations: list[Destination]) -> Knowledge:
    common = [destination for destination in knowledge.destinations.values() if destination.pack == COMMON]
    return replace(knowledge, destinations={d.id: d for d in (*destinations, *common)}, out_of_scope=())


def _unmoved(destinations: list[Destination]) -> Moves:
    return {(d.id, i): (d.id, i) for d in destinations for i in range(len(d.answers))}


def as_written(knowledge: Knowledge) -> tuple[Knowledge, Moves]:
    return knowledge, _unmoved(_own(knowledge))


def both_packs(knowledge: Knowledge) -> tuple[Knowledge, Moves]:
    return join(read_packs([])), _unmoved(_own(knowledge))


def few_examples(knowledge: Knowledge) -> tuple[Knowledge, Moves]:
    """Typed answers under a few examples of their subject. Most answers have no question of their own."""
    chance, thinned = random.Random(0), []
    for destination in _own(knowledge):
        examples = (*destination.examples[:2], *chance.sample(destination.all_examples, chance.randint(1, 6)))
        answers = (
            replace(answer, examples=answer.examples[: chance.choice((0, 0, 0, 1, 3))], follow_ups=())
            for answer in destination.answers
        )
        thinned.append(replace(destination, examples=examples, answers=tuple(answers)))
    return _rebuilt(knowledge, thinned), _unmoved(thinned)


def intents(knowledge: Knowledge) -> tuple[Knowledge, Moves]:
    """As Rasa and Dialogflow have it: one reply for each group of examples, and often one that says nothing."""
    chance, made, moves = random.Random(0), [], {}
    for destination in _own(knowledge):
        for i, answer in enumerate(destination.answers):
            examples = (*answer.examples, *(() if i else destination.examples))[: chance.randint(2, 15)]
            text = "Sorry, I can't do that yet." if answer.handler else answer.text
            made.append(Destination(f"{destination.id}-{i}", destination.title, examples, (Answer(ANY, text),)))
            moves[destination.id, i] = made[-1].id, 0
    return _rebuilt(knowledge, made), moves


BUILT_IN_REGIMES: tuple[Regime, ...] = (as_written, few_examples, as_written, both_packs, as_written, intents)


def left_out(pack: str) -> Lesson:
    """A built-in pack without some of its examples, which are then asked: plain questions, and many for handlers."""
    knowledge, chance, thinned = join(read_packs([pack])), random.Random(0), []
    threads: list[list[Message]] = []

    def split(texts: tuple[str, ...], share: float) -> tuple[tuple[str, ...], list[str]]:
        asked = [text for text in texts[1:] if chance.random() < share]
        return tuple(text for text in texts if text not in asked), asked

    for destination in _own(knowledge):
        examples, general = split(destination.examples, LEFT_OUT)
        threads += [[Message(text, False, (Wanted(destination.id, 0, ""),), False)] for text in general]
        answers = []
        for i, answer in enumerate(destination.answers):
            share, wanted = LEFT_OUT_FOR_HANDLERS if answer.handler else LEFT_OUT, (Wanted(destination.id, i, ""),)
            (kept, asked), (follow_ups, following) = split(answer.examples, share), split(answer.follow_ups, share / 2)
            answers.append(replace(answer, examples=kept, follow_ups=follow_ups))
            opening = Message((*examples, destination.title)[0], False, (Wanted(destination.id, 0, ""),), False)
            threads += [[Message(text, False, wanted, False)] for text in asked]
            threads += [[opening, Message(text, True, wanted, False)] for text in following]
        thinned.append(replace(destination, examples=examples, answers=tuple(answers)))
    chance.shuffle(threads)
    dialogues = [[*first, *second] for first, second in zip(threads[::2], threads[1::2], strict=False)]
    return Lesson(pack, _rebuilt(knowledge, thinned), dialogues, built_in=True, regime=LEFT_OUT_REGIME)


def _with_cold_starts(lesson: Lesson) -> Lesson:
    """Some follow-ups again with nothing before them, where several answers look right and only one is."""
    leaning = [message for dialogue in lesson.dialogues for message in dialogue if message.leans]
    return replace(lesson, dialogues=[*lesson.dialogues, *([message] for message in leaning[::COLD_START_EVERY])])


def varied(lessons: Sequence[Lesson]) -> Iterator[Lesson]:
    """Each lesson on a built-in pack under one of the regimes, and some organisations again as a small FAQ."""
    made: dict[tuple[int, Regime], tuple[Knowledge, Moves]] = {}
    yield from map(left_out, DEFAULT_PACKS)
    for i, lesson in enumerate(map(_with_cold_starts, lessons)):
        if not lesson.built_in:
            yield lesson
            if i % SMALL_FAQ_EVERY == 0:
                yield _small_faq(lesson)
            continue
        for part, regime in enumerate(BUILT_IN_REGIMES):
            if (key := (id(lesson.knowledge), regime)) not in made:
                made[key] = regime(lesson.knowledge)
            dialogues = lesson.dialogues[part :: len(BUILT_IN_REGIMES)]
            yield _moved(replace(lesson, dialogues=dialogues, regime=regime.__name__), *made[key])


def _small_faq(lesson: Lesson) -> Lesson:
    chance = random.Random(lesson.name)
    kept = chance.sample(_own(lesson.knowledge), chance.randint(*SMALL_FAQ_ENTRIES))
    small = _moved(replace(lesson, regime="small_faq"), _rebuilt(lesson.knowledge, kept), _unmoved(kept))
    return replace(small, dialogues=[d for d in small.dialogues if d[0].wanted or chance.random() < STRAYS])


def _moved(lesson: Lesson, knowledge: Knowledge, moves: Moves) -> Lesson:
    def moved(message: Message) -> Message:
        kept = [wanted for wanted in message.wanted if wanted[:2] in moves]
        return message._replace(wanted=tuple(Wanted(*moves[wanted[:2]], wanted.sentence) for wanted in kept))

    return replace(lesson, knowledge=knowledge, dialogues=[list(map(moved, d)) for d in lesson.dialogues])
