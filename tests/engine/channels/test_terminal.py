import json
import sys

import pexpect

from tests.support import ROOT, threadline


def test_piped_json_gives_one_record_a_line_under_any_locale():
    lines = "\ufeffcan I print here\r\n\n/why\nhow much?\n图书馆\n".encode() + b"\xff\xfe\n"
    done = threadline("chat", "--json", stdin=lines, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    records = [json.loads(line) for line in done.stdout.splitlines()]
    assert [record["destination"] for record in records] == [
        "library/printing",
        "oos",
        "library/printing",
        "oos",
        "oos",
    ]
    assert (records[0]["text"], records[3]["text"]) == ("can I print here", "图书馆")
    assert done.returncode == 0


def test_why_shows_each_classifiers_part():
    shown = threadline("chat", stdin=b"where are the printers\nis there a scanner\n/why\n", COLUMNS="200").stdout
    for part in (
        "Wu-Palmer",
        "Naive Bayes alone says YESNO",
        "Learned word weights scanner",
        "Printing and copying 1.00",
    ):
        assert part in shown


def test_an_overlong_line_is_refused_and_the_chat_goes_on():
    done = threadline("chat", stdin=b"can I print here\n" + b"x" * 3_000_000 + b"\nhow much?\n")
    assert "longer than 2,000" in done.stderr
    assert "$0.10" in done.stdout
    assert done.returncode == 1


def test_a_packs_text_cannot_act_on_the_terminal(tmp_path):
    (tmp_path / "destinations").mkdir()
    (tmp_path / "pack.yaml").write_text("name: own")
    (tmp_path / "destinations/lockers.yaml").write_text('examples: are there lockers\nanswers: "[red]Yes\\e[2J[/red]"')
    assert threadline("chat", tmp_path, stdin=b"are there lockers\n").stdout == "[red]Yes[2J[/red]\n"


def test_a_missing_pack_gets_a_message():
    done = threadline("chat", "nowhere")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("Error: nowhere: there is no such pack")


def test_a_person_at_a_terminal(home, monkeypatch):
    monkeypatch.setenv("PROMPT_TOOLKIT_NO_CPR", "1")
    chat = pexpect.spawn(
        sys.executable, [str(ROOT / "cli.py"), "chat"], encoding="utf-8", timeout=300, dimensions=(40, 200)
    )

    def type_in(keys, expected):
        chat.send(keys)
        chat.expect_exact(expected)
        chat.expect_exact("you>")

    chat.expect_exact("you>")
    type_in("can I print here\r", "send your file")
    type_in("something I regret\x03", "regret")
    type_in("how much?\r", "$0.10")
    type_in("/topics\r", "Opening hours")
    type_in("/reset\r", "forgotten")
    type_in("\x1b[A\x1b[A\x1b[A\r", "What is that about?")
    type_in("my pin is 4821\r", "bot>")
    chat.sendeof()
    chat.expect(pexpect.EOF)
    chat.close()
    assert chat.exitstatus == 0
    history = (home / "data/history").read_text()
    assert "how much?" in history
    assert "pin is" not in history


def test_a_chat_resumed_at_a_pin_hides_the_first_line(monkeypatch):
    monkeypatch.setenv("PROMPT_TOOLKIT_NO_CPR", "1")
    arguments = ["chat", "--session", "desk"]
    assert "What is your PIN?" in threadline(*arguments, stdin=b"what's my phone balance\n5550001001\n").stdout
    chat = pexpect.spawn(sys.executable, [str(ROOT / "cli.py"), *arguments], encoding="utf-8", timeout=300)
    chat.expect_exact("you>")
    chat.send("246810\r")
    chat.expect_exact("signed in")
    assert "***" in chat.before and "2468" not in chat.before
    chat.close()
