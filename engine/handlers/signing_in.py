"""Sign a user in: ask for the number and the PIN, limit the attempts, and keep neither."""

import re
import secrets
from dataclasses import replace

from threadline.engine.handlers.call import Call
from threadline.engine.handlers.declaring import SignIn
from threadline.engine.handlers.run import Asked, Interruption, Run
from threadline.engine.handlers.sealing import seal, unseal
from threadline.engine.language.english import sentences
from threadline.engine.language.english.secrets import Message
from threadline.engine.outside.faults import OutsideError
from threadline.engine.storage.work import Work
from threadline.engine.types.kinds import ACCOUNT_NUMBER, PIN
from threadline.engine.types.tasks import Account, Detail

FAILURES_A_REQUEST = 3
LONGEST_NUMBER = 64
SHORT_PIN = re.compile(r"\d{4,6}")
_REHEARSAL_KEY = secrets.token_bytes(32)  # A rehearsal leaves no key in the database.


class Refused(Interruption):
    """The request ends without a sign-in."""

    def __init__(self, reply: str) -> None:
        self.reply = reply


def sign_in(run: Run, method: SignIn, work: Work) -> None:
    """Returns only once the user is signed in."""
    from threadline.engine.storage.ledger import LOCK_SECONDS

    given, run.message = run.message, Message(run.message.text)
    number, pin = _credentials(run, method, given)
    if not number:
        run.say(sentences.SIGN_IN_FIRST)
        run.hint = method.hint(Call(run))
        raise Asked(Detail(ACCOUNT_NUMBER, ACCOUNT_NUMBER, sentences.WHAT_IS_YOUR.format(name=method.number)))
    if not pin:
        run.task = replace(run.task, sealed=seal(_key(run), number))
        raise Asked(Detail(PIN, PIN, sentences.WHAT_IS_YOUR.format(name=method.pin)))
    run.task = replace(run.task, sealed=seal(_key(run), number), failures=run.task.failures + 1)
    account, remaining = _check(run, method, work, number, re.sub(r"(?<=\d)[ -](?=\d)", "", pin))
    if account:
        run.task = replace(run.task, sealed="")
        run.state = replace(run.state, accounts=run.state.accounts | {run.pack.name: account})
        run.remarks.append(sentences.SIGNED_IN)
        return
    wrong = sentences.NO_MATCH.format(number=method.number, pin=method.pin) if remaining >= 0 else ""
    if remaining <= 0:
        wait = sentences.LOCKED.format(minutes=LOCK_SECONDS // 60)
        raise Refused(f"{wrong} {wait}".strip())
    if run.task.failures >= FAILURES_A_REQUEST:
        raise Refused(f"{wrong} {sentences.CHECK_THEM}")
    run.remarks.append(wrong)
    raise Asked(Detail(ACCOUNT_NUMBER, ACCOUNT_NUMBER, sentences.WHAT_IS_YOUR.format(name=method.number)))


def _credentials(run: Run, method: SignIn, given: Message) -> tuple[str, str]:
    """The number and the PIN, as far as they are known. After a mismatch, people often send only the PIN again."""
    number = re.sub(r"[^0-9A-Za-z]", "", given.number).upper()[:LONGEST_NUMBER]
    earlier = unseal(_key(run), run.task.sealed) if run.task.sealed else ""
    is_pin = SHORT_PIN.fullmatch(number) and not (method.pattern and method.pattern.fullmatch(number))
    if is_pin and run.task.failures and not given.pin and len(earlier) > len(number) + 1:
        return earlier, number
    asked_again = run.task.asking and run.task.asking.kind == ACCOUNT_NUMBER and not given.pin
    return number or ("" if asked_again else earlier), given.pin


def _check(run: Run, method: SignIn, work: Work, number: str, pin: str) -> tuple[Account | None, int]:
    """The account, and the attempts that remain. A number that is nobody's is counted and locked like any other."""
    from threadline.engine.storage import ledger

    database, name = run.store.database(), f"{run.pack.name}/{method.canonical(Call(run), number)}"
    remaining = ledger.count_attempt(database, name, run.now)
    work.commit()
    if remaining < 0:
        return None, remaining
    try:
        account = method.function(Call(run), number, pin)
    except Exception as error:
        work.discard()
        ledger.forgive(database, name, everything=False)
        work.commit()
        if isinstance(error, OutsideError):
            raise
        # Its message may quote the number or the PIN, as a URL in an HTTP error does.
        quiet = RuntimeError(f"the check of the PIN raised {type(error).__name__}")
        raise quiet.with_traceback(error.__traceback__) from None
    if account:
        ledger.forgive(database, name, everything=True)
    work.commit()
    return account, remaining


def _key(run: Run) -> bytes:
    from threadline.engine.storage.ledger import sealing_key

    return _REHEARSAL_KEY if run.store.rehearsal else sealing_key(run.store.database())
