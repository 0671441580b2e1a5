"""Put a bound on the time that an author's code may take to load."""

import ctypes
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from pathlib import Path
from typing import TypeVar

from threadline.engine.errors import FileError, ThreadlineError

T = TypeVar("T")

THREAD = "threadline-loading"
MOST_STUCK = 50  # threads, which wait for something that Python cannot interrupt


def within(seconds: float, load: Callable[[], T], folders: Sequence[Path]) -> T:
    """What `load` returns, or an error at the line in these folders where it stood when the time ran out."""
    if sum(thread.name == THREAD for thread in threading.enumerate()) >= MOST_STUCK:
        raise ThreadlineError(f"The handlers have failed to finish loading {MOST_STUCK} times. Mend them, and restart.")
    result: Future[T] = Future()

    def run() -> None:
        try:
            result.set_result(load())
        except BaseException as error:
            result.set_exception(error)

    thread = threading.Thread(target=run, name=THREAD, daemon=True)
    thread.start()
    if wait([result], seconds).done or not (frame := sys._current_frames().get(thread.ident or 0)):
        return result.result()
    stack = traceback.extract_stack(frame)
    # An endless loop ends here, rather than take a core for good. A call that is waiting ends when it returns.
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit))
    own = [step for step in stack if any(map(Path(step.filename).is_relative_to, folders))]
    problem = f"the handlers did not finish loading in {seconds:.0f} s. Move what waits into a handler."
    raise FileError(own[-1].filename, problem, own[-1].lineno) if own else ThreadlineError(problem.capitalize())
