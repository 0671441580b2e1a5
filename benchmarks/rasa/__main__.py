"""Run Threadline and Rasa in turn on loopback, and print the ratios. See docs/speed.md."""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import threadline
from benchmarks.rasa.serving import Dialogues, serving
from benchmarks.workbench import COMMAND, fresh_home, hardware, run, write_pack
from threadline.knowledge.json_lines import read_json_lines
from threadline.knowledge.pack import BUILT_IN
from threadline.training.conversation_model import lesson_dialogues

LATENCY_DIALOGUES = 120
RASA_LOAD_DIALOGUES = 100  # Rasa's rate is steady, and more would only take minutes.


def show(name: str, rasa: float, ours: float, target: float, more_is_better: bool = False) -> None:
    ratio = ours / rasa if more_is_better else rasa / ours
    verdict = "met" if ratio >= target else "MISSED"
    print(f"| {name} | {rasa:.4g} | {ours:.4g} | {ratio:.1f} | {target:g}, {verdict} |", flush=True)


def conversations() -> Dialogues:
    """No message comes twice, so that no cache of either server helps."""
    first_use: dict[str, str] = {}
    for dialogue in lesson_dialogues():
        for turn in dialogue.user_turns:
            first_use.setdefault(turn.text, dialogue.id)
    dialogues: dict[str, list[str]] = {}
    for text, sender in first_use.items():
        dialogues.setdefault(sender, []).append(text)
    listed = list(dialogues.items())
    return [listed[i] for offset in range(8) for i in range(offset, len(listed), 8)]  # each pack's share throughout


def train_moodbot(rasa: Path, source: Path, folder: Path) -> None:
    if not (folder / "models").exists():
        shutil.copytree(source, folder, dirs_exist_ok=True)
        (folder / "config.yml").write_text("recipe: default.v1\nlanguage: en\npipeline: null\npolicies: null\n")
        (folder / "credentials.yml").write_text("rest:\n")
        subprocess.run([rasa / "bin/rasa", "train"], cwd=folder, check=True, capture_output=True)


def compare_serving(rasa: Path, moodbot: Path) -> None:
    dialogues = conversations()
    alone, together = dialogues[:LATENCY_DIALOGUES], dialogues[LATENCY_DIALOGUES:]
    with serving(
        [rasa / "bin/rasa", "run", "-i", "127.0.0.1", "--credentials", "credentials.yml", "-p"], moodbot
    ) as theirs:
        median, rate, memory = (
            theirs.median_ms(alone),
            theirs.turns_a_second(together[:RASA_LOAD_DIALOGUES]),
            theirs.megabytes(),
        )
    threadline.load()
    with tempfile.TemporaryDirectory() as folder:
        command = [*COMMAND, "serve", "--no-rate-limit", "--store=sqlite:///store.db"]
        with serving([*command, "--port"], Path(folder)) as ours:
            show("start to first reply, s", theirs.start_seconds, ours.start_seconds, 20)
            show("median turn over REST, ms", median, ours.median_ms(alone), 6)
            ours.turns_a_second(together[:RASA_LOAD_DIALOGUES])
            show("resident memory, one worker, MB", memory, ours.megabytes(), 3)
        with serving([*command, "--workers=2", "--port"], Path(folder)) as ours:
            ours.turns_a_second(alone)  # until both workers are up
            rest = together[RASA_LOAD_DIALOGUES:]
            show("turns a second, 20 clients", rate, ours.turns_a_second(rest), 10, more_is_better=True)


def compare_training(rasa: Path, shared: Path) -> None:
    train, test = (shared / "data/routing/banking77" / name for name in ("train_10.jsonl", "test.jsonl"))
    with fresh_home() as home:
        command = [rasa / "bin/python", shared / "peers/rasa_nlu.py", train, test, home / "predictions.jsonl"]
        theirs = json.loads(subprocess.run(command, check=True, capture_output=True).stdout.splitlines()[-1])
        pack = write_pack(home / "banking", ((row["text"], row["label"]) for _, row in read_json_lines(train)))
        show("training on banking77, 10 a class, s", theirs["train_seconds"], run("train", pack)[0], 25)
        bot = threadline.load(pack)
        right = [
            bot.session().say(row["text"]).destination == f"own/{row['label']}" for _, row in read_json_lines(test)
        ]
        show(
            "its accuracy, %", 100 * theirs["in_scope_accuracy"], 100 * sum(right) / len(right), 1, more_is_better=True
        )


def retraining_seconds() -> float:
    with fresh_home() as home:
        packs = [shutil.copytree(BUILT_IN / name, home / name) for name in ("library", "telecom")]
        run("train", *packs)
        path = packs[0] / "destinations/printing.yaml"
        path.write_text(
            path.read_text("utf-8").replace("\nexamples:\n", "\nexamples:\n  - ink on paper, please\n"), "utf-8"
        )
        return run("train", *packs)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rasa", type=Path, help="a virtual environment with Rasa 3.6; its trained bot is kept there")
    parser.add_argument("shared", type=Path, help="the folder that holds data/ and peers/")
    parser.add_argument("--only", choices=["serving", "training"])
    options = parser.parse_args()
    rasa, shared = options.rasa.resolve(), options.shared.resolve()
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    print(f"{hardware()}\n\n| | Rasa | Threadline | ratio | target |\n|---|---|---|---|---|", flush=True)
    if options.only != "training":
        train_moodbot(rasa, shared / "data/imports/rasa-moodbot", rasa / "moodbot")
        compare_serving(rasa, rasa / "moodbot")
    if options.only != "serving":
        compare_training(rasa, shared)
        print(f"\nRetraining both built-in packs after one new example: {retraining_seconds():.1f} s")


if __name__ == "__main__":
    main()
