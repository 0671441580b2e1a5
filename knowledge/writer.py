"""Write pack files that are pleasant to read and edit."""

import io
import re
import textwrap
import unicodedata
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, FoldedScalarString, LiteralScalarString

from threadline.engine.errors import FileError

WIDTH = 110
STEM_LENGTH = 60
NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def literal(text: str) -> str:
    """An answer's text, with braces that would read as a fact doubled."""
    return re.sub(r"\{\w+\}", r"{\g<0>}", text)


def slug(text: str, taken: Collection[str] = ()) -> str:
    """A name for a destination or its file: lower case, safe on every system, and not among `taken`."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(c))
    stem = "-".join(re.findall(r"\w+", re.sub("['\u2019]", "", plain))) or "entry"
    if len(stem) > STEM_LENGTH:
        stem = stem[: STEM_LENGTH + 1].rpartition("-")[0] or stem[:STEM_LENGTH]
    name, number = stem, 1
    while name in taken or WINDOWS_DEVICE.fullmatch(name):
        number += 1
        name = f"{stem}-{number}"
    return name


def comment(text: str, indent: int = 0) -> str:
    """Comment lines. A line break in the text cannot end the comment."""
    prefix = " " * indent + "# "
    lines = (line for paragraph in _printable(text).splitlines() for line in textwrap.wrap(paragraph, WIDTH))
    return "".join(f"{prefix}{line}\n" for line in lines)


def to_yaml(content: Mapping[str, Any] | Collection[str], heading: str = "") -> str:
    """A file's text, under a comment. Keys whose value is None, False, [] or {} are left out."""
    yaml, stream = YAML(), io.StringIO()
    yaml.width = WIDTH
    yaml.indent(mapping=2, sequence=4, offset=2)
    if values := styled(content):
        yaml.dump(values, stream)
    return comment(heading) + textwrap.dedent(stream.getvalue())


def write_files(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """Texts, or bytes, by their path in the folder. A file that is already there is an error, and stays as it is."""
    for name, content in files.items():
        path = folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
        except OSError as error:
            raise FileError(path, f"cannot be written: {error.strerror}.") from error


def styled(value: Any) -> Any:
    """A value as ruamel.yaml should write it."""
    if isinstance(value, str):
        return _scalar(_printable(value))
    if isinstance(value, Mapping):
        kept = {key: item for key, item in value.items() if item is not False and item not in (None, [], (), {})}
        return {" ".join(_printable(key).split()): styled(item) for key, item in kept.items()}
    return [styled(item) for item in value] if isinstance(value, Collection) else value


def _scalar(text: str) -> str:
    if "\n" in text:
        return LiteralScalarString(text)
    if len(text) > WIDTH - 20:
        return FoldedScalarString(" ".join(text.split()))
    # Other YAML tools would read these as true and false.
    return DoubleQuotedScalarString(text) if text.lower() in ("yes", "no", "on", "off", "y", "n") else text


def _printable(text: str) -> str:
    return "\n".join(line.rstrip() for line in NOT_TEXT.sub("", text.expandtabs(4)).strip().splitlines())
