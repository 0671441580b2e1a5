import logging
import os
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from tests.serving import eventually
from tests.support import ROOT
from threadline.engine import arrays
from threadline.engine.errors import ThreadlineError
from threadline.engine.language.spelling import Speller
from threadline.knowledge.pack import locate
from threadline.training.trainer import Trainer


def test_jobs_progress_and_errors_come_back(tmp_path, caplog):
    with Trainer() as trainer, caplog.at_level(logging.INFO):
        with pytest.raises(ThreadlineError, match="nowhere: there is no such pack"):
            trainer.train(partial(locate, "nowhere"), tmp_path / "none.npz")
        trainer.train(partial(logging.getLogger("threadline.progress").info, "Halfway"), tmp_path / "none.npz")
        trainer.train(partial(Speller, ["word"]), tmp_path / "speller.npz")
        process = trainer.start()
        with pytest.raises(ThreadlineError, match="ended early"):
            trainer.train(partial(os._exit, 9), tmp_path / "none.npz")
    assert "Halfway" in caplog.messages
    assert arrays.load(Speller, tmp_path / "speller.npz") == Speller(["word"])
    assert process.returncode == 9


def test_a_training_that_does_not_end_is_stopped(tmp_path):
    with Trainer(seconds=1) as trainer, pytest.raises(ThreadlineError, match="stopped after 1 s"):
        trainer.train(partial(time.sleep, 600), tmp_path / "none.npz")


def test_the_trainer_ends_with_a_parent_that_is_killed():
    program = (
        "from threadline.training.trainer import Trainer; t = Trainer(); print(t.start().pid, flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", program], cwd=ROOT, stdin=-1, stdout=-1) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        parent.kill()

    def has_ended():
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    eventually(has_ended)
