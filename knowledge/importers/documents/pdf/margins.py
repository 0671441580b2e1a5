"""Find running headers, footers and page numbers."""

import re
from collections import defaultdict
from collections.abc import Sequence

from threadline.knowledge.importers.documents.pdf.lines import Line, Row, usual_size

MARGIN = 0.13  # of the page's height
EDGE = 0.04
PAGE_NUMBER = re.compile(r"\W*(page )?(\d{1,4}|[ivx]{1,4})( ?(of|/) ?\d{1,4})?\W*", re.IGNORECASE)


def running_lines(pages: Sequence[tuple[list[Row], float]]) -> set[Line]:
    """`pages` gives each page's rows and its height."""
    usual = usual_size(line for rows, _ in pages for row in rows for line in row)
    found: set[Line] = set()
    alike: dict[tuple[str, int], list[Line]] = defaultdict(list)
    for rows, height in pages:
        for row in rows:
            for line in (line for line in row if not MARGIN * height < line.main.top < (1 - MARGIN) * height):
                outermost = row is rows[0] or row is rows[-1]
                if outermost and PAGE_NUMBER.fullmatch(line.text) and not re.search(r"[$£€%]", line.text):
                    found |= {line} if len(row) == 1 or line.text.strip(" -") == str(line.page) else set()
                if outermost and line.main.size < usual and not EDGE * height < line.main.top < (1 - EDGE) * height:
                    found.add(line)  # as a browser prints the date and the address
                # "Step 1" and "Step 2", each at the top of its page, are headings.
                text = line.text if line.main.size > usual else re.sub(r"\d+", "0", line.text)
                alike[text, round(line.main.top / 6)].append(line)
    for lines in alike.values():
        if len({line.page for line in lines}) >= max(2, 0.35 * len(pages)) and _counts_pages(lines):
            found.update(lines)
    return found


def _counts_pages(lines: list[Line]) -> bool:
    """Whether the lines are the same but for a number that rises with the page. Prices and times do not."""
    numbers = [[int(digits[:9]) for digits in re.findall(r"\d+", line.text)] for line in lines]
    return all(
        len(set(column)) == 1 or len({number - line.page for number, line in zip(column, lines, strict=True)}) == 1
        for column in zip(*numbers, strict=False)
    )
