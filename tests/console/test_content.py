from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from tests.console.staffing import Staff, assert_accessible, signed_in, words
from tests.serving import threaded_site
from tests.training.editing.packs import POOLS, answer, chat, reword, texts, written
from threadline.engine.language.english.moments import WEEKDAYS
from threadline.training.console.content.pages import section
from threadline.training.editing import facts
from threadline.training.editing.drafts import Draft
from threadline.training.editing.own import own_packs
from threadline.training.runtime import Runtime

LESSONS = """title: Lessons
examples: [swimming lessons, I want to learn to swim]
answers:
  instruction: Ask at the desk to join a class.
  location: Classes are in the small pool.
"""
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("content")
    folder = written(root / "pools", POOLS | {"destinations/lessons.yaml": LESSONS})
    with threaded_site(Runtime(folder, store=f"sqlite:///{root}/store.db")) as site:
        site.folder, site.database = folder, site.service.bot.database
        yield site


@pytest.fixture
def editor(site, request):
    """Each has a draft of their own."""
    with Staff(site.url, site.database, "editor", request.node.name[5:35]) as staff:
        staff.draft = Draft(own_packs(site.service.bot)[0], staff.member.name)
        yield staff


def fields(response, action):
    """What a browser would send of the form."""
    form = LexborHTMLParser(response.text).css_first(f'form[method=post][action="{action}"]')
    ticks = form.css("input[type=checkbox], input[type=radio]")
    sent = [node for node in form.css("input") if node not in ticks or "checked" in node.attributes]
    values = {node.attributes["name"]: node.attributes.get("value", "on") or "" for node in sent}
    return values | {node.attributes["name"]: node.text() for node in form.css("textarea")}


def form_of(editor, site, text):
    found = answer(site.folder, text)
    return editor.get(f"answers/edit?{urlencode({'subject': found.subject, 'answer': found.key})}")


def test_a_refused_answer_comes_back_as_typed(site, editor):
    sent = fields(form_of(editor, site, "A swim costs"), "answers/edit") | {"text": f"{MARKUP} {{prise}}"}
    refused = editor.post("answers/edit", data=sent)
    assert (refused.status_code, fields(refused, "answers/edit")) == (400, sent)
    assert "Did you mean {price}?" in words(refused)
    assert MARKUP not in refused.text
    assert not editor.draft.changes()


def test_a_stale_form_keeps_what_was_typed_and_changes_nothing(site, editor):
    sent = fields(form_of(editor, site, "Ask at the desk"), "answers/edit") | {"text": "Mine."}
    editor.draft.apply("In another tab", lambda folder: reword(folder, "Ask at the desk", asked=["join"]))
    refused = editor.post("answers/edit", data=sent)
    assert (refused.status_code, fields(refused, "answers/edit")["text"]) == (409, "Mine.")
    editor.draft.apply("In another tab", lambda folder: reword(folder, "Ask at the desk", text="Theirs."))
    refused = editor.post("answers/edit", data=sent)
    assert (refused.status_code, fields(refused, "answers/new")["text"]) == (409, "Mine.")
    assert "Theirs." in words(refused)
    assert editor.post("answers/remove", data=sent).status_code == 409
    assert len(editor.draft.changes()) == 2


def test_a_page_of_facts_saves_only_what_was_typed_in(editor):
    sent = fields(editor.get("facts"), "facts")
    price, contact = (next(name for name in sent if name.endswith(fact)) for fact in ("-price", "-contact"))
    price, contact = price.removeprefix("was-"), contact.removeprefix("was-")
    editor.draft.apply("In another tab", lambda folder: facts.change(folder, {"price": "£9"}))
    assert editor.post("facts", data=sent | {contact: "Write to us."}).status_code == 200
    refused = editor.post("facts", data=sent | {price: "£1"})
    assert (refused.status_code, "changed to “£9”" in words(refused)) == (409, True)
    assert (editor.draft.pack().facts["price"], editor.draft.pack().facts["contact"]) == ("£9", "Write to us.")
    editor.post("facts", data=fields(refused, "facts"))
    assert editor.draft.pack().facts["price"] == "£1"
    assert editor.draft.changes()[1].summary == "Changed the fact “Contact”"


