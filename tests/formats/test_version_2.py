"""What version 2 of a format wrote still opens whole. The samples in 2/ are invented, and are never edited."""

from pathlib import Path

from threadline.knowledge.loader import join, read_packs
from threadline.training.replay.comparison import Outcome, read_run

SAMPLES = Path(__file__).with_name("2")


def test_a_pack_with_caution():
    bot = join(read_packs([SAMPLES / "caution"]))
    assert (bot.caution, bot.find("bicycles").answers[0].text) == ("high", "Bicycles travel free.")


def test_examples_for_one_answer():
    _, fare = join(read_packs([SAMPLES / "answer-examples"])).find("bicycles").answers
    assert (fare.examples, fare.follow_ups) == (("what is the fare for a tandem",), ("is it dear",))


def test_the_run_in_a_report_and_in_one_of_version_1(tmp_path):
    (outcome,) = read_run(SAMPLES / "report.html").values()
    assert outcome == Outcome("clarify", "ferry/bicycles", None, "MONEY", "ferry/bicycles", "5a1c09e7", 2)
    run = '{"format":1,"turns":{"a":["answer","ferry/bicycles",true,"MONEY"]}}'
    (tmp_path / "old.html").write_text(f"<meta name=\"threadline-run\" content='{run}'>")
    assert read_run(tmp_path / "old.html") == {"a": Outcome("answer", "ferry/bicycles", True, "MONEY")}
