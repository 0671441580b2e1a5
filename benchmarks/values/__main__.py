"""Score the value readers: python -m benchmarks.values [FILE]"""

import sys
from collections import Counter
from datetime import date
from decimal import Decimal
from pathlib import Path

from threadline.engine.language.english.values import find_value
from threadline.engine.language.english.words import clean
from threadline.engine.types.tasks import Detail

TODAY = date(2027, 3, 9)  # a Tuesday
ASK = "ask"


def outcome(kind: str, text: str, right: str) -> tuple[str, str]:
    """What became of one answer, and the value that was read."""
    found = find_value(Detail("value", kind, ""), clean(text), TODAY, asked=True)
    if not found:
        return "asked rightly" if right == ASK else "asked needlessly", ""
    is_right = right != ASK and (Decimal(found[0]) == Decimal(right) if kind == "money" else found[0] == right)
    return "read" if is_right else "misread", found[0]


def main(path: Path) -> None:
    """Print each answer that went wrong, and then the counts."""
    counts = Counter[str]()
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        kind, right, text = line.split("|")
        result, value = outcome(kind, text, right)
        counts.update([result, "unreadable" if right == ASK else "readable"])
        if result in ("misread", "asked needlessly"):
            print(f"{result}: {kind} {text!r} gave {value or 'a question'}, not {right}")
    total = counts["readable"] + counts["unreadable"]
    print(f"read {counts['read']} of {counts['readable']} readable answers")
    print(f"asked about {counts['asked rightly']} of {counts['unreadable']} with no single value")
    print(f"misread {counts['misread']} of {total}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("first.txt"))
