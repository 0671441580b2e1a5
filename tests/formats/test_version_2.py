"""What version 2 of a format wrote still opens whole. The samples in 2/ are invented, and are never edited."""

from pathlib import Path

from knowledge.loader import join, read_packs

SAMPLES = Path(__file__).with_name("2")


def test_a_pack_with_caution():
    bot = join(read_packs([SAMPLES / "caution"]))
    assert (bot.caution, bot.find("bicycles").answers[0].text) == ("high", "Bicycles travel free.")
