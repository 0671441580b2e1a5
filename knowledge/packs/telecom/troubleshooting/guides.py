"""Read a troubleshooting guide, and see that every path through it ends in a fix or an appointment."""

from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, model_validator

from threadline import files

GUIDE_FORMAT = 1
FIXED, TECHNICIAN = ENDINGS = ("fixed", "technician")


class Step(files.Strict):
    ask: files.Text
    yes: files.Text
    no: files.Text
    means_yes: files.Texts = []  # noqa: RUF012
    means_no: files.Texts = []  # noqa: RUF012

    @property
    def branches(self) -> dict[str, str]:
        return {"yes": self.yes, "no": self.no}


class Guide(files.Strict):
    format: int = GUIDE_FORMAT
    service: Annotated[Literal["internet", "phone"], BeforeValidator(lambda name: str(name).lower())]
    problem: files.Text  # what the technician is told
    starts: Annotated[dict[files.Text, files.Text], Field(min_length=1)]  # the first step for each symptom
    steps: dict[files.Text, Step]

    @model_validator(mode="before")
    @classmethod
    def _known_format(cls, value: object) -> object:
        stated = str(value.get("format", "")) if isinstance(value, dict) else ""
        if stated.isdecimal() and int(stated) > GUIDE_FORMAT:
            raise ValueError(f"the guide has format {stated}, and this Threadline reads {GUIDE_FORMAT}. Upgrade it.")
        return value


def find_guide(name: str, folders: Sequence[Path]) -> Path:
    """The last of a pack's folders to have one wins."""
    paths = [folder / "troubleshooting" / f"{name}.yaml" for folder in reversed(folders)]
    found = next(filter(Path.is_file, paths), None)
    if not found:
        raise files.FileError(paths[0], "there is no such guide. Write it, or name another.")
    return found


def read_guide(path: Path, facts: Mapping[str, str]) -> Guide:
    guide = files.read_yaml(path, Guide)
    _check_names(path, guide, facts)
    try:
        TopologicalSorter({name: step.branches.values() for name, step in guide.steps.items()}).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        problem = f"these steps go round in a circle: {', '.join(circle)}. End in '{FIXED}' or '{TECHNICIAN}'."
        raise files.fault(path, ("steps", circle[0]), problem) from error
    reached = {*guide.starts.values(), *(name for step in guide.steps.values() for name in step.branches.values())}
    for name in guide.steps:
        if name in ENDINGS:
            raise files.fault(path, ("steps", name), f"'{name}' is an ending. Give the step another name.")
        if name not in reached:
            raise files.fault(path, ("steps", name), f"nothing leads to the step '{name}'. Lead to it, or remove it.")
    return guide


def _check_names(path: Path, guide: Guide, facts: Mapping[str, str]) -> None:
    targets: dict[tuple[str, ...], str] = {("starts", symptom): first for symptom, first in guide.starts.items()}
    for name, step in guide.steps.items():
        targets |= {("steps", name, answer): target for answer, target in step.branches.items()}
        for fact in files.placeholders(step.ask):
            if fact not in facts:
                raise files.fault(
                    path, ("steps", name, "ask"), f"there is no fact '{fact}'. Fill it in, in facts.yaml."
                )
    known = [*guide.steps, *ENDINGS]
    for place, target in targets.items():
        if target not in known:
            raise files.fault(path, place, f"there is no step '{target}'. {files.suggest(target, known)}")
