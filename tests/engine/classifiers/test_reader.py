from threadline.engine.classifiers.reader import Reader
from threadline.engine.classifiers.reader_input import Asked, Offered
from threadline.training.networks import READER_CHANGES, reader

HIRE = Offered("Can I hire skates?", "Skates are hired at the kiosk for $3 a session.")
LOCKERS = Offered("Are there lockers?", "Lockers are by the changing rooms, and cost $1 a session.")


def test_the_reader_tells_an_answer_from_a_near_miss():
    judge = reader().judge
    assert judge(Asked((), "what do rental skates cost"), HIRE) > 0 > judge(Asked((), "do you sharpen skates"), HIRE)


def test_the_earlier_message_decides_what_a_follow_up_asks():
    for earlier, right, wrong in (("i have no skates", HIRE, LOCKERS), ("i need a locker", LOCKERS, HIRE)):
        asked = Asked((earlier,), "how much is that")
        assert reader().judge(asked, right) > reader().judge(asked, wrong)


def test_a_damaged_graph_is_built_again(cache, tmp_path, monkeypatch):
    asked = Asked((), "skate hire")
    expected = reader().judge(asked, HIRE)
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache/language").symlink_to(cache / "language")
    monkeypatch.setenv("THREADLINE_HOME", str(tmp_path))
    Reader(READER_CHANGES)
    (graph,) = tmp_path.glob("cache/models/reader-*.onnx")
    graph.write_bytes(graph.read_bytes()[:-9000] + bytes(9000))
    assert Reader(READER_CHANGES).judge(asked, HIRE) == expected
