"""The body that each kind of webhook wants. A chat service gets one line, with none of the user's words."""

from collections.abc import Callable
from typing import Any
from urllib.parse import SplitResult

GENERIC = "json"
HOSTS = {  # with their subdomains
    "slack": ("hooks.slack.com", "hooks.slack-gov.com"),
    "discord": ("discord.com", "discordapp.com"),
    "google-chat": ("chat.googleapis.com",),
    "teams": ("webhook.office.com",),
}


def _teams(line: str) -> dict[str, Any]:
    card = {"type": "AdaptiveCard", "version": "1.2", "body": [{"type": "TextBlock", "text": line, "wrap": True}]}
    attachment = {"contentType": "application/vnd.microsoft.card.adaptive", "contentUrl": None, "content": card}
    return {"type": "message", "attachments": [attachment]}


CHAT_BODIES: dict[str, Callable[[str], dict[str, Any]]] = {
    "slack": lambda line: {"text": line},
    "mattermost": lambda line: {"text": line},
    "google-chat": lambda line: {"text": line},  # It refuses any key that it does not know.
    "discord": lambda line: {"content": line},
    "teams": _teams,
}
STYLES = (GENERIC, *CHAT_BODIES)


def style_of(url: SplitResult) -> str:
    """Going by the address. Teams' workflows share their hosts with every other flow, so they must be named."""
    host = f".{url.hostname}"
    style = next((style for style, hosts in HOSTS.items() if host.endswith(tuple(f".{h}" for h in hosts))), GENERIC)
    return "slack" if style == "discord" and url.path.rstrip("/").endswith("/slack") else style
