import pytest

from threadline.engine.types.knowledge import Button, Question

DOMAIN = """
slots: {seats: {type: float}, town: {type: text, initial_value: Leeds}}
forms: {room_form: {required_slots: [seats, quiet-room]}}
responses:
  utter_offer:
  - text: We are in {town}. Your card is {card}. Want a tour?
    buttons: [{title: Yes, payload: /affirm}, {title: Fees, payload: '/fees{"who": "child"}'}, {title: X, payload: /x}]
  utter_tour: [{text: Meet at noon.}]
  utter_faq/wifi: [{text: It is free., channel: slack}, {text: Wifi is free.}]
  utter_ask_seats: [{text: For how many?}]
  utter_ask_room_form_quiet-room:
  - {text: 'Quiet?', buttons: [{title: Yes, payload: /affirm}, {title: No, payload: /deny}]}
  utter_booked: [{text: 'A room for {seats}, quiet: {quiet-room}.'}]
  utter_paid: [{text: You have paid.}]
  utter_adult: [{text: Ten pounds.}]
  utter_child: [{text: Nothing.}]
""".replace("text: For how many?", "text: 'For how many?'")
NLU = """
nlu:
- {intent: visit, examples: [{text: can I visit}]}
- {intent: affirm, examples: "- yes"}
- {intent: faq/wifi, examples: '- is there [wlan]{"entity": "thing", "value": "wifi"}'}
- {intent: book, examples: "- book a room"}
- {intent: pay, examples: "- pay my fine"}
- {intent: fees, examples: "- what are the fees\\n- fees for a [child](who)\\n- fees for an [adult](who)"}
- {intent: out_of_scope, examples: "- order a pizza"}
- {synonym: USA, examples: "- US\\n- America"}
- {regex: card, examples: "- x+"}
"""
STORIES = """
rules:
- {rule: a, steps: [intent: book, action: room_form, active_loop: room_form]}
- {rule: b, condition: [active_loop: room_form], steps: [action: room_form, active_loop: null, action: utter_booked]}
- {rule: c, steps: [intent: pay, action: action_pay, action: utter_paid]}
stories:
- {story: not written yet, steps: }
- {story: a, steps: [intent: visit, action: utter_offer, checkpoint: offered]}
- {story: b, steps: [checkpoint: offered, intent: affirm, action: utter_tour]}
- {story: c, steps: [{intent: fees, entities: [who: adult]}, action: utter_adult]}
- {story: d, steps: [{intent: fees, entities: [who: child]}, action: utter_child]}
"""
PROJECT = {"domain.yml": DOMAIN, "data/nlu.yml": NLU, "data/stories.yml": STORIES, "actions/a.py": "raise SystemExit"}


@pytest.fixture
def pack(imported):
    return imported(PROJECT)


def test_each_intent_gets_the_answer_that_rules_and_stories_give_it(pack):
    assert pack.texts == {
        "visit": "We are in Leeds. Want a tour?",
        "affirm-after-visit": "Meet at noon.",
        "faq/wifi": "Wifi is free.",
        "book": "A room for {seats}, quiet: {quiet_room}.",
        "pay": "Sorry, I can't do that yet.",
        "fees": "Which one do you mean?",
        "fees-adult": "Ten pounds.",
        "fees-child": "Nothing.",
    }
    assert pack.destinations["affirm-after-visit"].follows == ("pack/visit",)
    assert pack.destinations["fees-child"].examples == ("fees for a child",)


def test_buttons_lead_where_the_stories_do(pack):
    buttons = pack.destinations["visit"].answers[0].buttons
    assert buttons == (Button("Yes", "/affirm-after-visit"), Button("Fees", "/fees-child"))


def test_a_form_becomes_details(pack):
    details = pack.destinations["book"].answers[0].details
    assert details == {"seats": Question("For how many?", "number"), "quiet_room": Question("Quiet?", "yesno")}


def test_a_custom_action_leaves_a_marked_place(pack):
    assert (pack.folder / "destinations/pay.yaml").read_text().endswith("\n    # handler: pay\n")
    assert "pay: action_pay" in pack.report


def test_synonyms_and_out_of_scope_examples(pack):
    assert pack.knowledge.synonyms == {"wlan": "wifi", "america": "USA"}
    assert pack.knowledge.out_of_scope == ("order a pizza",)


def test_what_is_left_out_is_listed(pack):
    for item in ("regex: card", "'US' for 'USA'", "utter_offer: card", "visit: X (/x)", "actions/a.py"):
        assert item in pack.report


def test_rasa_2_markdown_and_forms(imported):
    domain = "forms: {f: {email: [type: from_text]}}\nresponses:\n  utter_done: [text: 'Sent to {email}.']"
    story = '## s\n* join\n  - f\n  - form{"name": "f"}\n  - form{"name": null}\n  - utter_done\n'
    pack = imported({"domain.yml": domain, "data/nlu.md": "## intent:join\n- sign me up\n", "data/stories.md": story})
    assert pack.texts == {"join": "Sent to {email}."}
    assert pack.destinations["join"].answers[0].details == {"email": Question("What is the email?", "email")}


def test_an_action_needs_a_handler_whatever_its_name(imported):
    bot = """nlu: [{intent: reserve, examples: "- reserve a desk"}]
responses: {utter_reserved: [text: The desk is yours.]}
rules: [{rule: r, steps: [intent: reserve, action: action_take_slot, action: utter_reserved]}]"""
    assert imported({"bot.yml": bot}).texts == {"reserve": "Sorry, I can't do that yet."}


def test_a_form_keeps_its_way_out_and_its_greeting_to_itself(imported):
    bot = """nlu: [{intent: join, examples: "- sign me up"}, {intent: hello, examples: "- hello"}]
forms: {f: {required_slots: [town]}}
responses:
  utter_hello: [text: One thing at a time.]
  utter_ask_town: [{text: "Which town?", buttons: [{title: Quit, payload: /quit}]}]
  utter_done: [text: "Welcome to {town}."]
rules:
- {rule: a, steps: [intent: join, action: f, active_loop: f]}
- {rule: b, condition: [active_loop: f], steps: [action: f, active_loop: null, action: utter_done]}
- {rule: c, steps: [intent: hello, action: action_hello]}
- {rule: d, condition: [active_loop: f], steps: [intent: hello, action: utter_hello, action: f]}"""
    pack = imported({"bot.yml": bot})
    assert pack.texts == {"join": "Welcome to {town}."}
    assert pack.destinations["join"].answers[0].details == {"town": Question("Which town?")}
