"""The commands: arguments in, one call, output out. Each imports what it needs, so that none pays for the rest."""

import gc
import io
import json
import logging
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from threadline.engine.channels.terminal.text import harmless
from threadline.engine.channels.web.settings import Settings
from threadline.engine.errors import ThreadlineError

if TYPE_CHECKING:
    from threadline.engine.conversation.agent import Agent
    from threadline.engine.storage.database import Database
    from threadline.training.replay.run import NewSession, Rehearsal

app = typer.Typer(
    help="A question-answering chatbot that follows a conversation.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
catalogue = typer.Typer(help="Keep the library's catalogue.", no_args_is_help=True)
app.add_typer(catalogue, name="catalogue")

PACK_HELP = "library, telecom or a pack's folder. By default both built-in packs."
Packs = Annotated[list[str] | None, typer.Argument(metavar="[PACK]...", help=PACK_HELP, show_default=False)]
Store = Annotated[
    str | None, typer.Option(metavar="URL", envvar="THREADLINE_STORE", help="The database. By default a SQLite file.")
]


@app.command()
def chat(
    packs: Packs = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one turn record a line.")] = False,
    session: Annotated[str | None, typer.Option(metavar="ID", help="Keep the chat in the store, or resume it.")] = None,
    store: Store = None,
) -> None:
    """Chat in the terminal. Piped input is read as one message a line."""
    _begin_loading()
    from threadline.engine.channels.terminal.chat import Chat
    from threadline.training.runtime import Runtime

    bot = Runtime(*packs or (), store=store)
    if not Chat(bot.session(session), bot.agent.knowledge, as_json).run():
        raise typer.Exit(1)


@app.command()
def train(
    packs: Packs = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Also write the models to this folder.")] = None,
) -> None:
    """Fetch the language resources and train, so that the next start needs neither."""
    from threadline.training.cache import export
    from threadline.training.runtime import Runtime

    agent = Runtime(*packs or ()).agent
    examples = sum(len(destination.all_examples) for destination in agent.destinations.values())
    print(f"Ready: {len(agent.destinations)} destinations, {examples} examples.")
    for path in export(agent, out) if out else ():
        print(f"Wrote {path}")


@app.command()
def replay(
    logs: Annotated[list[Path], typer.Argument(metavar="LOG...", help="Dialogues as JSON Lines, CSV or Excel.")],
    packs: Annotated[list[str] | None, typer.Option("--pack", metavar="PACK", help=PACK_HELP)] = None,
    turns: Annotated[Path | None, typer.Option(metavar="OUT.jsonl", help="Write every turn record.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="OUT.html", help="Write a page on the replay.")] = None,
    compare: Annotated[Path | None, typer.Option(metavar="FILE", help="An earlier run's report or turns.")] = None,
    at_least: Annotated[list[str] | None, typer.Option("--min", help="Fail under this, as in right=80%.")] = None,
    at_most: Annotated[list[str] | None, typer.Option("--max", help="Fail over this, as in wrong=8%.")] = None,
    no_context: Annotated[bool, typer.Option("--no-context", help="Give each turn a new session.")] = False,
    store: Store = None,
) -> None:
    """Send logs' user turns to the bot, and show its misses and figures."""
    from threadline.training.replay.command import Options, replay_logs

    options = Options(turns, report, compare, at_least or (), at_most or (), context=not no_context)
    if not replay_logs(logs, _rehearsal(packs, store), options):
        raise typer.Exit(3)


@app.command()
def check(
    pack: Annotated[str, typer.Argument(help="library, telecom or a pack's folder.")],
    everything: Annotated[bool, typer.Option("--all", help="List every finding, not just the worst.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    connect: Annotated[
        bool, typer.Option("--connect", help="Try the catalogue, accounts, mail and webhook instead.")
    ] = False,
) -> None:
    """Find what would hurt a pack in use. Fails on errors."""
    if connect:
        from threadline.training.check.connections import check_connections

        passes = check_connections(pack, strict)
    else:
        from threadline.training.check.command import check_pack

        passes = check_pack(pack, _rehearsal([pack], None), everything, strict)
    if not passes:
        raise typer.Exit(1)


@app.command()
def review(
    packs: Packs = None,
    logs: Annotated[list[Path] | None, typer.Option("--log", help="Read this in place of the store.")] = None,
    days: Annotated[float | None, typer.Option(min=0, help="Only the stored conversations of the last days.")] = None,
    store: Store = None,
) -> None:
    """Go through the messages that the bot declined, was unsure of or got wrong, and teach your pack from them."""
    from threadline.training.review.command import Source, review_messages

    review_messages(packs or (), Source(logs or (), store, days), _rehearsal(packs, store))


def _rehearsal(packs: list[str] | None, store: str | None) -> "Rehearsal":
    def load() -> "tuple[Agent, NewSession]":
        from threadline.training.runtime import Runtime

        bot = Runtime(*packs or (), store=store, rehearsal=True)
        return bot.agent, bot.session

    return load


@catalogue.command("load")
def load_catalogue(
    files: Annotated[list[Path], typer.Argument(help="MARC 21, MARCXML, CSV or Excel files.")],
    replace: Annotated[bool, typer.Option("--replace", help="Drop the records that are in none of the files.")] = False,
    store: Store = None,
) -> None:
    """Load records, updating those that are already there."""
    from threadline.knowledge.packs.library.catalogue import loading

    print(loading.load_catalogue(files, store, replace=replace))


@app.command()
def evaluate(
    task: Annotated[Literal["routing", "answer-type", "shift"], typer.Argument(help="The classifier to measure.")],
    train: Annotated[Path, typer.Option(metavar="FILE", help="Labelled rows or dialogues: JSON Lines, CSV or Excel.")],
    test: Annotated[Path | None, typer.Option(metavar="FILE", help="Without it, cross-validate.")] = None,
    folds: Annotated[int | None, typer.Option(metavar="N", help="Cross-validate with this many folds.")] = None,
    method: Annotated[Literal["default", "thesis"], typer.Option(help="As the bot runs, or as published.")] = "default",
    predictions: Annotated[Path | None, typer.Option(metavar="OUT.jsonl", help="Write each prediction.")] = None,
) -> None:
    """Train one classifier on a labelled file, and show how well it does."""
    from threadline.training.evaluation import run

    print(run.evaluate(task, train, test, folds, method, predictions))


@app.command("import")
def import_(
    source: Annotated[str, typer.Argument(help="A web address, an FAQ, documents, or another product's bot.")],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder for the pack.")],
    question: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="A table's questions: header, letter or number.")
    ] = None,
    answer: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="A table's answers: header, letter or number.")
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace the pack in DIR, keeping a copy.")] = False,
    add: Annotated[bool, typer.Option("--add", help="Join the source to the pack in DIR.")] = False,
    max_pages: Annotated[int, typer.Option(min=1, max=5000, help="The most pages to read of a site.")] = 2000,
) -> None:
    """Turn your own content into a pack, and list what could not be carried over."""
    from threadline.knowledge.importers.importing import import_pack

    print(harmless(import_pack(source, folder, question, answer, replace, add, max_pages)))


@app.command()
def sync(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A pack that was imported.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List the changes, and write nothing.")] = False,
    prefer: Annotated[Literal["pack", "source"] | None, typer.Option(help="Settle conflicts this way.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Take a source that came back nearly empty.")] = False,
) -> None:
    """Read a pack's sources again, and list what is new, changed and gone. Your edits are kept."""
    from threadline.knowledge.importers.syncing import sync_pack

    outcome = sync_pack(folder, dry_run, prefer, force)
    if outcome.lines:
        print(harmless(outcome.text))
    if outcome.failures:
        raise ThreadlineError("\n".join(outcome.failures))


sessions = typer.Typer(help="Export or erase what is kept of one session.", no_args_is_help=True)
app.add_typer(sessions, name="sessions")
SessionId = Annotated[
    str, typer.Argument(metavar="ID", help="A token, a sender, a --session name or a key from the log.")
]


def setting(name: str, help: str, variable: str | None = None) -> Any:
    """An option of `serve`, which a THREADLINE_ variable can set too."""
    variable = variable or name.partition("/")[0].replace("-", "_").upper()
    return typer.Option(f"--{name}", envvar=f"THREADLINE_{variable}", help=help)


@app.command()
def serve(
    context: typer.Context,
    packs: Packs = None,
    store: Store = None,
    host: Annotated[str, setting("host", "The address to listen on.")] = Settings.host,
    port: Annotated[int, setting("port", "The port. 0 picks a free one.")] = Settings.port,
    workers: Annotated[int, setting("workers", "Processes that take turns.")] = Settings.workers,
    key: Annotated[str | None, setting("key", "Opens the REST routes and metrics to other machines.")] = None,
    origins: Annotated[list[str] | None, setting("origin", "A site that may embed the chat.", "ORIGINS")] = None,
    trusted_proxies: Annotated[
        list[str] | None, setting("trusted-proxy", "An address whose X-Forwarded-For counts.", "TRUSTED_PROXIES")
    ] = None,
    title: Annotated[str | None, setting("title", "The page's title. By default the pack's.")] = None,
    colour: Annotated[str, setting("colour", "The page's colour.")] = Settings.colour,
    privacy_notice: Annotated[str, setting("privacy-notice", "A notice shown in the chat.")] = "",
    inspector: Annotated[bool, setting("inspector", "Show everyone how each reply was reached.")] = False,
    reload: Annotated[bool, setting("reload/--no-reload", "Reload a pack when it is edited.")] = True,
    session_hours: Annotated[float, setting("session-hours", "Silence that ends a session.")] = Settings.session_hours,
    retention_days: Annotated[float, setting("retention-days", "How long turns are kept.")] = Settings.retention_days,
    rate_limit: Annotated[bool, setting("rate-limit/--no-rate-limit", "Apply the two rates.")] = True,
    session_rate: Annotated[int, setting("session-rate", "Messages a minute in a session.")] = Settings.session_rate,
    address_rate: Annotated[int, setting("address-rate", "Frames a minute from an address.")] = Settings.address_rate,
    max_connections: Annotated[int, setting("max-connections", "Open sockets in all.")] = Settings.max_connections,
    address_connections: Annotated[
        int, setting("address-connections", "Open sockets from an address.")
    ] = Settings.address_connections,
    idle_seconds: Annotated[float, setting("idle-seconds", "Silence that closes a socket.")] = Settings.idle_seconds,
    wait_seconds: Annotated[float, setting("wait-seconds", "The longest wait for a person.")] = Settings.wait_seconds,
    oidc_issuer: Annotated[str, setting("oidc-issuer", "The OpenID Connect provider with which staff sign in.")] = "",
    oidc_client_id: Annotated[str, setting("oidc-client-id", "The console's id at that provider.")] = "",
    oidc_client_secret: Annotated[str, setting("oidc-client-secret", "Its secret. Best set by variable.")] = "",
    oidc_redirect: Annotated[str, setting("oidc-redirect", "The public address of /console/provider.")] = "",
) -> None:
    """Serve the web chat, the websocket protocol and Rasa's REST channel on one port."""
    _begin_loading()
    from threadline import server

    chosen = {name: value for name, value in context.params.items() if name not in ("packs", "store")}
    server.serve(packs or (), store, Settings(**{name: value for name, value in chosen.items() if value is not None}))


@app.command("export")
def export_conversations(
    days: Annotated[float | None, typer.Option(min=0, help="Only those begun in the last so many days.")] = None,
    store: Store = None,
) -> None:
    """Print the stored conversations as a dialogue log, which `replay` reads."""
    from threadline.engine.storage.conversations import conversations

    for conversation in conversations(_database(store), days):
        print(json.dumps(conversation.to_dialogue()))


@sessions.command("export")
def export_session(id: SessionId, store: Store = None) -> None:
    """Print all that is kept of a session, as JSON."""
    from threadline.engine.channels import visitor_data

    print(json.dumps(visitor_data.export_session(_database(store), id), indent=2))


@sessions.command("erase")
def erase_session(id: SessionId, store: Store = None) -> None:
    """Delete a session with its turns, live messages and tickets."""
    from threadline.engine.channels import visitor_data

    print(f"Erased the session. {visitor_data.erase_session(_database(store), id)}")


@app.command()
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder for the pack.")],
    base: Annotated[str | None, typer.Option("--from", metavar="PACK", help="Extend this pack.")] = None,
) -> None:
    """Start a small working pack, or one that extends another and needs only your facts."""
    from threadline.knowledge.new import new_pack

    print(new_pack(folder, base))


