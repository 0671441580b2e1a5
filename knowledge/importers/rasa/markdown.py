"""Training data in Markdown, which Rasa 2 still reads, in the shape of its YAML."""

import json
import re
from typing import Any

from threadline.knowledge.importers.shapes import mapping

NLU_HEADING = re.compile(r"(intent|synonym|regex|lookup) *: *(.+)")


def is_training_data(text: str) -> bool:
    return bool(re.search(r"^## *intent:|^\* *\S+.*\n\s+- ", text, re.MULTILINE))


def parse_markdown(text: str) -> dict[str, Any]:
    content: dict[str, Any] = {"nlu": [], "stories": [], "responses": {}}
    for section in re.split(r"(?m)^##", re.sub(r"(?s)<!--.*?-->", "", text))[1:]:
        heading, *lines = (line.strip() for line in section.split("\n"))
        items = [(line[0], line[1:].strip()) for line in lines if line[1:].strip() and line[0] in "-*+>"]
        if nlu := NLU_HEADING.fullmatch(heading):
            content["nlu"].append({nlu[1]: nlu[2], "examples": [item for _, item in items]})
        elif len(items) == 2 and re.fullmatch(r"\w+/\w+", items[0][1]) and " " in items[1][1]:
            content["responses"][f"utter_{items[0][1]}"] = [{"text": items[1][1]}]
        else:
            content["stories"].append({"story": heading, "steps": [_step(mark, item) for mark, item in items]})
    return content


def _step(mark: str, item: str) -> dict[str, Any]:
    if mark == "*" and " OR " in item:
        return {"or": [_step(mark, part.strip()) for part in item.split(" OR ")]}
    name, brace, rest = item.partition("{")
    try:
        values = mapping(json.loads(brace + rest or "{}"))
    except ValueError:
        values = {}
    if mark == "*":
        return {"intent": name.strip(), "entities": [values]}
    if name in ("form", "active_loop"):
        return {"active_loop": values.get("name")}
    return {"slot_was_set": [values]} if name == "slot" else {"checkpoint" if mark == ">" else "action": name.strip()}
