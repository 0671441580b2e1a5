"""The addresses in a site's sitemaps."""

import html
import re
from collections.abc import Iterator, Sequence
from urllib.parse import urljoin

from threadline.knowledge.importers.site.addresses import Scope, normalised
from threadline.knowledge.importers.site.fetching import Fetcher, FetchError, MissingError, RefusedError

MOST_SITEMAPS = 50
LOCATION = re.compile(r"<loc>\s*(?:<!\[CDATA\[)?([^<>\s\]]+)")


def listed_addresses(fetcher: Fetcher, scope: Scope, named: Sequence[str], failed: list[str]) -> Iterator[str]:
    """`named` are the sitemaps in robots.txt. Any that is there but cannot be read is added to `failed`."""
    usual = [urljoin(scope.start, "/sitemap.xml"), urljoin(scope.start, f"{scope.paths[-1]}/sitemap.xml")]
    sitemaps = list(dict.fromkeys(normalised(urljoin(scope.start, url)) for url in named or usual))
    for number, sitemap in enumerate(sitemaps):  # It grows by those that an index lists.
        if number == MOST_SITEMAPS:
            break
        try:
            text = (fetcher.get(sitemap).content or b"").decode(errors="replace")
        except (MissingError, RefusedError):
            continue
        except FetchError as error:
            failed.append(f"{sitemap} {error}")
            continue
        found = (normalised(html.unescape(match[1])) for match in LOCATION.finditer(text))
        if "<sitemapindex" in text[:2000]:
            sitemaps += [url for _, url in zip(range(MOST_SITEMAPS), found, strict=False) if url not in sitemaps]
        else:
            yield from filter(scope.has_page, found)
