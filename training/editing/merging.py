"""Carry one person's change to a file over to a version that another has changed since.

The values decide whether two changes clash. The text is merged apart from them, which keeps comments and layout, and
counts only if it then holds exactly the merged values.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from threadline.knowledge.importers.pack_files import REPORT
from threadline.knowledge.sources import SOURCES
from threadline.training.editing.yaml_text import with_values

Version = bytes | None  # None where there is no such file
Hunk = tuple[int, int, Sequence[bytes]]  # a stretch of the original, and what takes its place

MOST_PIECES = 20_000  # Comparing takes their square at worst.
WORD = re.compile(rb"\w+|\W")


class ClashError(Exception):
    """Both changed the same thing, each in their own way."""


def merged(name: str, base: Version, mine: Version, theirs: Version, insist: bool = False) -> Version:
    """With `insist`, mine stands wherever the two clash."""
    if theirs in (base, mine) or name == REPORT:
        return mine
    if mine == base:
        return theirs
    try:
        if mine is None or theirs is None:
            raise ClashError
        if name == SOURCES:
            return _merged_sources(base, mine, theirs, insist)
        if not name.lower().endswith((".yaml", ".yml")) or (base is None and "/" in name):
            raise ClashError
        return _merged_yaml(base or b"", mine, theirs, insist)
    except (ClashError, YAMLError, ValueError, KeyError, TypeError) as error:
        if insist:
            return mine
        raise ClashError from error


def _values(content: bytes) -> Any:
    try:
        return YAML(typ="base").load(content)
    except YAMLError:  # The quick parser knows only YAML 1.1.
        return YAML(typ="base", pure=True).load(content)


def _merged_sources(base: Version, mine: bytes, theirs: bytes, insist: bool) -> bytes:
    def by_location(content: Version) -> dict[str, Any]:
        return {source["location"]: source for source in json.loads(content or b"{}").get("sources", [])}

    sources = _merged_values(by_location(base), by_location(mine), by_location(theirs), insist)
    return json.dumps(json.loads(theirs) | {"sources": list(sources.values())}, indent=1).encode() + b"\n"


@lru_cache(256)  # A draft's changes are carried over again for each page.
def _merged_yaml(base: bytes, mine: bytes, theirs: bytes, insist: bool) -> bytes:
    wanted = _merged_values(_values(base), _values(mine), _values(theirs), insist)
    cuts: tuple[Callable[[bytes], list[bytes]], ...] = (lambda text: text.splitlines(keepends=True), WORD.findall)
    for cut in cuts:
        try:
            text = _merged_text(cut(base), cut(mine), cut(theirs), insist)
            if _values(text) == wanted:
                return text
        except (ClashError, YAMLError):
            continue
    # The two are laid out too differently, so the values are written into their text.
    return with_values(theirs.decode(), wanted, lambda text: _values(text.encode())).encode()


def _merged_values(base: Any, mine: Any, theirs: Any, insist: bool) -> Any:
    if theirs in (base, mine):
        return mine
    if mine == base:
        return theirs
    if isinstance(mine, dict) and isinstance(theirs, dict) and isinstance(base := base or {}, dict):
        pairs = ((k, _merged_values(base.get(k), mine.get(k), theirs.get(k), insist)) for k in theirs | mine)
        return {key: value for key, value in pairs if value is not None}
    if isinstance(mine, list) and isinstance(theirs, list) and isinstance(base := base or [], list):
        return _merged_lists(base, mine, theirs, insist)
    if insist:
        return mine
    raise ClashError


def _merged_lists(base: list[Any], mine: list[Any], theirs: list[Any], insist: bool) -> list[Any]:
    try:
        cut = ([json.dumps(item).encode() + b"\n" for item in items] for items in (base, mine, theirs))
        return [json.loads(line) for line in _merged_text(next(cut), next(cut), next(cut), False).splitlines()]
    except ClashError:
        if len(base) == len(mine) == len(theirs):
            return [_merged_values(b, m, t, insist) for b, m, t in zip(base, mine, theirs, strict=True)]
        if insist:
            return mine
        raise


def _merged_text(base: list[bytes], mine: list[bytes], theirs: list[bytes], insist: bool) -> bytes:
    """Changes that only touch do not clash, and of two additions at one spot theirs comes first."""
    own = list(_hunks(base, mine))
    others = [hunk for hunk in _hunks(base, theirs) if hunk not in own]
    apart = [hunk for hunk in others if not any(hunk[0] < end and start < hunk[1] for start, end, _ in own)]
    if len(apart) < len(others) and not insist:
        raise ClashError
    pieces: list[bytes] = []
    reached, last = 0, (-1, -1, list[bytes]())
    for start, end, new in sorted([*apart, *own], key=lambda hunk: hunk[:2]):
        # Two who start the same file, or the same list, both write its opening lines.
        shared = _shared_lines(last[2], new) if last[:2] == (start, end) else 0
        pieces += [*base[reached:start], *new[shared:]]
        reached, last = end, (start, end, list(new))
    return b"".join([*pieces, *base[reached:]])


def _shared_lines(one: Sequence[bytes], other: Sequence[bytes]) -> int:
    unlike = (i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b or not a.endswith(b"\n"))
    return next(unlike, min(len(one), len(other)))


def _hunks(base: list[bytes], changed: list[bytes]) -> Iterator[Hunk]:
    if len(base) + len(changed) > MOST_PIECES:
        raise ClashError
    for kind, start, end, first, last in SequenceMatcher(None, base, changed).get_opcodes():
        if kind == "replace" and end - start == last - first:
            yield from ((start + i, start + i + 1, [changed[first + i]]) for i in range(end - start))
        elif kind != "equal":
            yield start, end, changed[first:last]
