"""The line, played on a clock of its own."""

import heapq
import itertools
from collections import defaultdict

import pytest

from threadline.engine.channels.web.line import Caller, Line, Standing, Ticket
from threadline.engine.channels.web.refusals import RefusedError

UNDER_WAY, NEW, HASTY = Standing
TURN = 0.02  # so the server takes 50 a second
_numbers = itertools.count()


def stream(name, standing, rate, address=None, start=0, end=20):
    """Arrivals at a steady rate, each with a session of its own and, unless one is given, an address too."""
    for step in range(round(rate * (end - start))):
        own = str(next(_numbers))
        yield start + step / rate, name, Caller(own, address or own, standing)


def play(*streams, turn=TURN):
    """For each stream's name, the waits of the served, and the waits of the refused."""
    line, names, free_at = Line(), {}, 0
    served, refused = defaultdict(list), defaultdict(list)
    for _ in range(100):
        line.learn("turn", turn)
    for now, name, caller in [*heapq.merge(*streams, key=lambda arrival: arrival[0]), (1000, "", Caller())]:
        while free_at <= now and len(line):
            for ticket in line.hopeless(free_at):
                line.leave(ticket)
                refused[names[ticket]].append(free_at - ticket.arrived)
            if ticket := line.first(()):
                line.leave(ticket)
                free_at = max(free_at, ticket.arrived) + turn
                served[names[ticket]].append(free_at - ticket.arrived)
        names[ticket := Ticket(caller, "turn", now)] = name
        try:
            line.join(ticket)
        except RefusedError:
            refused[name].append(0)
    return served, refused


@pytest.mark.parametrize("turn", [0.005, 0.02, 0.1])
@pytest.mark.parametrize("address", [None, "campus"])
@pytest.mark.parametrize("standing", Standing)
def test_at_three_times_capacity_a_turn_is_served_within_3_s_or_refused_at_once(standing, address, turn):
    served, refused = play(stream("all", standing, 3 / turn, address, end=8), turn=turn)
    assert max(served["all"]) < 3
    assert set(refused["all"]) == {0}
    assert len(served["all"]) >= 8 / turn


def test_a_burst_that_fits_is_served_whole():
    served, refused = play(stream("burst", NEW, 10_000, "campus", end=0.01))
    assert (len(served["burst"]), refused["burst"]) == (100, [])


@pytest.mark.parametrize("talkers", [None, "campus"])
@pytest.mark.parametrize("newcomers", [None, "campus"])
def test_conversations_under_way_come_before_new_visitors(talkers, newcomers):
    served, refused = play(stream("talk", UNDER_WAY, 25, talkers), stream("new", NEW, 125, newcomers))
    assert len(refused["talk"]) < 0.05 * len(served["talk"])
    assert max(served["talk"][-200:]) < 0.1
    assert max(served["new"]) < 3
    assert set(refused["new"]) == {0}


@pytest.mark.parametrize("flood", Standing)
@pytest.mark.parametrize("standing", [UNDER_WAY, NEW])
def test_an_address_with_many_sessions_starves_nobody(flood, standing):
    served, refused = play(stream("flood", flood, 500, "one", end=8), stream("others", standing, 2, start=4, end=8))
    assert not refused["others"]
    assert max(served["others"]) < 0.1


@pytest.mark.parametrize("standing", [UNDER_WAY, NEW])
def test_a_heavy_sender_does_not_starve_its_own_network(standing):
    served, refused = play(stream("flood", HASTY, 500, "campus", end=8), stream("others", standing, 2, "campus", end=8))
    assert not refused["others"]
    assert max(served["others"][-8:]) < 0.1


def test_all_is_normal_within_3_s_of_the_end():
    served, refused = play(stream("rush", UNDER_WAY, 150, end=10), stream("after", NEW, 10, start=13, end=15))
    assert (max(served["after"]), refused["after"]) == (pytest.approx(TURN), [])


def test_a_new_visitor_is_greeted_first_while_a_question_has_room_and_otherwise_not_at_all():
    def arrive(kind, standing=NEW):
        line.join(ticket := Ticket(Caller(address="campus", standing=standing), kind, 0))
        return ticket

    line = Line()
    arrive("turn")
    assert arrive("errand") is line.first(())
    with pytest.raises(RefusedError):
        list(map(arrive, ["turn"] * 1000))
    with pytest.raises(RefusedError):
        arrive("errand")
    arrive("errand", UNDER_WAY)


def test_a_session_never_passes_itself():
    line = Line()
    tickets = [Ticket(Caller("ann", "a", standing), "turn", 0) for standing in (HASTY, UNDER_WAY)]
    for ticket in tickets:
        line.join(ticket)
    assert (line.first(()), line.first({"ann"})) == (tickets[0], None)


def test_a_line_that_stands_still_refuses_at_once_and_gives_up_on_those_in_it():
    line, waiting = Line(), Ticket(Caller(), "turn", 0)
    line.join(waiting)
    assert (line.hopeless(2), line.hopeless(3)) == ([], [waiting])
    with pytest.raises(RefusedError) as refused:
        line.join(Ticket(Caller(), "turn", 3), stalled=3)
    assert (refused.value.code, refused.value.retry_after) == ("unavailable", 1)
