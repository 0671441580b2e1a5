"""The draft and its publishing. Importing a module adds its routes, and the menu has them in this order."""

from threadline.training.console.publishing import chat, history, review, sources, starting, upkeep
from threadline.training.console.publishing.section import section

__all__ = ["chat", "history", "review", "section", "sources", "starting", "upkeep"]
