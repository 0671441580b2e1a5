"""Time and memory at a usual size and at ten times it: python -m benchmarks.growth [--soak TURNS]."""

import argparse
import json
import random
import statistics
import time
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import count, islice

import psutil

import threadline
from benchmarks.workbench import fresh_home, hardware, run, write_pack
from threadline.engine.language.analysis import english
from threadline.training.conversation_model import lesson_dialogues

Measured = dict[str, float]
SAMPLE_TURNS = 300
STRETCH = 200  # turns


def messages(seed: int = 0) -> Iterator[str]:
    """The lessons' turns without end. One in four gains a word that nobody has typed before."""
    chance, texts = random.Random(seed), [turn.text for dialogue in lesson_dialogues() for turn in dialogue.user_turns]
    for i in count(chance.randrange(len(texts))):
        yield texts[i % len(texts)] + (" " + "".join(chance.choices("abcdeilmnoprstu", k=7)) if i % 4 == 0 else "")


def median_ms(say: Callable[[str], object], texts: Iterator[str], turns: int = SAMPLE_TURNS) -> float:
    def timed(text: str) -> float:
        started = time.perf_counter()
        say(text)
        return 1000 * (time.perf_counter() - started)

    return statistics.median(map(timed, islice(texts, turns)))


def megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


def pack_of(destinations: int, examples: int) -> Measured:
    with fresh_home() as home:
        texts = (f"{text} {i}" for i, text in enumerate(islice(messages(), examples)))
        pack = write_pack(
            home / "pack", ((text, f"topic_{i * destinations // examples}") for i, text in enumerate(texts))
        )
        seconds, peak = run("train", pack)
        turn = median_ms(threadline.load(pack).session().say, messages(1))
        return {"training, s": seconds, "peak in training, MB": peak, "turn, ms": turn}


def session_of(turns: int) -> Measured:
    with fresh_home():
        session, texts = threadline.load("library").session("long"), messages()
        median_ms(session.say, texts, turns)
        return {"turn, ms": median_ms(session.say, messages(1))}


def store_of(sessions: int) -> Measured:
    with fresh_home() as home:
        bot = threadline.load("library")
        for i in range(sessions):
            bot.session(f"visitor-{i}").say("hello")
        turn = median_ms(bot.session("visitor-1").say, messages(1))
        return {"turn, ms": turn, "database, MB": sum(path.stat().st_size for path in home.glob("data/*.db")) / 1e6}


def log_of(turns: int) -> Measured:
    with fresh_home() as home:
        texts, log = messages(), home / "log.jsonl"
        dialogues = (
            {"turns": [{"role": "user", "text": text} for text in islice(texts, 5)]} for _ in range(turns // 5)
        )
        log.write_text("".join(json.dumps(dialogue) + "\n" for dialogue in dialogues))
        run("train", "library")
        return dict(zip(("replay, s", "peak, MB"), run("replay", log, "--pack", "library"), strict=True))


CASES: dict[str, tuple[int, Callable[[int], Measured]]] = {
    "destinations, 3 examples each": (100, lambda size: pack_of(size, 3 * size)),
    "examples, 50 destinations": (1500, lambda size: pack_of(50, size)),
    "turns in a session": (500, session_of),
    "stored sessions": (500, store_of),
    "turns in a log": (500, log_of),
}


def growth() -> None:
    print("| what grows | measure | usual | ten times | ratio |\n|---|---|---|---|---|")
    for name, (size, measure) in CASES.items():
        usual, large = measure(size), measure(10 * size)
        for key in usual:
            figures = f"{usual[key]:.3g} | {large[key]:.3g} | {large[key] / usual[key]:.1f}"
            print(f"| {name}, from {size:,} | {key} | {figures} |", flush=True)


def soak(turns: int) -> None:
    """Stored sessions of 50 turns each. The encoder is timed in between, to show the machine's own drift."""
    with fresh_home():
        bot, texts, numbers = threadline.load(), messages(), count()
        session, yardstick = lru_cache(1)(bot.session), list(islice(messages(1), 10))

        def stretch() -> tuple[float, float]:
            turn = median_ms(lambda text: session(f"soak-{next(numbers) // 50}").say(text), texts, STRETCH)
            return turn, turn / median_ms(english().encoder.read, iter(yardstick), 10)

        print("| turns | median turn, ms | in calls of the encoder | resident memory, MB |\n|---|---|---|---|")
        for part in range(1, 6):
            turn, calls = map(statistics.median, zip(*(stretch() for _ in range(turns // 5 // STRETCH)), strict=True))
            print(f"| {part * turns // 5:,} | {turn:.1f} | {calls:.2f} | {megabytes():.0f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--soak", type=int, metavar="TURNS", help="run the soak instead")
    turns = parser.parse_args().soak
    print(hardware(), end="\n\n")
    soak(turns) if turns else growth()
