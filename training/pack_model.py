"""Train what a bot learns from its packs: the router, and the indexes of its answers."""

import logging

from threadline.engine.classifiers.linear import LinearModel
from threadline.engine.conversation.agent import PackModel
from threadline.engine.language.analysis import english
from threadline.engine.types.knowledge import Knowledge
from threadline.training.fitting.answer_index import fit_answer_index
from threadline.training.fitting.reply_index import fit_reply_index
from threadline.training.routing import begin_routing, fitting_threads
from threadline.training.vectors import Wordings

log = logging.getLogger("threadline.progress")


def fit_packs(knowledge: Knowledge, offers: LinearModel) -> PackModel:
    """The router's regression is matrix products, which run on other cores while this thread indexes the answers."""
    log.info("Learning %d destinations", len(knowledge.destinations))
    wordings = Wordings(knowledge.standardise, english())
    with fitting_threads() as threads:
        routing = begin_routing(knowledge, english(), wordings, threads)
        answers = fit_answer_index(knowledge, routing.labels, offers, wordings)
        replies = fit_reply_index(knowledge, routing.labels, answers)
        return PackModel(routing.finish(), answers, replies)
