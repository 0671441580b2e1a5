"""What the comments in a facts.yaml say of its facts."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from threadline.engine.files import read_text
from threadline.knowledge.new import SAMPLE_MARK
from threadline.knowledge.yaml_files import LIMIT_MB

KEY = re.compile(r"""["']?(\w+)["']?[ \t]*:(?:[ \t]+(?:"(?:[^"\\]|\\.)*"|'[^']*'))?(?:.*?[ \t](#.*))?""")
COMMENTED_OUT = re.compile(r"[a-z_][a-z\d_]*:(\s|$)")
LONGEST_HEADING = 50


@dataclass(frozen=True)
class Remarks:
    group: str = ""  # the heading that it stands under
    note: str = ""
    sample: str = ""
    note_lines: range = range(0)  # those above it that are about it alone


def remarks_in(path: Path) -> dict[str, Remarks]:
    return _remarks(read_text(path, LIMIT_MB)) if path.exists() else {}


@lru_cache(16)
def _remarks(text: str) -> dict[str, Remarks]:
    found, group, above = {}, "", list[str]()
    lines = text.split("\n")
    for number, line in enumerate(line.rstrip() for line in lines):
        if line.startswith("#") and not COMMENTED_OUT.match(line.lstrip("# ")):
            above.append(line.strip("#=- "))
            continue
        said, first = " ".join(filter(None, above)), number - len(above)
        stands_apart = first == 0 or not lines[first - 1].strip()
        if first == 0 and "fact" in said.lower() and not _is_heading(said):
            said = ""  # It introduces the file.
        elif stands_apart and _is_heading(said):
            group, said = said, ""
        if key := KEY.match(line):
            beside = key[2] or ""
            sample = beside.removeprefix(SAMPLE_MARK).strip('"') if beside.startswith(SAMPLE_MARK) else ""
            note = " ".join(filter(None, (said, "" if sample else beside.lstrip("# "))))
            found[key[1]] = Remarks(group, note, sample, range(first if said else number, number))
        above = []
    return found


def _is_heading(said: str) -> bool:
    return 0 < len(said) <= LONGEST_HEADING and not said.endswith((".", ":", "?", "!"))
