"""Read Markdown as static site generators take it: with front matter, template tags and attribute lists."""

import re
from dataclasses import replace

from threadline.knowledge.importers.documents.document import Document
from threadline.knowledge.importers.markup import Block, blocks, from_markdown

FRONT_MATTER = re.compile(r"\A(?:---|\+\+\+)\n(.*?)\n(?:---|\.\.\.|\+\+\+)\n", re.DOTALL)
TITLE = re.compile(r"^title ?[:=][ \"']*(.+?)[ \"']*$", re.MULTILINE)
STATED_ID = re.compile(r"\s*\{:?[^{}#\n]*#([^\s{}]+)[^{}\n]*\}$")
ID_BELOW = re.compile(r"^(#.*)\n(\{:[^{}\n]*#[^{}\n]*\})[ \t]*$", re.MULTILINE)
ATTRIBUTES = re.compile(r"\{:[^{}#\n]*\}|^\{:[^{}\n]*\}[ \t]*$", re.MULTILINE)
CODE = r"```.*?```|`[^`\n]+`"
COMMENT = r"\{%-? *comment *-?%\}.{0,5000}?\{%-? *endcomment *-?%\}"
RAW = r"\{%-? *raw *-?%\}(?P<raw>.{0,5000}?)\{%-? *endraw *-?%\}"
TEMPLATE = re.compile(rf"{RAW}|(?P<code>{CODE})|{COMMENT}|\{{%[^{{}}]*%\}}|\{{\{{[^{{}}\n]*\}}\}}", re.DOTALL)
TAGS = "Template tags, with whatever the site puts in their place"


def read_markdown(text: str) -> Document:
    front = FRONT_MATTER.match(text)
    title = TITLE.search(front[1]) if front else None
    body = ATTRIBUTES.sub("", ID_BELOW.sub(r"\1 \2", text[front.end() if front else 0 :]))
    tags = sum(match["raw"] is None and match["code"] is None for match in TEMPLATE.finditer(body))
    body = TEMPLATE.sub(lambda match: match["raw"] or match["code"] or "", body)
    parts = [_with_stated_id(part) for part in blocks(from_markdown(body), document=True)]
    document = Document(parts, title[1] if title else "")
    document.leave_out(TAGS, tags)
    return document


def _with_stated_id(part: Block) -> Block:
    stated = STATED_ID.search(part.text) if part.level else None
    return replace(part, text=part.text[: stated.start()], id=stated[1]) if stated else part
