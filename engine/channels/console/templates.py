"""The console's templates. Whatever they are given is escaped."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from threadline.engine.channels.console.section import Section

FRAME = Path(__file__).with_name("frame")


def environment(sections: Sequence[Section]) -> Environment:
    folders = [FRAME, *(section.folder for section in sections)]
    templates = Environment(
        loader=PrefixLoader({folder.name: FileSystemLoader(folder) for folder in folders}),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters.update(moment=moment, counted=counted)
    templates.globals.update(
        menu=[endpoint for section in sections for endpoint in section.endpoints if endpoint.menu],
        headers=[section.header for section in sections if section.header],
    )
    return templates


def moment(seconds: float) -> Markup:
    """A time, which console.js puts in the reader's own zone."""
    when = datetime.fromtimestamp(seconds, UTC)
    return Markup('<time datetime="{}">{}</time>').format(when.isoformat("T", "seconds"), f"{when:%d %b %Y, %H:%M} UTC")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"