tickets = typer.Typer(help="List, show and close the requests for a person.")
app.add_typer(tickets, name="tickets")
Closed = Annotated[bool, typer.Option("--all", help="Include closed tickets.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one ticket a line.")]


def _ticket_store(context: typer.Context, store: str | None) -> "Database":
    """--store may stand before or after the subcommand."""
    return _database(store or context.obj)


@tickets.callback(invoke_without_command=True)
def list_tickets(context: typer.Context, closed: Closed = False, as_json: AsJson = False, store: Store = None) -> None:
    from threadline.engine.tickets import commands

    context.obj = store
    if not context.invoked_subcommand:
        print(commands.list_tickets(_ticket_store(context, store), closed, as_json))


@tickets.command("show")
def show_ticket(
    context: typer.Context, number: int, store: Annotated[str | None, typer.Option(metavar="URL")] = None
) -> None:
    """Show a ticket with its transcript."""
    from threadline.engine.tickets import commands

    print(commands.show(_ticket_store(context, store), number))


@tickets.command("close")
def close_tickets(
    context: typer.Context, numbers: list[int], store: Annotated[str | None, typer.Option(metavar="URL")] = None
) -> None:
    """Close tickets."""
    from threadline.engine.tickets import commands

    print(commands.close(_ticket_store(context, store), numbers))


