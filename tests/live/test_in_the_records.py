"""A real live chat is found, counted and erased with its conversation."""

from tests.console.staffing import Staff, words
from tests.live.chatting import Guest
from threadline.engine.storage.sessions import token_key


def test_a_chat_after_repeated_misses_is_found_counted_and_erased(site, database, ann):
    guest = Guest(site)
    for text in ("what is the capital of Peru", "how do I bake bread", "who won the cup final"):
        guest.say(text)
    guest.until(lambda: guest.live["state"] == "waiting")
    with Staff(site.url, database) as admin:
        assert "1 conversation," in words(admin.get("conversations?handed=yes&outcome=declined"))
        number = ann.take()
        guest.hears("Ann has joined")
        guest.say("it is about a wombat")
        ann.say(number, "Which wombat?")
        assert "Live chat" in words(admin.get("conversations?q=wombat"))
        assert "Which wombat?" in words(admin.get(f"conversations/{token_key(guest.token)}"))
        figures = words(admin.get("figures"))
        assert all(figure in figures for figure in ("Declined 3 ", "Handed over 1 ", "taken 1 1 queued, 0 missed"))

        admin.post("conversations/erase", data={"session": token_key(guest.token)}).raise_for_status()
    assert ann.desk()["chats"] == []
    assert guest.say("another wombat")["type"] == "error"
    with database.engine.connect() as connection:
        assert "wombat" not in "".join(connection.connection.driver_connection.iterdump())
