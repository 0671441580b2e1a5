"""What `threadline staff` does and prints."""

import sys
from getpass import getpass

from threadline.engine.errors import ThreadlineError
from threadline.engine.staff import changes, members, sign_ins
from threadline.engine.storage.database import Database

WHO = "the command line"


def read_password(from_stdin: bool) -> str:
    if from_stdin:
        return sys.stdin.readline(members.LONGEST_PASSWORD + 3).rstrip("\r\n")
    if not sys.stdin.isatty():
        raise ThreadlineError(
            "There is no terminal at which to ask for the password. Pipe it in with --password-stdin."
        )
    password = getpass("Password: ")
    if getpass("The same again: ") != password:
        raise ThreadlineError("The two passwords differ. Nothing was changed.")
    return password


def add(database: Database, name: str, role: str, password: str | None, shown: str) -> str:
    member = members.add(database, name, role, password, shown)
    changes.record(database, WHO, f"Added the account {member.name}, as {member.role}")
    return f"Added {member.name} as {member.role}. They sign in at /console, where 'threadline serve' runs."


def listed(database: Database) -> str:
    lines = [f"{member.role:<7} {member.name} ({member.shown})" for member in members.listed(database)]
    return "\n".join(lines) or "There are no accounts. 'threadline staff add NAME --role admin' makes the first."


def set_password(database: Database, name: str, password: str) -> str:
    members.set_password(database, name, password)
    sign_ins.forgive(database, name)
    changes.record(database, WHO, f"Set the password of {members.folded(name)}")
    return f"Set the password of {members.folded(name)}, and signed them out everywhere."


def remove(database: Database, name: str) -> str:
    members.remove(database, name)
    changes.record(database, WHO, f"Removed the account {members.folded(name)}")
    return f"Removed {members.folded(name)}."
