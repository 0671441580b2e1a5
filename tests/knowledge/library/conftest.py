import shutil

import pytest

from tests.knowledge.library.marc_samples import as_marc, book
from tests.knowledge.library.servers import zebra_with
from tests.postgresql import postgresql, postgresql_socket, store  # noqa: F401
from tests.support import require
from threadline.knowledge.packs.library.catalogue.readers.files import read_catalogue


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "export").write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_catalogue(tmp_path / "export"))

    return read


@pytest.fixture(scope="session")
def zebra(tmp_path_factory):
    require(shutil.which("zebrasrv"), "needs Debian's idzebra-2.0")
    dracula = ["020 $a014143984X", "100 $aStoker, Bram", "260 $c1897", "650 $aVampires", "852 $bMain$h823 STO"]
    books = [book("a", "In search of Dracula"), book("b", "Dracula", *dracula)]
    books += [book(number, f"Gardening, volume {number}") for number in range(40)]
    with zebra_with(as_marc(*books), tmp_path_factory.mktemp("zebra")) as url:
        yield url
