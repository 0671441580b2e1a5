"""A small pack of one's own, and edits to it."""

from types import SimpleNamespace

from threadline.knowledge.new import new_pack
from threadline.training.editing.own import own_packs
from threadline.training.editing.publishing import publish

ROOMS, FACTS = "destinations/rooms.yaml", "facts.yaml"


def own_pack(folder, base=None):
    new_pack(folder, base)
    return opened(folder)


def opened(folder):
    return own_packs(SimpleNamespace(sources=[folder], database=None))[0]


def replacing(name, old, new):
    def edit(folder):
        text = (folder / name).read_text("utf-8")
        assert old in text
        (folder / name).write_text(text.replace(old, new), "utf-8")

    return edit


def writing(name, text):
    def edit(folder):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")

    return edit


def publish_all(draft):
    return publish(draft, draft.member, [change.id for change in draft.changes()])
