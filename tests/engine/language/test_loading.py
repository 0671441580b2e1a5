import time
from concurrent.futures import ThreadPoolExecutor

from threadline.engine.language import analysis


def test_many_first_turns_load_one_copy(monkeypatch):
    loads = []
    monkeypatch.setattr(analysis, "Encoder", lambda: loads.append(time.sleep(0.05)) or object())
    language = analysis.Language()
    with ThreadPoolExecutor(8) as threads:
        encoders = set(threads.map(lambda _: analysis.Language.encoder.func(language), range(8)))
    assert len(encoders) == len(loads) == 1
