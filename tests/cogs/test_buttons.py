"""Buttons in posted messages keep working."""

from datetime import date
from pathlib import Path

import msgspec
import pytest

from cogs.replies.clicks import Click, custom_id
from tests.fakes.small_league import schedule_season, start_game
from trueavg.commands.compare.question import Compare
from trueavg.commands.debate.question import Call, Debate, Reveal, Settle
from trueavg.commands.hot.question import Hot
from trueavg.commands.line.question import Line
from trueavg.commands.live.question import Live
from trueavg.commands.odds.question import Odds
from trueavg.commands.player.question import Player
from trueavg.errors import UserError
from trueavg.lookup.lines import MAX_AT_BATS

RELEASED = Path(__file__).with_name("buttons_0.1.0.txt").read_text().splitlines()
"""As that release wrote them, one or more of each kind. Never edit this file."""


async def test_every_released_button_still_answers(ask, mlb):
    schedule_season(mlb)
    start_game(mlb)
    for posted in RELEASED:
        click = Click.read(posted)
        try:
            assert (await ask(click.question)).card(click.page).title, posted
        except UserError:  # The loopback MLB has no games for the bundled seasons.
            assert click.question.by_game and click.question.season < 2026
        assert Click.read(custom_id(click.audience, click.page, click.question)) == click


def test_the_longest_buttons_fit():
    most, key = MAX_AT_BATS, "#9999999999"
    for question in (
        Line(most, most, "normal", 0.123456, most, most),
        Player(key, 2027, "babip", None, None, most, 1000, "Sep 30", True, role="pitcher"),
        Player(key, 2027, "babip", live="NYY"),
        Reveal("100000/100000", 2027, date(2027, 9, 30), "100000 h", 10_000, most, most, most),
        Settle(key, 2027, date(2027, 9, 30), ".999 babip", 10_000, "9" * 10, (9999, 9999)),
        Call(key, 2027, date(2027, 9, 30), 300, 700, 999, 700, 0.1234, 2000, True, (9999, 9999)),
        Player(key, 2027, "avg", most, most, most),
        Compare("100000/100000", "x" * 33, "babip", 2027, "pitcher"),
        Odds("100000/100000", 0.123456, most, 1000, 2027, "pitcher"),
        Call(key, 2027, date(2027, 9, 30), most, most, 999, most, 0.1234, 2 * most, True),
    ):
        assert len(custom_id("all", "main", question)) <= 100


@pytest.mark.parametrize(
    ("posted", "question"),
    [
        ('me:math:["line",10,20,"normal",0.27,300,400]', Line(10, 20, "normal", 0.27, 300, 400)),
        (
            'me:sceptic:["player","#judgeaa01",2025,"k",null,null,9,7,"May 1",true]',
            Player("#judgeaa01", 2025, "k", None, None, 9, 7, "May 1", True),
        ),
        ('all:main:["hot","cold","NYY","obp",2025,50]', Hot("cold", "NYY", "obp", 2025, 50)),
        ('123:main:["live","NYY"]', Live("NYY")),
        ('all:main:["compare","12/30","#900001","avg",2027]', Compare("12/30", "#900001", "avg", 2027)),
        ('all:main:["odds","#judgeaa01",0.4,500,62,2027]', Odds("#judgeaa01", 0.4, 500, 62, 2027)),
        ('all:main:["debate","12/30",0.3]', Debate("12/30", 0.3)),
        (
            'me:main:["call","#judgeaa01",2027,"2027-05-01",45,120,300,400,0.29,1100,true]',
            Call("#judgeaa01", 2027, date(2027, 5, 1), 45, 120, 300, 400, 0.29, 1100, True),
        ),
    ],
)
def test_posted_buttons_keep_their_meaning(posted, question):
    """The first release knew only hitters, so its Bumgarner still bats."""
    hitting = {"role": "hitter"} if hasattr(question, "role") else {}
    assert msgspec.structs.asdict(Click.read(posted).question) == msgspec.structs.asdict(question) | hitting


@pytest.mark.parametrize("row", Path(__file__).with_name("buttons_0.2.0.tsv").read_text("utf-8").splitlines())
def test_version_2_buttons_keep_their_meaning(row):
    """Each id as that release wrote it, and the fields that it held. Never edit the file."""
    posted, held = row.split("\t")
    fields = msgspec.structs.asdict(Click.read(posted).question)
    assert msgspec.json.encode({name: value for name, value in fields.items() if value is not None}).decode() == held
