import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}  # More would each take a core, and memory.


def require(condition, reason):
    """Skip where something outside the project is missing. In CI nothing may be."""
    if not condition:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def threadline(*arguments, stdin=b"", **environment):
    """Run a command as a user would, with bytes in and text out."""
    command = [sys.executable, ROOT / "cli.py", *arguments]
    done = subprocess.run(command, input=stdin, capture_output=True, env=os.environ | environment, check=False)
    return subprocess.CompletedProcess(command, done.returncode, done.stdout.decode(), done.stderr.decode())
