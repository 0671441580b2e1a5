import json
import random

import pytest
import spacy

from tests.support import ROOT
from threadline.engine.language import resources

ODD_TEXTS = [
    "",
    " ",
    "?",
    "a",
    "Dr. O'Neil's e-mail isn't on https://example.org/staff, is it?",
    "naïve 你好 🙂",
    "word " * 300,
    "two  spaces\tand a\nline\u00a0too ",
]
PIECES = [
    *"()[]{}<>\"'.,;:!?-_/\\@#$%&*+=~^|`\u2019\u201c\u2026\u2014\u00a3\u00b0\u00e9\u0416\U0001f642",
    *"a I s U.S e.g n't 's can do 5 10 3.5 km am US$ .. -- http:// www. .org Mr colour ORG nsubj".split(),  # noqa: SIM905
    "." * 20,
    "x" * 100,
]


@pytest.fixture(scope="module")
def pipeline():
    return resources.open_spacy_model(lambda folder: spacy.load(folder, enable=["tok2vec", "tagger"]))


def test_odd_words_are_cut_and_tagged_as_spacy_does(language, pipeline):
    chance, exceptions = random.Random(0), [word for word in pipeline.tokenizer.rules if not word.isspace()]
    marks = [word for word in exceptions if not word.replace("'", "").replace("\u2019", "").isalpha()]
    made = ["".join(chance.choices([*PIECES * 8, *marks], k=chance.randint(1, 6))) for _ in range(3000)]
    for word in (*exceptions, *made):
        assert [token.text for token in language.tagger.splitter.split(word)] == [
            token.text for token in pipeline.tokenizer(word)
        ], word
    for document in pipeline.pipe([*exceptions[::5], *made[::5]]):
        assert language.tagger.tag(document.text)[1] == tuple(token.tag_ for token in document), document.text


def test_tokens_and_tags_are_those_of_spacy(language, pipeline):
    lines = (ROOT / "training/lessons/questions.jsonl").read_text(encoding="utf-8").splitlines()
    for text in (*ODD_TEXTS, *(json.loads(line)["text"] for line in lines[::3])):
        document = pipeline(text)
        assert language.tagger.tag(text) == (tuple(t.text for t in document), tuple(t.tag_ for t in document)), text
