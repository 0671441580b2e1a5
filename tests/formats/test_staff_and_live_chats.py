"""Version 1 of the staff and live chat tables opens whole. The sample is invented, and is never edited."""

import pytest

from tests.formats.test_records import sqlite_from
from threadline.engine.live import desk, overview
from threadline.engine.live.log import messages_of
from threadline.engine.staff import changes, members, sign_ins
from threadline.engine.staff.members import Member

THEN = 1_798_706_183  # a second after the sample's last change
ADMIN, DESK = Member("admin", "Demo admin", "admin"), Member("desk@example.org", "Demo desk", "desk")


@pytest.fixture
def database(tmp_path):
    with sqlite_from("records/staff-1-live-chats-1.sql", tmp_path) as opened:
        yield opened


def test_staff_sign_in_as_before_and_their_log_is_kept(database):
    assert members.listed(database) == [ADMIN, DESK]
    assert sign_ins.attempt(database, "admin", "quiet reading room", "192.0.2.1") == ADMIN
    assert members.with_provider(database, DESK.name, "someone else") is None
    assert members.with_provider(database, DESK.name, "demo-subject") == DESK
    logged = changes.latest(database, 10)
    assert (len(logged), logged[-1].who, logged[-1].what) == (4, "admin", "Took the chat with visitor 1")


def test_chats_are_read_and_carried_on(database):
    seen = overview.overview(database, THEN)
    assert [one.shown for one in seen.staff.values() if one.available] == ["Demo admin", "Demo desk"]
    talking, waiting, closed = (brief.chat for brief in seen.chats)
    assert (talking.state, waiting.state, closed.state) == ("talking", "waiting", "closed")
    assert (talking.member, talking.passed_by) == (DESK.name, "Demo admin")
    said = [(one.author, one.name, one.text, one.sent_as) for one in messages_of(database, closed.key)]
    assert said[1:3] == [("visitor", "", "Is the café open?", "v1"), ("staff", "Demo admin", "Until four.", "s1")]

    assert desk.say(database, closed.number, ADMIN, "Until four.", "s1", THEN).id == 3  # not stored again
    assert desk.say(database, talking.number, DESK, "What colour is it?", "s2", THEN).id == 8
    desk.take(database, waiting.number, ADMIN, THEN)
    assert overview.transcript(database, waiting.number).lines[-1].text == "Demo admin has joined the chat."