@tickets.command("notify")
def notify_staff(context: typer.Context, store: Annotated[str | None, typer.Option(metavar="URL")] = None) -> None:
    """Send the e-mails and webhooks that have not been delivered."""
    from threadline.engine.tickets import commands

    print(commands.notify(_ticket_store(context, store)))


staff = typer.Typer(help="Keep the accounts of the staff console.", no_args_is_help=True)
app.add_typer(staff, name="staff")
StaffName = Annotated[str, typer.Argument(help="What they sign in with: a short name or an e-mail address.")]
PasswordStdin = Annotated[bool, typer.Option("--password-stdin", help="Read the password from standard input.")]


@staff.command("add")
def add_staff(
    name: StaffName,
    role: Annotated[Literal["admin", "editor", "desk"], typer.Option(case_sensitive=False, help="What they may do.")],
    shown_as: Annotated[str, typer.Option(metavar="NAME", help="The name that visitors see.")] = "",
    password_stdin: PasswordStdin = False,
    no_password: Annotated[bool, typer.Option("--no-password", help="They use only OpenID Connect.")] = False,
    store: Store = None,
) -> None:
    """Make an account. The console is closed until there is one."""
    from threadline.engine.staff import commands

    password = None if no_password else commands.read_password(password_stdin)
    print(commands.add(_database(store), name, role, password, shown_as))


