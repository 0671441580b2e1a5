import json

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
]


def test_tokens_and_tags_are_those_of_spacy(language):
    pipeline = resources.open_spacy_model(lambda folder: spacy.load(folder, enable=["tok2vec", "tagger"]))
    lines = (ROOT / "training/lessons/questions.jsonl").read_text(encoding="utf-8").splitlines()
    for text in (*ODD_TEXTS, *(json.loads(line)["text"] for line in lines[::3])):
        document = pipeline(text)
        assert language.tagger.tag(text) == (tuple(t.text for t in document), tuple(t.tag_ for t in document)), text
