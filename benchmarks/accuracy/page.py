"""Fill the page's template. Each measured block stands under a comment with its name, so a later run can keep it."""

import os
import platform
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter

from benchmarks.accuracy.targets import MET, MISSED
from threadline.engine.errors import ThreadlineError

TEMPLATE = Path(__file__).with_name("template.md")
BLOCK = re.compile(r"^<!-- (\w+) -->\n\n(.+?)$(?=\n\n|\n?\Z)", re.MULTILINE | re.DOTALL)
UNMEASURED = ("warning", "met", "targets", "plot")  # the template's other fields


def blocks_of(page: str) -> dict[str, str]:
    """The measured blocks of a page that was written earlier."""
    return dict(BLOCK.findall(page))


def run_note(section: str) -> dict[str, str]:
    """The block that says when and where a section was measured."""
    machine = f"{platform.system()} {platform.machine()} with {os.cpu_count()} cores"
    return {f"{section}_run": f"Section `{section}`, measured on {datetime.now(UTC).date()} on {machine}."}


def page(blocks: Mapping[str, str], plot: str, sample: int | None) -> str:
    """Raises ThreadlineError where the template has a block that `blocks` lacks."""
    template = TEMPLATE.read_text(encoding="utf-8")
    names = [name for _, name, _, _ in Formatter().parse(template) if name and name not in UNMEASURED]
    if missing := [name for name in names if name not in blocks]:
        raise ThreadlineError(f"The page has no earlier figures for {', '.join(missing)}. Measure their sections too.")
    met, missed = (sum(blocks[name].count(f"| {verdict} ") for name in names) for verdict in (MET, MISSED))
    return template.format(
        **{name: f"<!-- {name} -->\n\n{blocks[name]}" for name in names},
        warning=f"**A trial on {sample} rows of each file: these figures mean nothing.**\n\n" if sample else "",
        met=met,
        targets=met + missed,
        plot=plot,
    )
