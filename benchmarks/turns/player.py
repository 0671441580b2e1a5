"""Run under either checkout: take a dialogue from each line of input, and answer with what each of its turns cost."""

import json
import sys
import tempfile
import time
from contextlib import suppress

from threadpoolctl import threadpool_limits

import threadline

readings: list[None] = []


def count_readings() -> None:
    with suppress(ImportError):  # The first release has no reader.
        from threadline.engine.classifiers.reader import Reader
        from threadline.engine.classifiers.reader_input import Asked, Offered

        judge = Reader.judge

        def counted(self: Reader, asked: Asked, offered: Offered) -> float:
            readings.append(None)
            return judge(self, asked, offered)

        Reader.judge = counted  # type: ignore[method-assign]


def play(bot: threadline.Bot, texts: list[str]) -> list[tuple[float, float, int]]:
    session, costs = bot.session(), []
    for text in texts:
        readings.clear()
        clock, processor = time.perf_counter(), time.process_time()
        session.say(text)
        costs.append((time.perf_counter() - clock, time.process_time() - processor, len(readings)))
    return costs


def main() -> None:
    count_readings()
    with tempfile.TemporaryDirectory() as scratch:
        bot = threadline.load(store=f"sqlite:///{scratch}/store.db")
        threadpool_limits(1)  # As both servers do. The first release is slower without it.
        for line in sys.stdin:
            print(json.dumps(play(bot, json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