@staff.command("list")
def list_staff(store: Store = None) -> None:
    """List the accounts."""
    from threadline.engine.staff import commands

    print(commands.listed(_database(store)))


@staff.command("password")
def set_staff_password(name: StaffName, password_stdin: PasswordStdin = False, store: Store = None) -> None:
    """Set a new password, and sign them out everywhere."""
    from threadline.engine.staff import commands

    print(commands.set_password(_database(store), name, commands.read_password(password_stdin)))


@staff.command("remove")
def remove_staff(name: StaffName, store: Store = None) -> None:
    """Remove an account."""
    from threadline.engine.staff import commands

    print(commands.remove(_database(store), name))


def _database(store: str | None) -> "Database":
    from threadline.engine.storage.database import Database

    return Database(store)


def _begin_loading() -> None:
    """The networks load on another core, while the rest is imported."""
    from threadline.training.networks import begin_loading

    gc.set_threshold(50_000)  # Importing makes many objects, and few circles.
    begin_loading()


def main() -> None:
    # Otherwise BLAS's idle threads spin after each product, on the cores that the encoder and the tagger need.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    progress = logging.getLogger("threadline.progress")
    progress.addHandler(logging.StreamHandler())
    progress.setLevel(logging.INFO)
    progress.propagate = False
    try:
        app(prog_name="threadline")
    except ThreadlineError as error:
        sys.exit(harmless(f"Error: {error}"))
    except MemoryError:
        sys.exit("Error: There is not enough memory. Threadline needs about 400 MB to chat, and 700 MB to train.")


if __name__ == "__main__":
    main()
