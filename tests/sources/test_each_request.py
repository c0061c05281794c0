"""Each kind of request failing alone, in each way, with and without an earlier copy."""

import re
from datetime import date

import pytest

from tests.fakes.small_league import schedule_season, start_game
from tests.sources.test_faults import FAULTS
from tests.sources.test_waits import EVERY
from trueavg.commands.hot.question import Hot
from trueavg.commands.live.question import Live
from trueavg.commands.matchup.question import Matchup
from trueavg.commands.odds.question import Odds
from trueavg.commands.player.question import Player
from trueavg.commands.split.question import SplitQuestion
from trueavg.commands.team.question import TeamQuestion
from trueavg.errors import UserError
from trueavg.sources.mlb import client

JUDGE, AS_USUAL = Player("judge"), "45-for-120"
# Each kind's path, a question that needs it, what the fan reads with no copy, and whether the cause is named.
KINDS = {
    "calendar": (r"/seasons/", JUDGE, AS_USUAL, False),
    "roster": (r"/players\?season=2027", JUDGE, "This is 2026, not 2027", True),
    "hitting": (r"stats=season&group=hitting.*2027&sportIds", JUDGE, "This is 2026, not 2027", True),
    "pitching": (r"stats=season&group=pitching.*2027", Player("Ace Fenway"), "This is 2026, not 2027", True),
    "contact": (r"seasonAdvanced", JUDGE, AS_USUAL, False),
    "minors": (r"sportId=1[12]", JUDGE, AS_USUAL, False),
    "standings": (r"standings.*2027", TeamQuestion("Yankees"), "This is 2026, not 2027", True),
    "days": (r"byDateRange.*startDate=2027-04", Hot(days=14), "We can't get the last days", True),
    "through": (r"byDateRange.*-01-01", Player("judge", through="April 20"), "used the season before's", False),
    "game log": (r"gameLog", Player("judge", last=5), "We can't get his games", True),
    "splits": (r"=statSplits", SplitQuestion("judge", "risp"), "We can't get his splits", True),
    "career splits": (r"careerStatSplits", SplitQuestion("judge", "risp"), ".400 with runners", False),
    "meetings": (r"vsPlayer", Matchup("judge", "Ace Fenway"), "We can't get their record", True),
    "week": (r"schedule\?sportId=1&start", Live("NYY"), "We can't see the Yankees game", True),
    "team season": (r"teamId", Odds("judge"), "chance to hit .300", False),
    "feed": (r"/feed/", Live("NYY"), "Yankees vs. Red Sox", True),
}


@pytest.fixture
def read(ask, mlb, store):
    schedule_season(mlb)
    start_game(mlb)

    async def run(question):
        try:
            return (await ask(question)).card().text
        except UserError as error:
            return str(error)

    return run


@pytest.fixture(params=[cause for cause in FAULTS if "403" not in cause])
def fail(request, mlb, monkeypatch):
    def start(pattern):
        response = FAULTS[request.param]
        if response is None:
            monkeypatch.setattr(client, "PATIENCE", 1.0)
        mlb.fault = lambda path: (response or mlb.hang(path)) if re.search(pattern, path) else None
        return request.param

    return start


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
async def test_with_no_copy(read, store, fail, kind):
    pattern, question, words, named = KINDS[kind]
    cause = fail(pattern)
    text = await read(question)
    assert words in text and (cause in text) == named, text


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
async def test_an_earlier_copy_gives_the_same_answer(read, mlb, store, fail, kind):
    pattern, question, _, _ = KINDS[kind]
    before = await read(question)
    await store.finish_downloads(30)
    mlb.seconds += 7 * 3600
    cause = fail(pattern)
    text = await read(question)
    assert text.splitlines()[0] == before.splitlines()[0], text
    if kind in ("hitting", "pitching", "standings", "days", "game log", "splits", "feed"):  # His figures come from it.
        assert cause in text and "so this is from 7 hours ago" in text


async def test_these_are_all_the_kinds(read, mlb, store):
    """But for the past week's schedule, which only an empty league sends for: test_faults has that."""
    paths = set()
    mlb.fault = lambda path: paths.add(re.sub("season=2026", "season=2027", path))
    for question in EVERY:
        await read(question)
    await store.finish_downloads(30)
    assert all(sum(bool(re.search(kind[0], path)) for kind in KINDS.values()) == 1 for path in paths)
    assert all(any(re.search(kind[0], path) for path in paths) for kind in KINDS.values())


async def test_the_past_week_failing_leaves_an_empty_league_unexplained(ask, mlb, fail):
    for player in mlb.players:
        player.games = [game for game in player.games if game[0] < date(2027, 1, 1)]
    cause = fail("schedule")
    text = (await ask(JUDGE)).card().text
    assert "This is 2026, not 2027" in text and cause in text
