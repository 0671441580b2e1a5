import json

from playwright.sync_api import expect

from tests.web.driving import OPEN, PHONE

LINKS = {
    "See https://a.example/x.": [("https://a.example/x", "https://a.example/x")],
    "(at http://a.example/x?y=1&z=2), then": [("http://a.example/x?y=1&z=2", "http://a.example/x?y=1&z=2")],
    "https://a.example/Emma_(novel)!": [("https://a.example/Emma_(novel)", "https://a.example/Emma_(novel)")],
    "[Emma](https://a.example/Emma_(novel))": [("Emma", "https://a.example/Emma_(novel)")],
    "Ask 'j.o+lib@mail.example.edu'.": [("j.o+lib@mail.example.edu", "mailto:j.o+lib@mail.example.edu")],
    "[Call](tel:+15550100) or [write](mailto:a@b.example)": [
        ("Call", "tel:+15550100"),
        ("write", "mailto:a@b.example"),
    ],
    'https://a.example/"onclick="x': [("https://a.example/", "https://a.example/")],
    "[a](javascript:alert(1)) [b](JaVaScRiPt:x) [c](data:text/html,x) [d](//a.example) [e](/x) ftp://a.example": [],
}


def lay_out(chat, text):
    script = """async (text) => {
        const holder = document.createElement("div");
        holder.append(...(await import("./static/prose.js")).prose(text));
        const links = [...holder.querySelectorAll("a")].map((a) => [a.textContent, a.getAttribute("href")]);
        return { html: holder.innerHTML.replaceAll(' dir="auto"', ""), links };
    }"""
    return chat.page.evaluate(script, text)


def test_a_suggestion_starts_the_chat_and_nothing_is_fetched_from_elsewhere(chat, server):
    chat.button("When are you open?").click()
    expect(chat.replies).to_have_text([OPEN])
    expect(chat.button("When are you open?")).to_be_hidden()
    fetched = chat.page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert fetched and all(address.startswith(server.url) for address in fetched)


def test_a_reply_has_lists_and_links(chat):
    reply = chat.say("how do I print")
    expect(reply.locator("ol li")).to_have_text(
        ["Upload the file at https://print.example.edu/upload.", "Tap your card."]
    )
    expect(reply.locator("ul li")).to_have_text(["write to desk@example.edu", "read the guide"])
    addresses = [link.get_attribute("href") for link in reply.get_by_role("link").all()]
    assert addresses == ["https://print.example.edu/upload", "mailto:desk@example.edu", "https://example.edu/guide"]


def test_what_becomes_a_link(chat):
    assert {text: [tuple(link) for link in lay_out(chat, text)["links"]] for text in LINKS} == LINKS


def test_a_list_keeps_its_numbers_and_its_indented_lines(chat):
    assert lay_out(chat, "More:\r\n\r\n6. Emma\n   On loan\n7. Kim\n-5 degrees\n1.50 a page")["html"] == (
        '<p>More:</p><ol><li value="6">Emma<br>On loan</li><li value="7">Kim</li></ol>'
        "<p>-5 degrees</p><p>1.50 a page</p>"
    )


def test_a_button_sends_its_payload_and_shows_its_title(visit):
    chat = visit(line=True)
    chat.say("how do I print")
    chat.button("See the opening hours").click()
    expect(chat.replies.last).to_have_text(OPEN)
    assert [frame["text"] for frame in chat.line.sent if "text" in frame] == ["how do I print", "/hours"]
    chat.page.reload()
    chat.shows("how do I print", "See the opening hours")
    expect(chat.button("See the opening hours")).to_be_disabled()


def test_the_choices_of_a_clarifying_reply_are_shown_once(chat):
    reply = chat.say("show me")
    expect(reply).to_contain_text("not sure")
    expect(reply).not_to_contain_text("1.")
    expect(chat.log.get_by_role("group", name="Choices").get_by_role("button", name="None of these")).to_be_enabled()


