"""Run Python in a child process that has little memory and time, so that a limit which comes too late fails."""

import os
import resource
import subprocess
import sys

from tests.support import ONE_THREAD, ROOT, require


def capped(*arguments, megabytes=500, seconds=20):
    """`seconds` are the processor's, so a busy machine does not count against them."""
    require(sys.platform == "linux", "needs Linux's caps on a process")
    command = [sys.executable, *arguments]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, env=os.environ | ONE_THREAD, text=True, **pipes) as child:
        try:
            resource.prlimit(child.pid, resource.RLIMIT_DATA, (megabytes * 1_000_000,) * 2)
            resource.prlimit(child.pid, resource.RLIMIT_CPU, (seconds,) * 2)
            output = child.communicate(timeout=300)
        finally:
            child.kill()
    return subprocess.CompletedProcess(command, child.returncode, *output)


def refusal(*arguments):
    """What a command says as it fails."""
    done = capped(ROOT / "cli.py", *arguments)
    assert done.returncode == 1, done.stderr
    assert "Traceback" not in done.stderr
    return " ".join(done.stderr.split())