def test_junk_in_any_field_of_any_form_is_no_failure(site, editor):
    """The walk of every route has only built-in content, where these views stop at once."""
    lesson = answer(site.folder, "small pool")
    usual = {
        "subject": "lessons",
        "answer": lesson.key,
        "name": "price",
        "place": "north",
        "question": "Q",
        "text": "A",
    }
    usual |= dict.fromkeys([*WEEKDAYS, "hours"], "9-5") | {"dates": "1 May", "label": "L", "title": "T", "q": "swim"}
    for endpoint in section.endpoints:
        for junk in (
            {},
            *({name: "{9\u2028/../ %"} for name in ("subject", "place", "dates", "key", "said_by", "page")),
        ):
            sent = {"params" if endpoint.method == "GET" else "data": usual | junk}
            response = editor.request(endpoint.method, endpoint.path, follow_redirects=False, **sent)
            assert response.status_code < 500, (endpoint.path, junk)


def test_built_in_content_offers_to_start_ones_own(bot):
    with threaded_site(bot) as site, Staff(site.url, bot.database, "editor") as editor:
        assert all("Start your own" in words(editor.get(path)) for path in ("answers", "facts", "hours"))


def test_an_editor_changes_answers_facts_and_hours_in_a_browser(site, editor, new_page):
    before = texts(site.folder)
    page = signed_in(new_page(), site.url, site.database, "editor", editor.member.name, "answers")
    preview = page.locator(".preview")
    assert_accessible(page)
    page.get_by_role("searchbox").fill("where are the classes")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Not there?")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Where?").click()
    page.get_by_label("Answer", exact=True).fill(f"In the lido {MARKUP}, for ")
    page.get_by_label("Use a fact").select_option("price")
    page.get_by_role("button", name="Insert").click()
    expect(preview).to_contain_text(f"In the lido {MARKUP}, for £4")
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Lessons", exact=True).click()
    assert_accessible(page)
    page.get_by_role("link", name="How?").click()
    page.get_by_role("button", name="Remove this answer").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove this answer").click()
    expect(page.get_by_text("Removed in your draft")).to_be_visible()

    page.get_by_role("link", name="Facts", exact=True).click()
    assert_accessible(page)
    page.get_by_label("Price", exact=True).fill("£6")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Saved in your draft")).to_be_visible()
    page.get_by_role("link", name="Price: In 2 answers").click()
    assert_accessible(page)

    page.get_by_role("link", name="Hours", exact=True).click()
    page.get_by_label("Monday", exact=True).fill("9-12, 1-5")
    page.get_by_role("button", name="Copy Monday").click()
    for day in ("Saturday", "Sunday"):
        page.get_by_role("checkbox", name=day).check()
    expect(preview).to_contain_text("Monday to Friday: 9 am to noon and 1 pm to 5 pm")
    page.get_by_role("radio", name="We are open").check()
    assert_accessible(page)
    page.get_by_role("button", name="Save the week").click()
    page.get_by_role("link", name="Add a date").click()
    page.get_by_label("Name", exact=True).fill("the gala")
    page.get_by_label("Date or dates").fill("4/7")
    expect(preview).to_contain_text("could be 4 July or 7 April")
    assert_accessible(page)
    page.get_by_label("Date or dates").fill("July 4th")
    page.get_by_role("button", name="Add date").click()
    expect(page.get_by_role("link", name="the gala")).to_be_visible()

    assert {name: text for name, text in texts(site.folder).items() if name in before} == before
    with editor.draft.opened() as folder:
        reply = chat(folder)
    assert reply("I want swimming lessons") == f"In the lido {MARKUP}, for £6"
    assert reply("when is Central Baths open").endswith("On special dates:\n- the gala (4 July): closed")
