from datetime import date

import pytest

from tests.fakes.small_league import named
from trueavg.commands.debate.question import Debate
from trueavg.errors import UserError
from trueavg.lookup.marks import read_mark


async def test_a_debate_is_settled_from_its_buttons(ask, season, mlb, open_store):
    opening = (await ask(Debate("judge"))).card()
    reveal, settle = (link.question for link in opening.buttons)
    assert opening.poll and not opening.chart and "%" not in opening.text and read_mark(reveal.mark).size % 10 == 0
    call = (await ask(reveal)).card()
    assert 40 <= int(call.title.split()[2].rstrip("%")) <= 60
    assert "Too soon" in (await ask(settle)).card().title

    named(mlb, "Aaron Judge").play(date(2027, 6, 1), 40, 100)
    mlb.today = date(2027, 7, 1)
    assert (await ask(settle, open_store())).card().title == "Yes leads. Aaron Judge is 40-for-100 (.400) since May 1"
    named(mlb, "Aaron Judge").play(date(2027, 9, 1), 20, 200)
    mlb.today = date(2028, 1, 10)
    assert (await ask(settle)).card().title.startswith("Final: No wins. Aaron Judge went 60-for-300")
    assert (await ask(reveal)).card().text == call.text


async def test_a_total_is_settled_as_soon_as_it_is_reached(ask, season, mlb):
    settle = (await ask(Debate("judge", "20 hr"))).card().buttons[1].question
    assert (await ask(settle)).card().title == "Too soon: Aaron Judge has 15 home runs"
    named(mlb, "Aaron Judge").play(date(2027, 5, 20), 9, 30, homeRuns=5)
    mlb.today = date(2027, 6, 1)
    assert (await ask(settle)).card().title == "Final: Yes wins. Aaron Judge has 20 home runs"
    with pytest.raises(UserError, match="already there"):
        await ask(Debate("judge", "20 hr"))


async def test_at_bats_in_his_log_but_on_no_schedule_are_not_credited(ask, mlb):
    named(mlb, "Aaron Judge").play(mlb.today, 4, 4)
    settle = (await ask(Debate("judge"))).card().buttons[1].question
    assert "no at-bats since" in (await ask(settle)).card().title


async def test_a_winter_debate_is_about_next_season(ask, mlb):
    mlb.today = date(2027, 11, 20)
    assert "end of the 2028 regular season" in (await ask(Debate("judge"))).card().text
    with pytest.raises(UserError, match="last played in 1935"):
        await ask(Debate("Babe Ruth"))
