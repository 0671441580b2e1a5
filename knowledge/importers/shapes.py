"""Take values out of JSON and YAML that people have edited, whatever shape they turn out to have."""

from typing import Any


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def lowered(value: Any) -> dict[str, Any]:
    """For formats whose exports differ in the case of their keys."""
    return {key.lower(): item for key, item in mapping(value).items()}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value in (None, "") else [value]


def mappings(value: Any) -> list[dict[str, Any]]:
    return [item for item in listed(value) if isinstance(item, dict)]


def text(value: Any) -> str:
    return "" if value is None or isinstance(value, dict | list) else str(value).strip()


def texts(value: Any) -> list[str]:
    return list(filter(None, map(text, listed(value))))