def test_markup_stays_text(chat):
    typed = "<svg onload=alert(1)><h1>show me some markup</h1>"
    chat.say(typed)
    expect(chat.say("/markup")).to_have_text(
        "<img src=x onerror=alert(1)> <script>alert(2)</script> &amp; [press](javascript:alert(3))"
    )
    chat.page.reload()
    chat.shows(typed, "/markup")
    expect(chat.button("<b>Bold</b>").last).to_be_visible()
    expect(chat.page).to_have_title("Harbour <b>College</b> Library")
    expect(chat.page.get_by_label("Inspector")).to_contain_text("<u>Markup</u>")
    expect(chat.page.locator("#privacy")).to_have_text("Chats are kept for <b>30</b> days. Privacy")
    expect(chat.page.locator("body :is(img, script, b, u), #suggestions i, #log :is(svg, h1, a)")).to_have_count(0)


def test_a_message_that_is_too_long_stays_in_the_field(chat):
    chat.send("   ", "a" * 2001)
    expect(chat.page.get_by_text("Please shorten it to 2,000 characters")).to_be_visible()
    expect(chat.field).to_have_value("a" * 2001)
    chat.say("📚" * 2000)
    chat.shows("📚" * 2000)


def test_half_a_pasted_emoji_does_not_jam_the_chat(chat):
    chat.field.evaluate("(field) => (field.value = 'hello \\ud83d')")
    chat.field.press("Enter")
    chat.shows("hello \ufffd")


def test_a_refused_message_says_why_and_holds_up_nothing(visit):
    chat = visit({"max_length": 5000})
    chat.send("a" * 2001)
    expect(chat.log).to_contain_text("Not sent. That message is longer than 2,000 characters.")
    expect(chat.say("when are you open")).to_have_text(OPEN)


def test_a_phone_shows_the_latest_reply_and_never_scrolls_sideways(visit):
    chat = visit(**PHONE)
    for text in ("how do I print", "x" * 300, "when are you open"):
        chat.say(text)
    expect(chat.replies.last).to_be_in_viewport(ratio=1)
    expect(chat.field).to_be_in_viewport(ratio=1)
    for part in ("html", "#scroller"):
        assert chat.page.locator(part).evaluate("(node) => node.scrollWidth") <= PHONE["viewport"]["width"]


def test_the_inspector_explains_any_turn(chat):
    chat.say("how do I print")
    chat.say("when are you open")
    inspector = chat.page.get_by_label("Inspector")
    for part in ("desk/hours", "DATE", "Shift probability", "Opening hours", "Reply confidence", "Subject", "Basis"):
        expect(inspector).to_contain_text(part)
    expect(inspector.locator("section", has_text="Recent topics").get_by_role("listitem")).to_contain_text(["Printing"])
    expect(inspector.locator("section", has_text="Words that weighed")).to_contain_text("open")
    chat.button("Explain").first.click()
    expect(inspector).to_contain_text("desk/printing")


def test_there_is_no_inspector_unless_it_is_turned_on(visit):
    chat = visit({"inspector": False})
    chat.say("when are you open")
    expect(chat.button("Inspector").or_(chat.button("Explain"))).to_have_count(0)


def test_on_a_phone_explain_marks_its_turn_and_keeps_it_in_view(visit):
    chat = visit(**PHONE)
    for text in ("when are you open", "how do I print", "thanks"):
        chat.say(text)
    chat.button("Explain").first.tap()
    expect(chat.page.get_by_label("Inspector").get_by_role("blockquote")).to_have_text("when are you open")
    expect(chat.log.locator(".explained .said")).to_have_text("when are you open")
    expect(chat.said.first).to_be_in_viewport()
    expect(chat.say("hello")).to_be_in_viewport()
    expect(chat.log.locator(".explained")).to_have_count(0)


def test_a_long_title_leaves_the_masthead_two_lines_on_the_smallest_phone(visit):
    chat = visit({"title": "Harbour College Library and Harbour Telecom Customer Care"}, **PHONE)
    assert chat.page.locator(".masthead").bounding_box()["height"] < 90
    expect(chat.button("End chat")).to_be_in_viewport(ratio=1)


def test_the_inspector_lists_the_competing_replies(visit):
    chat = visit(line=True)
    chat.line.lose_replies = True
    chat.send("when are you open")
    chat.line.wait_for_loss()
    rivals = [{"destination": "desk/hours", "title": title, "probability": p} for title, p in [("A", 0.7), ("B", 0.2)]]
    chat.line.lost = [json.dumps(json.loads(chat.line.lost[0]) | {"candidates": rivals})]
    chat.line.release()
    section = chat.page.get_by_label("Inspector").locator("section", has_text="Competing replies")
    expect(section.get_by_role("listitem")).to_have_text(["A70%", "B20%"])
