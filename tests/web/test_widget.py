import pytest
from playwright.sync_api import expect

from tests.web.driving import PHONE, Chat, violations


@pytest.fixture
def widget(new_page, host):
    def open_site(name="localhost", **options):
        page = new_page(**options)
        sockets = []
        page.on("websocket", lambda socket: sockets.append(socket.url))
        page.goto(host.replace("localhost", name))
        chat = Chat(page, page.frame_locator("iframe"))
        chat.launcher, chat.sockets = page.get_by_role("button", name="Chat with us"), sockets
        expect(chat.launcher).to_have_css("background-color", "rgb(122, 31, 43)")
        return chat

    return open_site


@pytest.mark.parametrize(("name", "third_party"), [("127.0.0.1", False), ("localhost", True)])
def test_the_chat_follows_the_visitor_from_page_to_page(widget, name, third_party):
    """Playwright's pages are incognito, where Chromium denies storage to a frame from another site."""
    chat = widget(name)
    assert not chat.sockets
    chat.launcher.click()
    chat.say("how do I print")
    assert len(chat.sockets) == 1
    chat.page.get_by_role("link", name="News").click()
    expect(chat.page).to_have_title("news")
    chat.shows("how do I print")
    expect(chat.page.locator("body")).to_be_focused()
    chat.say("when are you open")
    chat.page.go_back()
    chat.shows("how do I print", "when are you open")
    assert ("token" in Chat(chat.page).storage()) == third_party


def test_the_keyboard_opens_uses_and_closes_it(widget):
    chat = widget()
    for key in ("Tab", "Tab", "Enter"):
        chat.page.keyboard.press(key)
    expect(chat.field).to_be_focused()
    chat.page.keyboard.type("when are you open\n")
    chat.shows("when are you open")
    assert violations(chat.page) == []
    assert violations(chat.page.frames[1]) == []
    chat.page.keyboard.press("Escape")
    expect(chat.launcher).to_be_focused()
    expect(chat.launcher).to_have_attribute("aria-expanded", "false")
    chat.page.reload()
    expect(chat.launcher).to_be_visible()
    expect(chat.field).to_be_hidden()


def test_on_a_phone_it_fills_the_screen(widget):
    chat = widget(**PHONE)
    chat.launcher.tap()
    assert chat.page.locator("dialog:modal iframe").bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}
    chat.button("When are you open?").tap()
    chat.shows("When are you open?")
    chat.button("Minimise chat").tap()
    expect(chat.field).to_be_hidden()


def test_a_site_that_is_not_listed_gets_a_launcher_for_the_full_page(new_page, host, server):
    page = new_page()
    page.clock.install()
    with page.expect_console_message(lambda line: "among the server's origins" in line.text):
        with page.expect_event("framenavigated", lambda frame: frame.parent_frame):
            page.goto(host.replace("localhost", "unlisted.localhost"))
        page.frames[1].wait_for_load_state()
        page.clock.fast_forward(6000)
    with page.context.expect_page() as opened:
        page.get_by_role("button", name="Chat with us").click()
    expect(opened.value).to_have_url(server.url)


def test_the_tag_sets_the_usual_place(widget, site, host):
    folder = site[1]
    (folder / "law.html").write_text((folder / "index.html").read_text().replace("<script", '<script data-place="law"'))
    chat = widget()
    chat.page.goto(f"{host}/law.html")
    chat.launcher.click()
    chat.say("how do I print")
    assert chat.sockets[-1].endswith("/ws?place=law")
