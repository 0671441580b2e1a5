"""What only real keystrokes, clicks and taps can show, in Chromium and in Firefox."""

import shutil

import pytest

from tests.support import require
from tests.web.driving import PIN
from tests.web.hands import HEIGHT, WIDTH, ChromiumTab, Firefox

CARD = "60012345"
PRIVATE = (CARD, PIN, "my loans", "Persuasion", "half a thought")
SHOWN = "document.body.innerText"
EVERYTHING = """document.documentElement.outerHTML + JSON.stringify(sessionStorage)
    + [...document.querySelectorAll('textarea, input')].map((field) => field.value)"""
# So that a busy machine's second press is not late. The page's own wait is kept, to be checked.
SLOW_CLOCK = """void (window.waits = [], window.realTimeout = setTimeout.bind(window),
    window.setTimeout = (then, ms) => (ms < 2000 && waits.push(ms), realTimeout(then, ms < 2000 ? 5 * ms : ms)))"""


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr")
    require(program, "needs Firefox")
    firefox = Firefox(program, tmp_path_factory.mktemp("firefox"))
    yield firefox
    firefox.close()


@pytest.fixture(params=["chromium", "firefox"])
def tab(request, server, new_page):
    if request.param == "firefox":
        tab = request.getfixturevalue("firefox").new_tab()
    else:
        tab = ChromiumTab(new_page(viewport={"width": WIDTH, "height": HEIGHT}, has_touch=True))
    tab.go(server.url)
    tab.wait_for_chat()
    into_the_field(tab)
    return tab


def into_the_field(tab):
    tab.ask("void document.querySelector('.field :is(textarea, input):not([hidden])').focus()")


def sign_in(tab):
    for text in ("show my loans", CARD, PIN):
        tab.say(text)
    assert "Persuasion" in tab.ask(SHOWN)


def end_chat(tab):
    tab.press(tab.place_of("End chat"))
    tab.wait(f"{SHOWN}.includes('Chat ended')")


def leaks(tab):
    everything = tab.ask(EVERYTHING)
    return [text for text in PRIVATE if text in everything]


def leaks_by_undo(tab):
    into_the_field(tab)
    found = leaks(tab)
    for keys in [("Control", "z")] * 8 + [("Control", "Shift", "z")] * 8:
        tab.chord(*keys)
        found += leaks(tab)
    return found


@pytest.mark.parametrize("pointer", ["mouse", "touch"])
def test_the_second_half_of_a_double_press_confirms_nothing(tab, pointer):
    for text in ("when are you open", "when are you open", "what is my fine"):
        tab.say(text)
    place = tab.place_of("Pay my fine")
    tab.ask(SLOW_CLOCK)
    tab.press(place, pointer)
    tab.wait(f"document.elementFromPoint(...{place}).textContent === 'Yes'")
    tab.press(place, pointer)
    yes = tab.place_of("Yes")
    assert "Paid" not in tab.ask(SHOWN) and min(tab.ask("waits")) > 500
    tab.press(yes, pointer)
    tab.wait(f"{SHOWN}.includes('Paid.')")


@pytest.mark.parametrize("way", ["the button", "end chat", "sign out"])
def test_undo_brings_back_nothing_of_the_last_person(tab, way):
    sign_in(tab)
    if way == "the button":
        tab.type("half a thought")
        end_chat(tab)
    else:
        tab.type(f"{way}\n")
        tab.wait(f"{SHOWN}.includes('Chat ended')")
    assert not leaks_by_undo(tab)
    tab.say("open my locker")
    assert not leaks_by_undo(tab)


def test_nor_does_a_duplicated_tab_or_back(tab, server):
    sign_in(tab)
    twin = tab.duplicate()
    twin.wait("document.body?.innerText.includes('Persuasion')")
    tab.go(f"{server.url}?again")
    tab.wait_for_chat()
    end_chat(tab)
    twin.wait(f"{SHOWN}.includes('Chat ended')")
    assert not leaks(twin)
    tab.back()
    tab.wait("!location.search && document.body?.innerText.includes('How can we help')")
    assert not leaks(tab)
