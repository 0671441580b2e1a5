"""Start a pack: a small one that works as it is, or one that extends another."""

import os
import re
import shlex
from collections.abc import Iterator
from itertools import dropwhile
from pathlib import Path

from ruamel.yaml import YAML

from threadline.engine.errors import FileError, ThreadlineError
from threadline.engine.files import read_text
from threadline.knowledge.facts import PLACEHOLDER
from threadline.knowledge.pack import COMMON, DEFAULT_PACKS, Pack, locate, read_pack
from threadline.knowledge.schema import PACK_FORMAT
from threadline.knowledge.writer import comment, to_yaml, write_files
from threadline.knowledge.yaml_files import LIMIT_MB

STARTER = Path(__file__).with_name("starter")
SAMPLE_MARK = "# e.g. "
TO_FILL = """\
# Your facts. Type each value after its colon: the comment beside it only shows the form.
# If you import your site or your FAQ, the core facts at the top are all that you need.
# An answer stops before the first sentence that needs an empty fact, so leave empty what does not apply to you.
# A value can use another fact as {name}. Quote a value that starts with { or holds ": " or " #".
"""
TO_OVERRIDE = (
    "# These facts come from the pack that this one extends. Take the # off a fact to give it your own value.\n"
)
SUGGESTIONS = """
# First questions that the web page offers. Choose some that your facts answer.
# suggestions:
#   - What can you help with?
"""


def new_pack(folder: Path, base: str | None = None) -> str:
    """Write the pack, and return what to do next."""
    if folder.is_file() or any(folder.glob("[!.]*")):
        raise FileError(folder, "is already there and not empty. Name a new folder for the pack.")
    if base == COMMON:
        raise ThreadlineError(
            "Every bot has the common pack already. Leave out --from, or give 'library' or 'telecom'."
        )
    files = _extension(folder, base) if base else _starter(folder)
    write_files(folder, files)
    # The bare name would mean the built-in pack.
    name = shlex.quote(f"./{folder}" if str(folder) in (*DEFAULT_PACKS, COMMON) else str(folder))
    edit = (
        f"Fill in the core facts at the top of {folder / 'facts.yaml'}, then add your site or FAQ.\n"
        "The other facts are for what those do not say, and the bot leaves an empty one unsaid."
        if base
        else f"Its answers are made up. Edit {folder / 'facts.yaml'} and the files in {folder / 'destinations'}."
    )
    steps = [f"threadline chat {name}     try it", f"threadline check {name}    find what would hurt in use"]
    steps = [f"threadline import ADDRESS {name} --add    add your own content"] * bool(base) + steps
    return "\n".join([f"Started a pack in {folder}.", edit, "", *(f"  {step}" for step in steps)])


def _manifest(folder: Path, **keys: str | None) -> str:
    title = re.sub(r"[-_]+", " ", folder.resolve().name).strip() or "Assistant"
    content = {"format": PACK_FORMAT, "title": title[0].upper() + title[1:], **keys}
    return to_yaml(content, "The title is what users see as the bot's name.")


def _starter(folder: Path) -> dict[str, str]:
    files = {path.relative_to(STARTER).as_posix(): path.read_text("utf-8") for path in STARTER.rglob("*.yaml")}
    name = "own" if folder.resolve().name == COMMON else None
    return files | {"pack.yaml": _manifest(folder, name=name) + "\n" + files["pack.yaml"]}


def _extension(folder: Path, source: str) -> dict[str, str]:
    base = read_pack(locate(source))
    extends = source if source in DEFAULT_PACKS else os.path.relpath(base.folders[-1], folder.resolve())
    if source not in DEFAULT_PACKS and not extends.startswith("."):
        extends = f"./{extends}"
    drop = comment(f"Destinations that you have no use for, of: {', '.join(base.destinations)}"[:1000]) + "# drop: []\n"
    manifest = _manifest(folder, extends=extends) + f"\n{drop}{SUGGESTIONS}{_sample_settings(base)}"
    facts = TO_FILL + "".join(_emptied(base)) if base.demonstration else TO_OVERRIDE + _commented(_text(base, "facts"))
    return {"pack.yaml": manifest, "facts.yaml": facts}


def _sample_settings(base: Pack) -> str:
    found = re.search(r"^settings:.*\n(?:[ #].*\n|\n)*", _text(base, "pack"), re.MULTILINE)
    if not found or not base.demonstration:
        return ""
    return "\n# The demonstration's settings, to show the form. None of them applies here.\n" + _commented(found[0])


def _emptied(base: Pack) -> Iterator[str]:
    """The base's facts under its own headings, each with its value in a comment."""
    text = _text(base, "facts")
    root, lines = YAML(typ="base").compose(text), text.split("\n")
    pairs = {key.start_mark.line: (key.value, value) for key, value in getattr(root, "value", None) or ()}
    # The opening comment is about the demonstration.
    for number, line in dropwhile(lambda pair: pair[1].startswith("#"), enumerate(lines[:-1])):
        if number in pairs:
            name, node = pairs[number]
            sample = " ".join(node.value.split())
            sample = f'"{sample}"' if sample.startswith("{") or ": " in sample or " #" in sample else sample
            # A fact that only stands for another holds nothing made up.
            yield f"{name}: {sample}\n" if PLACEHOLDER.fullmatch(node.value) else f"{name}:    {SAMPLE_MARK}{sample}\n"
        elif not line.strip() or line.startswith("#"):
            yield line + "\n"


def _text(pack: Pack, stem: str) -> str:
    path = pack.folders[-1] / f"{stem}.yaml"
    return "".join(f"{line}\n" for line in read_text(path, LIMIT_MB).splitlines()) if path.exists() else ""


def _commented(text: str) -> str:
    return "".join(f"# {line}\n" if line.strip() and line[0] != "#" else f"{line}\n" for line in text.splitlines())
