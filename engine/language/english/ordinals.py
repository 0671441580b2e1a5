"""Read "2", "the second one" and "the last" as a position in a list."""

from threadline.engine.language.english.words import words

NAMES = ["first 1st", "second 2nd two", "third 3rd three", "fourth 4th four", "fifth 5th five"]
POSITIONS = {name: i for i, names in enumerate(NAMES) for name in (str(i + 1), *names.split())}
POSITIONS |= {"top": 0, "former": 0, "last": -1, "latter": -1, "bottom": -1}
FILLERS = frozenset(
    """the one option number no choice item please pls thanks thank you i mean meant want it it's its that is was
    i'll i'd take like pick choose go with ok okay yes yeah oh um think""".split()  # noqa: SIM905
)


def position(text: str, count: int) -> int | None:
    """The index that the text names, if it says no more than that. It may be past the end of the list."""
    found = words(text)
    telling = [word for word in found if word not in FILLERS]
    if not telling:
        return 0 if found[-1:] == ["one"] and "that" not in found else None
    if telling == ["middle"] and count % 2:
        return count // 2
    index = POSITIONS.get(telling[0]) if len(telling) == 1 else None
    return count - 1 if index == -1 else index
