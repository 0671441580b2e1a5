"""The forms for answers, facts and hours. Each module adds its routes to the section, in the order of the menu."""

from threadline.training.console.content import answer_form, answer_lists, fact_pages, hour_pages
from threadline.training.console.content.shared import section

__all__ = ["answer_form", "answer_lists", "fact_pages", "hour_pages", "section"]
