"""The build hook that installs the whole product beneath the one name `threadline`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PARTS = ("engine/**/*", "knowledge/**/*", "training/**/*", "cli.py", "server.py")
LEFT_OUT = ("training/reader/", "training/replies/", "training/lessons/replies/")  # They only make the shipped weights.
# A file, since an import hook would lose to any folder called threadline, such as the clone itself.
POINTER = '''"""An editable install: it puts the checkout's threadline.py in its own place."""

import importlib.util
import sys

spec = importlib.util.spec_from_file_location(__name__, {path!r})
sys.modules[__name__] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules[__name__])
'''


class OneName(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if version == "editable":
            self._scratch = TemporaryDirectory()
            pointer = Path(self._scratch.name, "threadline.py")
            pointer.write_text(POINTER.format(path=str(root / "threadline.py")), "utf-8")
            build_data["force_include"][str(pointer)] = "threadline.py"
            return
        build_data["force_include"][str(root / "threadline.py")] = "threadline/__init__.py"
        for path in (path for part in PARTS for path in root.glob(part) if path.is_file()):
            name = path.relative_to(root).as_posix()
            if not name.startswith(LEFT_OUT) and "__pycache__" not in name:
                build_data["force_include"][str(path)] = f"threadline/{name}"
