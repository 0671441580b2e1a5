"""Small packs of each kind that people have, and what their bots reply. All of it is model-written."""

from datetime import datetime

from threadline.engine.conversation.turn import take_turn
from threadline.engine.types.state import State
from threadline.knowledge.new import new_pack
from threadline.knowledge.pack import BUILT_IN, read_pack
from threadline.knowledge.writer import write_files
from threadline.training.editing import answers
from threadline.training.runtime import Runtime

POOLS = {
    "pack.yaml": """title: City Pools  # as on the signs
places:
  main: Central Baths
  north: {name: North Branch, facts: {hours: 6 am to noon}}
  east: East Branch
""",
    "facts.yaml": """# Prices
price: £4  # for an adult

# When the doors are open.
hours: 7 am to 9 pm
contact: Ring us.
""",
    "destinations/hours.yaml": "examples: [when are you open, what time do you close]\nanswers: We are open {hours}.",
    "destinations/price.yaml": "examples: [how much is a swim, ticket prices]\nanswers: A swim costs {price}.",
}


def starter(folder):
    new_pack(folder / "own")
    return folder / "own"


def written(folder, files):
    write_files(folder, files)
    return folder


def extension(folder, base, *kept):
    """As `new --from` makes it, with only these subjects, so that it trains quickly."""
    new_pack(folder / "own", base)
    dropped = ", ".join(name for name in read_pack(BUILT_IN / base).destinations if name not in kept)
    manifest = folder / "own" / "pack.yaml"
    manifest.write_text(manifest.read_text().replace("# drop: []", f"drop: [{dropped}]"))
    return folder / "own"


def answer(folder, words):
    """The first whose written text holds these words."""
    return next(one for one in answers.read(folder).answers if words in one.entry.text)


def reword(folder, words, **typed):
    old = answer(folder, words)
    wording = vars(answers.wording_of(answers.read(folder), old)) | typed
    return answers.change(folder, old.subject, old.key, answers.Wording(**wording), old.version)


def texts(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*") if path.is_file()}


def chat(folder):
    """Gives the reply to the last of some messages, on Monday 3 March 2031 at noon UTC."""
    bot, now = Runtime(folder), datetime.fromisoformat("2031-03-03T12:00Z").timestamp()

    def reply(*messages):
        state = State()
        for message in messages:
            turn, state = take_turn(bot.agent, state, message, now)
        return turn.reply

    return reply
