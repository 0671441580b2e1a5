"""`threadline check`: every check in turn, as far as the pack loads."""

from collections.abc import Iterator
from pathlib import Path

from threadline.engine.channels.terminal.text import harmless
from threadline.engine.conversation.agent import Agent
from threadline.engine.errors import FileError, ThreadlineError
from threadline.engine.types.knowledge import Knowledge
from threadline.knowledge.loader import read_packs
from threadline.knowledge.pack import COMMON, locate
from threadline.training.check import examples, facts, files
from threadline.training.check.findings import Finding, Kind, count, report
from threadline.training.check.subject import Subject
from threadline.training.replay.run import Rehearsal


def check_pack(source: str, rehearsal: Rehearsal, everything: bool = False, strict: bool = False) -> bool:
    """Print the report, and return whether the pack passes."""
    if source == COMMON:
        raise ThreadlineError("The common pack does not run by itself. Give 'library', 'telecom' or a pack's folder.")
    folder = locate(source)
    findings = [*files.unread_files(folder), *_findings(folder, rehearsal)]
    print(harmless("\n".join(report(findings, folder, everything))))
    return not count(findings, "error") and not (strict and count(findings, "warning"))


def _findings(folder: Path, rehearsal: Rehearsal) -> Iterator[Finding]:
    try:
        pack, common = read_packs([folder])
    except FileError as error:
        yield from dict.fromkeys([files.broken(error, folder), *files.broken_files(folder)])
        return
    subject = Subject(pack, common)
    yield from (written := list(in_the_files(subject)))
    try:
        agent, _ = rehearsal()
    except FileError as error:
        if not any(finding.text in error.problem for finding in written if finding.kind is Kind.UNKNOWN_FACT):
            yield files.broken(error, folder)
        return
    yield from in_the_examples(subject, agent.knowledge)
    yield from in_the_model(subject, agent)


def in_the_files(subject: Subject) -> Iterator[Finding]:
    yield from facts.unknown_facts(subject)
    for check in (facts.unfilled_facts, facts.doubtful_facts, files.loose_ends, files.idle_overrides):
        yield from check(subject)


def in_the_examples(subject: Subject, knowledge: Knowledge) -> Iterator[Finding]:
    yield from examples.duplicates(subject, knowledge)
    yield from examples.too_few(subject, knowledge)


def in_the_model(subject: Subject, agent: Agent) -> Iterator[Finding]:
    """None of these is an error, so a pack can be refused without being trained."""
    # They need SciPy, which a server that only asks for errors should not load.
    from threadline.training.check.confusions import confusions
    from threadline.training.check.questions import unanswered

    yield from confusions(subject, agent)
    yield from unanswered(subject, agent)
    for common, own in agent.model.routing.stand_ins.items():
        yield Finding(
            Kind.STAND_IN, f"{agent.destinations[own].name}, for {common}", about=(agent.destinations[own].name,)
        )
