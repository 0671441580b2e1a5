import pytest

from threadline.engine.errors import FileError
from threadline.training.dialogues import read_dialogues


def test_other_programs_keys_are_ignored_but_a_misspelt_label_is_not(tmp_path):
    log = tmp_path / "log.jsonl"
    log.write_text('{"channel": "web", "turns": [{"role": "user", "text": "hi", "sent_at": 5, "context": {}}]}')
    assert [turn.text for turn in read_dialogues(log)[0].turns] == ["hi"]
    log.write_text('{"turns": [{"role": "user", "text": "hi", "destinaton": "hours"}]}')
    with pytest.raises(FileError, match="Did you mean 'destination'"):
        read_dialogues(log)
