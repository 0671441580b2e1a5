"""Messages as long as the limit allows, of the kinds that make work for one stage or another."""

import random
import string
from collections.abc import Iterator, Sequence

from threadline.engine.conversation.turn import MAX_MESSAGE_LENGTH

SITUATIONS = {
    "at the start": [],
    "on a topic": ["how much is printing", "and in colour?"],
    "when asked for a card": ["renew my books"],
    "with loans listed": ["what do I have on loan", "21000000000001", "2468"],
    "when asked for a date": ["book a technician visit", "5550001001", "246810"],
    "when asked for an amount": ["pay part of my bill", "5550001001", "246810"],
    "when asked for a contact": ["I want to talk to a person", "yes"],
}
REPEATED = ("!", "a", "a.", "a@", "1-", "1 ", "and ", "no, ", "why? ", "one ", "please ", "my pin is 1234 ")
MOMENTS = ("monday", "next week", "3 May", "at 5pm", "tomorrow", "12/3", "or", "not", "the 4th,")
AMOUNTS = ("$15", "twenty", "and", "not", "five dollars", "on friday,", "except")


def costly_messages(questions: Sequence[str], chance: random.Random) -> Iterator[tuple[str, str]]:
    """Each with the name of its kind. They are made up from ordinary `questions`."""

    def drawn(items: Sequence[str], between: str = " ") -> str:
        return between.join(chance.choices(items, k=MAX_MESSAGE_LENGTH))

    def made_up(letters: str, length: int) -> str:
        return drawn(["".join(chance.choices(letters, k=length)) for _ in range(MAX_MESSAGE_LENGTH)])

    bare = [question.rstrip("?.") for question in questions]
    asking = [f"{text}?" for text in bare if text.lower().startswith(("how", "can"))]
    words = [word for text in bare for word in text.split() if word.isalpha() and word not in ("and", "also")]
    emoji, chinese = ([chr(first + i) for i in range(64)] for first in (0x1F600, 0x4E00))
    kinds = {
        "prose": drawn(bare, ". "),
        "many questions": drawn(asking),
        "five questions": " ".join(chance.sample(asking, 5)),
        "five long questions": " ".join(f"can I {drawn(words)[:390]}?" for _ in range(5)),
        "five questions of a line": " ".join(f"can I {drawn(words)[:100]}?" for _ in range(5)),
        "one word": drawn(string.ascii_lowercase, ""),
        "misspellings": made_up(string.ascii_lowercase, 7),
        "pairs of letters": made_up(string.ascii_lowercase, 2),
        "digits": drawn(string.digits, ""),
        "numbers": made_up(string.digits, 3),
        "marks": made_up(string.punctuation, 25),
        "emoji": drawn(emoji, ""),
        "Chinese": drawn(chinese, ""),
        "dates": f"are you open {drawn(MOMENTS)}",
        "amounts": f"pay my bill {drawn(AMOUNTS)}",
        "a title": f"do you have the book {drawn(words)}",
        **{f"'{text}' over and over": text * MAX_MESSAGE_LENGTH for text in REPEATED},
    }
    return ((kind, text[:MAX_MESSAGE_LENGTH]) for kind, text in kinds.items())
