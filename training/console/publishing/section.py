"""The section, which several modules add their routes to."""

from pathlib import Path

from threadline.engine.channels.console.section import Section

section = Section(Path(__file__).parent)
