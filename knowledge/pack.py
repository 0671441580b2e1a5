"""Read one pack from its folder, over the pack that it extends."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from threadline.engine.errors import FileError, suggest
from threadline.engine.types.knowledge import Caution
from threadline.knowledge.overrides import OVERRIDES, OverridesFile, with_overrides
from threadline.knowledge.schema import DestinationFile, Facts, PackFile, PlaceEntry, Texts
from threadline.knowledge.sources import read_sources
from threadline.knowledge.updating import settle
from threadline.knowledge.writer import slug
from threadline.knowledge.yaml_files import YamlFiles, fault, yaml_files

BUILT_IN = Path(__file__).with_name("packs")
DEFAULT_PACKS = ("library", "telecom")
COMMON = "common"
MOST_DESTINATIONS = 5000

Destinations = dict[str, tuple[Path, DestinationFile]]


@dataclass(frozen=True)
class Pack:
    name: str = ""
    title: str = ""
    folders: tuple[Path, ...] = ()  # of the packs that it extends, and last its own
    demonstration: bool = False
    facts: dict[str, str] = field(default_factory=dict)  # An unfilled one is empty.
    destinations: dict[str, tuple[Path, DestinationFile]] = field(default_factory=dict)
    suggestions: list[str] = field(default_factory=list)
    synonyms: dict[str, list[str]] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)
    out_of_scope: list[str] = field(default_factory=list)
    vague: list[str] = field(default_factory=list)
    caution: Caution = "normal"
    places: dict[str, PlaceEntry] = field(default_factory=dict)
    usual_place: str = ""
    imported: frozenset[str] = frozenset()  # the destinations that follow a source


def locate(source: str | Path, beside: Path = Path()) -> Path:
    """The folder of a built-in pack's name, or of a path."""
    if source in (*DEFAULT_PACKS, COMMON):
        return BUILT_IN / source
    try:
        folder = beside / Path(source).expanduser()
        found = folder.is_dir()
    except (OSError, RuntimeError, ValueError):  # a name that is too long, or an unknown ~user
        found = False
    if not found:
        raise FileError(source, "there is no such pack. Give 'library', 'telecom' or a pack's folder.")
    settle(folder)
    if not (folder / "pack.yaml").is_file():
        raise FileError(folder, "has no pack.yaml. Start a pack with 'threadline new' or 'threadline import'.")
    return folder.resolve()


def read_pack(folder: Path, extended_by: tuple[Path, ...] = ()) -> Pack:
    with yaml_files(folder) as files:
        manifest: PackFile = files.read(folder / "pack.yaml", PackFile)
        base = _read_base(folder, manifest, extended_by)
        # Demonstration data is never passed off as another pack's own: its facts come across unfilled.
        own_data = Pack(facts=dict.fromkeys(base.facts, "")) if base.demonstration else base
        dropped = set(_dropped(folder, manifest, base))
        kept = {name: entry for name, entry in base.destinations.items() if name not in dropped}
        kept = with_overrides(kept, files.read(folder / OVERRIDES, OverridesFile), folder / OVERRIDES)
        own, imported = _apart(_read_destinations(folder, files), folder, kept)
        name = manifest.name or base.name or folder.name
        return Pack(
            name=name.replace("/", "-"),
            title=manifest.title or own_data.title or (manifest.name or folder.name).replace("-", " ").capitalize(),
            folders=(*base.folders, folder),
            demonstration=manifest.demonstration,
            facts=own_data.facts | files.read(folder / "facts.yaml", Facts),
            destinations=kept | own,
            suggestions=manifest.suggestions or ([] if manifest.drop else own_data.suggestions),
            synonyms=base.synonyms | manifest.synonyms,
            settings=own_data.settings | manifest.settings,
            out_of_scope=base.out_of_scope + files.read(folder / "out_of_scope.yaml", Texts) + _examples_of(base, kept),
            vague=base.vague + files.read(folder / "vague.yaml", Texts),
            caution=manifest.caution or base.caution,
            places=own_data.places | manifest.places,
            usual_place=manifest.usual_place or own_data.usual_place,
            imported=(base.imported - own.keys()) | imported,
        )


def _apart(own: Destinations, folder: Path, inherited: Destinations) -> tuple[Destinations, frozenset[str]]:
    """A pack's own destinations, and which are imported. Those replace no inherited one that has the same name."""
    imported = {entry.name for source in read_sources(folder) for entry in source.entries.values()} & own.keys()
    names = {name: slug(name, {*own, *inherited}) for name in imported & inherited.keys()}
    if not names:
        return own, frozenset(imported)

    def renamed(entry: DestinationFile) -> DestinationFile:
        content = entry.model_dump()
        content["follows"] = [names.get(name, name) for name in entry.follows]
        for button in (b for answers in content["answers"].values() for answer in answers for b in answer["buttons"]):
            name, brace, values = (button["payload"] or "").partition("{")
            button["payload"] = f"/{names[name[1:]]}{brace}{values}" if name[1:] in names else button["payload"]
        return DestinationFile.model_validate(content)

    found = {names.get(n, n): (path, renamed(entry) if n in imported else entry) for n, (path, entry) in own.items()}
    return found, frozenset(names.get(name, name) for name in imported)


def _read_base(folder: Path, manifest: PackFile, extended_by: tuple[Path, ...]) -> Pack:
    if not manifest.extends:
        return Pack()
    try:
        base = locate(manifest.extends, folder)
    except FileError as error:
        raise fault(folder / "pack.yaml", ("extends",), str(error)) from error
    if base in (folder, *extended_by):
        raise fault(folder / "pack.yaml", ("extends",), "the pack ends up extending itself. Remove this line.")
    return read_pack(base, (*extended_by, folder))


def _dropped(folder: Path, manifest: PackFile, base: Pack) -> list[str]:
    names = [name.removeprefix(f"{base.name}/") for name in manifest.drop]
    for i, name in enumerate(names):
        if name not in base.destinations:
            problem = f"there is no destination '{name}' to drop. {suggest(name, base.destinations)}"
            raise fault(folder / "pack.yaml", ("drop", i), problem)
    return names


def _examples_of(base: Pack, kept: dict[str, tuple[Path, DestinationFile]]) -> list[str]:
    """Questions for a dropped destination should be declined, not sent to its nearest neighbour."""
    return [text for name, (_, entry) in base.destinations.items() if name not in kept for text in entry.examples]


def _read_destinations(folder: Path, files: YamlFiles) -> dict[str, tuple[Path, DestinationFile]]:
    paths = sorted(
        path for path in (folder / "destinations").rglob("[!.]*") if path.suffix.lower() in (".yaml", ".yml")
    )
    if len(paths) > MOST_DESTINATIONS:
        raise FileError(folder, f"has more than {MOST_DESTINATIONS:,} destinations. Split it into separate bots.")
    found: dict[str, tuple[Path, DestinationFile]] = {}
    for path in paths:
        entry: DestinationFile = files.read(path, DestinationFile)
        name = entry.id or path.stem
        if name in found:
            raise fault(path, ("id",), f"'{name}' is already the name of {found[name][0]}. Rename one of them.")
        found[name] = path, entry
    return found
