"""A script that unpacks conda-forge's en_core_web_sm into the folder given as its argument.

It prints "fetched", or why it could not.
"""

import asyncio
import sys
from pathlib import Path

from rattler import Client, Gateway
from rattler.package_streaming import download_and_extract

PACKAGE = "spacy-model-en_core_web_sm ==3.8.0"
SHA256 = bytes.fromhex("27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121")


async def fetch(folder: Path) -> None:
    gateway = Gateway(cache_dir=folder.with_name("index"))
    found = await gateway.query(["conda-forge"], ["noarch"], [PACKAGE], recursive=False)
    record = next((record for record in found[0] if record.sha256 == SHA256), None)
    if record is None:
        raise LookupError(f"the channel does not list {PACKAGE}")
    await download_and_extract(Client(), str(record.url), folder, SHA256)
    print("fetched", flush=True)


if __name__ == "__main__":
    try:
        asyncio.run(fetch(Path(sys.argv[1])))
    except Exception as error:
        print(f"{type(error).__name__}: {error}", flush=True)
