"""A turn's time beside another checkout's: python -m benchmarks.turns OTHER DIALOGUES...

Both play the same logs through both built-in packs, taking turns so that a busy machine slows them alike.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np

ROUNDS = 2
PLAYER = """
import json, sys, tempfile, time, threadline
with tempfile.TemporaryDirectory() as scratch:
    bot, seconds = threadline.load(store=f"sqlite:///{scratch}/store.db"), []
    for text in ("can I print here", "do you have dracula"):
        bot.session().say(text)
    for line in (line for path in sys.argv[1:] for line in open(path, encoding="utf-8")):
        session = bot.session()
        for turn in json.loads(line)["turns"]:
            started = time.perf_counter()
            session.say(turn["text"])
            seconds.append(time.perf_counter() - started)
print(json.dumps(seconds))
"""


def play(checkout: Path, logs: list[Path]) -> list[float]:
    """The seconds of each turn."""
    command = [sys.executable, "-P", "-c", PLAYER, *map(str, logs)]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(checkout)}, stdout=subprocess.PIPE, check=True)
    return list(json.loads(done.stdout))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("logs", type=Path, nargs="+", help="dialogue logs that hold only the users' turns")
    arguments = parser.parse_args()
    checkouts = (arguments.other.resolve(), Path(__file__).parent.parent)
    rounds = [[play(checkout, arguments.logs) for checkout in checkouts] for _ in range(ROUNDS)]
    theirs, ours = np.percentile(np.min(rounds, axis=0), [50, 95], axis=1).T * 1000
    for name, before, now in zip(("median", "95th percentile"), theirs, ours, strict=True):
        print(f"{name}: {now:.1f} ms against {before:.1f} ms, a ratio of {now / before:.1f}")


if __name__ == "__main__":
    main()
