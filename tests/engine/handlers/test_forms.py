"""A pack with no Python of its own."""

import pytest

from threadline.training.runtime import Runtime

FILES = {
    "pack.yaml": "name: cycles\nsynonyms:\n  fix: [repair, flat tyre]\n",
    "destinations/appointment.yaml": """
examples: [book an appointment, I want an appointment, can I bring my bike in, make a booking for my bike]
answers:
  instruction:
    text: "Booked: {job}. You said: {opinion}."
    details:
      job: {ask: 'What does it need?', choices: [service, fix]}
      opinion: How did we do last time?
""",
    "destinations/staff.yaml": """
examples: [I want to talk to a human, can I speak to someone, let me talk to a real person, get me a human, live agent]
answers: Ring the workshop.
""",
}


@pytest.fixture
def session(tmp_path):
    (tmp_path / "cycles/destinations").mkdir(parents=True)
    for name, text in FILES.items():
        (tmp_path / "cycles" / name).write_text(text)
    bot = Runtime(tmp_path / "cycles", store=f"sqlite:///{tmp_path}/store.db")
    yield bot.session()
    bot.store.close()


def last_reply(session, *texts):
    return [session.say(text).reply for text in texts][-1]


@pytest.mark.parametrize(("job", "opinion"), [("a repair", "great"), ("it's a flat tyre", "terrible")])
def test_synonyms_pick_a_choice_and_a_remark_is_free_text(session, job, opinion):
    assert last_reply(session, "book an appointment", job, opinion) == f"Booked: fix. You said: {opinion}."


@pytest.mark.parametrize("text", ["hello", "thanks", "goodbye", "let me talk to a real person"])
def test_what_answers_nothing_is_no_free_text(session, text):
    assert "Booked" not in last_reply(session, "book an appointment", "service", text)


def test_a_packs_own_words_on_reaching_a_person_come_with_a_ticket(session):
    turn = session.say("I want to talk to a human")
    assert turn.destination == "cycles/staff"
    assert turn.reply.startswith("Ring the workshop.") and "e-mail address or phone number" in turn.reply
    assert "ticket 1" in session.say("jo@example.com").reply
    assert "already have your request, as ticket 1" in session.say("get me a human").reply
