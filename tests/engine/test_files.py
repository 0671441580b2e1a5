import pytest

from threadline.engine.errors import FileError
from threadline.engine.files import decode

TEXTS = ["Tea is €2.", "We don\u2019t lend it.", "Café", "£1 \u2013 £3", "½ day"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_texts_come_back_as_saved(encoding, caplog):
    assert [decode(text.encode(encoding), "a.txt") for text in TEXTS] == TEXTS
    assert decode(b"", "a.txt") == ""
    assert not caplog.records


def test_a_picture_is_not_text():
    with pytest.raises(FileError, match="is not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a.csv")
