"""The process behind `Trainer`. It reads jobs from its parent, and does not outlive it."""

import gc
import json
import logging
import os
import pickle
import queue
import sys
import threading
from importlib import import_module

from threadline.engine import arrays
from threadline.engine.errors import ThreadlineError
from threadline.training.trainer import DONE, FAILED, PROGRESS

SWITCH_SECONDS = 0.0002  # A thread that multiplies matrices needs the interpreter back after each product.


def main() -> None:
    gc.set_threshold(100_000)  # Importing and fitting make many objects, and few circles.
    sys.setswitchinterval(SWITCH_SECONDS)
    logging.basicConfig(format=f"{PROGRESS}%(message)s")
    logging.getLogger("threadline.progress").setLevel(logging.INFO)
    jobs: queue.Queue[bytes] = queue.Queue()
    threading.Thread(target=_listen, args=[jobs], daemon=True).start()
    import_module("threadline.training.pack_model")  # The usual job, made ready while the parent reads the packs.
    while True:
        fit, path = pickle.loads(jobs.get())
        try:
            arrays.save(fit(), path)
        except (ThreadlineError, OSError) as error:
            print(f"\n{FAILED}{json.dumps(str(error))}", flush=True)
        else:
            print(f"\n{DONE}", flush=True)


def _listen(jobs: queue.Queue[bytes]) -> None:
    """Each job comes after its length. The pipe closes when the parent ends, however that happens."""
    with open(sys.stdin.fileno(), "rb", closefd=False) as parent:
        while length := parent.readline():
            jobs.put(parent.read(int(length)))
    os._exit(0)
