"""Turn a reply that staff typed in a live chat into an answer."""

from functools import partial

import sqlalchemy as sa
from starlette.responses import Response

from threadline.engine.channels.console.visit import PageError, Visit
from threadline.engine.errors import ThreadlineError
from threadline.engine.language.english.phrases import is_question
from threadline.engine.language.english.words import clean, keywords
from threadline.engine.live import log
from threadline.engine.storage import outcomes
from threadline.engine.storage.database import Database
from threadline.engine.storage.tables import SESSIONS, turns
from threadline.training.console.inbox import decisions
from threadline.training.console.inbox.privacy import DoubtError, check_impersonal
from threadline.training.console.inbox.saving import UNDO, answer_typed, check_wordings, owner, publish
from threadline.training.console.publishing.choosing import chosen_pack
from threadline.training.review.exchanges import CONTINUING
from threadline.training.review.personal import impersonal

MESSAGES_SHOWN = 5
MOST_QUESTIONS = 20
FEWEST_KEYWORDS = 2  # "Hello" and "yes please" are not what a reply answers.


def show(visit: Visit) -> Response:
    reply = _reply(visit)
    said = _said_before(visit.database, reply)
    question = next((text for text in reversed(said) if _asks(text)), "")
    return _form(visit, reply, impersonal(question), reply.text)


def save(visit: Visit) -> Response:
    reply = _reply(visit)
    questions = [clean(line) for line in visit.text("questions").splitlines() if line.strip()]
    try:
        if len(questions) > MOST_QUESTIONS:
            raise ThreadlineError(f"Give at most {MOST_QUESTIONS} ways of asking.")
        check_wordings(questions or [""])
        own, text = owner(visit), answer_typed(visit)
        check_impersonal(visit.service.bot.agent.knowledge, questions, text, bool(visit.text("vouched")))
        edit = partial(decisions.write_answer, own, text, [decisions.Lesson(question) for question in questions])
        publish(visit, own, "Made an answer of a reply in a live chat", edit, questions[0])
    except ThreadlineError as error:
        return _form(visit, reply, visit.text("questions"), visit.text("answer"), error)
    return visit.redirect("inbox", f"Your bot will give that answer from now on. {UNDO}")


def _form(
    visit: Visit, reply: log.LiveMessage, questions: str, answer: str, error: ThreadlineError | None = None
) -> Response:
    return visit.page(
        "inbox/from-chat.html",
        status=400 if error else 200,
        problem=str(error or ""),
        own=chosen_pack(visit),
        reply=reply,
        said=_said_before(visit.database, reply),
        questions=questions,
        answer=answer,
        doubted=isinstance(error, DoubtError) or bool(visit.text("vouched")),
    )


def _reply(visit: Visit) -> log.LiveMessage:
    found = log.message(visit.database, visit.number("message"))
    if not found or found.author != "staff":
        raise PageError(404, "There is no such reply from staff. Its conversation may have been erased, or expired.")
    return found


def _said_before(database: Database, reply: log.LiveMessage) -> list[str]:
    """The visitor's last messages, in order. Of those to the bot, only the questions count."""
    asked = sa.select(turns.c.at, turns.c.text).where(turns.c.key == reply.session, turns.c.at <= reply.at)
    asked = asked.where(turns.c.outcome.in_(outcomes.QUESTIONS), turns.c.basis.not_in(CONTINUING))
    with database.read(SESSIONS) as connection:
        said = [
            (row.at, row.text) for row in connection.execute(asked.order_by(turns.c.at.desc()).limit(MESSAGES_SHOWN))
        ]
    live = log.messages_of(database, reply.session)
    said += [(one.at, one.text) for one in live if one.author == "visitor" and one.id < reply.id]
    return [text for _, text in sorted(said)[-MESSAGES_SHOWN:]]


def _asks(text: str) -> bool:
    bare = impersonal(text)
    return len(keywords(bare)) >= FEWEST_KEYWORDS or (bool(keywords(bare)) and is_question(bare))
