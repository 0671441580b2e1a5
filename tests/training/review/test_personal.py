import pytest

from threadline.training.review.personal import impersonal, may_be_personal


@pytest.mark.parametrize(
    ("sent", "taught"),
    [
        ("Hi, my name is Ada Quill and I want to renew a book", "I want to renew a book"),
        ("my name is ada, can I print?", "can I print?"),
        ("I'm Ada. Are dogs allowed?", "Are dogs allowed?"),
        ("can I renew? my card is [hidden]", "can I renew?"),
        ("I live at 12 Larch Road, can I join", "can I join"),
        ("please post the overdue notice to ada@example.org", "please post the overdue notice to"),
        ("call me on 020 7946 0958", "call me on"),
    ],
)
def test_what_a_visitor_says_of_themselves_is_taken_out(sent, taught):
    assert impersonal(sent) == taught


@pytest.mark.parametrize(
    "text", ["I'm new here, can I join?", "is this the main library", "open 9 to 5 on 2025-03-01?"]
)
def test_other_wordings_are_left_as_they_are(text):
    assert impersonal(text) == text
    assert may_be_personal(text.partition(" on ")[0], ()) == []


def test_names_and_codes_that_the_content_does_not_use_are_doubted():
    text = "Can Rufus use the Wi-Fi at SW1A 1AA with ticket A12345 on Monday"
    assert may_be_personal(text, {"wi", "fi", "monday"}) == ["SW1A 1AA", "A12345", "Rufus"]
