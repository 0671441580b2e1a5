import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def require(condition, reason):
    """Skip where something outside the project is missing. In CI nothing may be."""
    if not condition:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
