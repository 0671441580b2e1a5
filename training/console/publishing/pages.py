"""The draft and its publishing. Importing a module adds its routes, and the menu has them in this order."""

from threadline.training.console.publishing import chat, history, importing, review, starting, upkeep
from threadline.training.console.publishing.section import section

__all__ = ["chat", "history", "importing", "review", "section", "starting", "upkeep"]
