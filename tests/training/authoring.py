"""What the tests of replay, check and review share."""

import json

from threadline.knowledge.new import new_pack
from threadline.training.runtime import Runtime


def starter(folder):
    """Its destinations are desk/hours, desk/directions and desk/rooms."""
    new_pack(folder / "desk")
    return folder / "desk"


def rehearsal(*packs):
    def load():
        bot = Runtime(*packs)
        return bot.agent, bot.session

    return load


def write_log(path, *dialogues):
    """A dialogue is a list of user turns, each a text, a text with its destination, or a turn's keys."""

    def turn(given):
        if isinstance(given, dict):
            return {"role": "user"} | given
        text, destination = (given, None) if isinstance(given, str) else given
        return {"role": "user", "text": text, "destination": destination}

    path.write_text("".join(json.dumps({"turns": list(map(turn, turns))}) + "\n" for turns in dialogues))
    return path
