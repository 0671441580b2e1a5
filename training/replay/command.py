"""`threadline replay`: from logs to misses, figures and files."""

import json
import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from threadline.engine.channels.terminal.text import harmless
from threadline.engine.errors import FileError
from threadline.engine.home import staged
from threadline.training.replay.caution import CautionTrial
from threadline.training.replay.comparison import Comparison, read_run
from threadline.training.replay.logs import read_logs, survey
from threadline.training.replay.report import Report
from threadline.training.replay.results import Results
from threadline.training.replay.run import Rehearsal, Replayed, replaying
from threadline.training.replay.summary import caution_table, misses, table
from threadline.training.replay.thresholds import read_threshold

log = logging.getLogger("threadline.progress")

PROGRESS_EVERY = 2000  # turns


@dataclass(frozen=True)
class Options:
    turns: Path | None = None
    report: Path | None = None
    compare: Path | None = None
    at_least: Sequence[str] = ()
    at_most: Sequence[str] = ()
    context: bool = True


def replay_logs(paths: Sequence[Path], rehearsal: Rehearsal, options: Options) -> bool:
    """Print the misses as they come and then the figures. Returns whether every threshold is met."""
    thresholds = [read_threshold(text, True) for text in options.at_least]
    thresholds += [read_threshold(text, False) for text in options.at_most]
    _check_apart([*paths, options.compare], [options.turns, options.report])
    surveyed = survey(paths)
    results = Results(Comparison(read_run(options.compare)) if options.compare else None)
    with ExitStack() as files:
        records, page = (path and files.enter_context(_writing(path)) for path in (options.turns, options.report))
        agent, new_session = rehearsal()
        report = Report(agent) if page else None
        caution, any_missed = CautionTrial(agent, surveyed.turns, options.context), False
        for dialogue in _with_progress(replaying(read_logs(paths), new_session, options.context), surveyed.turns):
            earlier = results.add(dialogue)
            caution.add(dialogue)
            if missed := list(misses(dialogue, earlier)):
                _print(missed if any_missed else ["Misses", "", *missed])
                any_missed = True
            if records:
                records.writelines(_records(dialogue))
            if report:
                report.add(dialogue, earlier)
        warnings = [f"Warning: {text}" for text in surveyed.warnings(agent.destinations)]
        failures = [f"Failed: {text}" for threshold in thresholds if (text := threshold.failure(results.figures()))]
        if page and report:
            sources = ", ".join(path.name for path in paths) + ("" if options.context else ", with no context")
            page.writelines(report.page(results, caution, sources, failures + warnings))
    for warning in warnings:
        log.warning("%s", harmless(warning))
    _print([*table(results), "", *caution_table(caution), *failures])
    return not failures


def _check_apart(inputs: list[Path | None], outputs: list[Path | None]) -> None:
    taken = list(filter(None, inputs))
    for path in filter(None, outputs):
        if any(
            path.resolve() == other.resolve() or (path.exists() and other.exists() and path.samefile(other))
            for other in taken
        ):
            raise FileError(path, "is already an input or an output of this replay. Name another file to write.")
        taken.append(path)


@contextmanager
def _writing(path: Path) -> Iterator[TextIO]:
    """A file that is there stays as it is unless the replay ends well. A device or a pipe is written directly."""
    try:
        with (
            nullcontext(path) if path.exists() and not path.is_file() else staged(path.resolve()) as draft,
            draft.open("w", encoding="utf-8", errors="replace") as file,
        ):
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FileError(path, f"cannot be written: {error.strerror}.") from error


def _with_progress(dialogues: Iterable[Replayed], total: int) -> Iterator[Replayed]:
    done = 0
    for dialogue in dialogues:
        before, done = done, done + len(dialogue.turns)
        if before // PROGRESS_EVERY < done // PROGRESS_EVERY:
            log.info("Replayed %d of %d turns", done, total)
        yield dialogue


def _records(dialogue: Replayed) -> Iterator[str]:
    for number, replayed in enumerate(dialogue.turns, 1):
        record = replayed.turn.to_dict() | {"dialogue": dialogue.id, "turn": number}
        if replayed.logged.says is not None:
            record |= {"says": replayed.logged.says, "found": replayed.found}
        yield json.dumps(record) + "\n"


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(harmless(line))
