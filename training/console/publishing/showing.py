"""What several of these pages show: a change in plain words, a job's progress, and whether the bot is up to date."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, islice
from typing import Any, cast

from starlette.responses import JSONResponse, Response

from threadline.engine.channels.console.visit import Visit
from threadline.engine.errors import ThreadlineError
from threadline.knowledge.pack import Pack, read_pack
from threadline.training.editing.differences import Difference, Pair, differences
from threadline.training.editing.jobs import Status
from threadline.training.editing.live import liveness
from threadline.training.editing.own import OwnPack
from threadline.training.editing.records import Change, version_paths
from threadline.training.runtime import Runtime

MOST_SHOWN = 40  # differences of one change


@dataclass(frozen=True)
class Shown:
    groups: list[tuple[str, list[Difference]]]  # by what they are about
    more: bool = False


@dataclass
class Describer:
    own: OwnPack

    @cached_property
    def packs(self) -> tuple[Pack, Pack]:
        """As published, and the one that it extends."""
        pack = self.own.pack()
        return pack, read_pack(pack.folders[-2]) if len(pack.folders) > 1 else Pack()

    def change(self, change: Change) -> Shown:
        return self._shown(version_paths(self.own.folder, change))

    def meanwhile(self, change: Change) -> Shown:
        """What others have done to its files since it was made."""
        now = {name: path for name in change.files if (path := self.own.folder / name).is_file()}
        return self._shown(
            {name: (old, now.get(name)) for name, (old, _) in version_paths(self.own.folder, change).items()}
        )

    def _shown(self, files: dict[str, Pair]) -> Shown:
        try:
            found = list(islice(differences(files, *self.packs), MOST_SHOWN + 1))
        except ThreadlineError:  # A file was broken on the server, which the page says elsewhere.
            return Shown([])
        groups = groupby(found[:MOST_SHOWN], lambda difference: difference.about)
        return Shown([(about, list(group)) for about, group in groups], len(found) > MOST_SHOWN)


def runtime(visit: Visit) -> Runtime:
    return cast(Runtime, visit.service.bot)


def live_state(visit: Visit, own: OwnPack) -> str:
    return liveness(own, runtime(visit).packs, visit.service.settings.reload)


def progress(status: Status | None) -> Response:
    """For follow.js."""
    fields: dict[str, Any] = status.model_dump(include={"state", "words", "share"}) if status else {"state": "none"}
    return JSONResponse(fields)
