"""Put a validation error into an author's words."""

from pydantic import ValidationError

from threadline.knowledge.schema import UnknownKeyError

Place = tuple[int | str, ...]

EXPECTED = {
    "string_type": "text. Put it in quotes if it holds a colon or starts with a bracket or brace",
    "string_too_short": "some text",
    "list_type": "a list",
    "dict_type": "keys with values, as in 'name: value'",
    "model_type": "keys with values",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "int_parsing": "a whole number",
}


def explain(error: ValidationError) -> tuple[Place, str]:
    """Where the first fault is, and its cause and remedy."""
    fault = error.errors()[0]
    place, cause = fault["loc"], fault.get("ctx", {}).get("error")
    name = next((f"'{step}'" for step in reversed(place) if isinstance(step, str)), "this")
    if cause:
        return (*place, cause.key) if isinstance(cause, UnknownKeyError) else place, str(cause)
    if fault["type"] == "missing":
        return place, f"{name} is missing. Add it."
    if fault["type"] in EXPECTED:
        return place, f"{name} should be {EXPECTED[fault['type']]}."
    return place, f"{name}: {fault['msg']}."
