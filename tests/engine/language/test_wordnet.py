import random

import nltk
import pytest
from nltk.corpus.reader.wordnet import WordNetCorpusReader, WordNetICCorpusReader

from threadline.engine.language.wordnet import SAME, SENSES_COMPARED, UNRELATED
from threadline.engine.language.wordnet_tables import data_folder

PAIRS = 400


class EnglishReader(WordNetCorpusReader):
    def map_wn(self, version="wordnet"):
        """NLTK would look for a download of its own, to map other languages' wordnets onto this one."""


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    """NLTK's readers. They seek by byte offset, so they get a copy with the original line ends."""
    folder = tmp_path_factory.mktemp("wordnet")
    for source in (*(data_folder() / "wordnet-3.0").iterdir(), data_folder() / "wordnet_ic" / "ic-brown-add1.dat"):
        if source.is_file():
            (folder / source.name).write_bytes(source.read_bytes().replace(b"\r\n", b"\n"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(nltk.data, "path", [str(folder)])
        with pytest.warns(UserWarning, match="multilingual"):
            reader = EnglishReader(str(folder), None)
        yield reader, WordNetICCorpusReader(str(folder), ".*dat").ic("ic-brown-add1.dat")


@pytest.mark.parametrize("pos", ["n", "v"])
def test_path_wu_palmer_and_lin_agree_with_nltk(language, reference, pos):
    reader, counts = reference
    known = sorted(reader.all_lemma_names(pos))
    chance, pairs = random.Random(5), []
    for first in chance.sample(known, PAIRS):
        relatives = [lemma for above in reader.synsets(first, pos)[0].hypernyms() for lemma in above.lemma_names()]
        pairs += [(first, chance.choice(known)), *((first, relative.lower()) for relative in relatives[:1])]

    for first, second in (pair for pair in pairs if pair[0] != pair[1]):
        ours, theirs = (reader.synsets(word, pos)[:SENSES_COMPARED] for word in (first, second))
        senses = [(a, b) for a in ours for b in theirs]
        similarity = language.wordnet.similarity(first, second, pos)
        assert similarity.path == pytest.approx(max(a.path_similarity(b) for a, b in senses)), (first, second)
        assert similarity.wup == pytest.approx(max(a.wup_similarity(b) for a, b in senses)), (first, second)
        if all(counts[pos][sense.offset()] for sense in (*ours, *theirs)):  # The counts leave out a few verbs.
            lin = max(a.lin_similarity(b, counts) for a, b in senses)
            assert similarity.lin == pytest.approx(lin), (first, second)


@pytest.mark.parametrize(
    ("word", "base", "pos"), [("libraries", "library", "n"), ("mice", "mouse", "n"), ("lent", "lend", "v")]
)
def test_an_inflected_word_has_the_senses_of_its_base(language, word, base, pos):
    assert language.wordnet.senses(word, pos) == language.wordnet.senses(base, pos) != ()


def test_an_unknown_word_is_like_itself_alone(language):
    assert language.wordnet.similarity("zxqv", "zxqv", "n") == SAME
    assert language.wordnet.similarity("zxqv", "book", "n") == UNRELATED


def test_the_nearest_group_is_the_one_with_the_shortest_path(language):
    groups = (("animals", ("animal",)), ("places", ("city", "country")))
    assert [language.wordnet.nearest(noun, groups) for noun in ("horse", "town", "zxqv")] == ["animals", "places", None]
