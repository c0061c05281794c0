import asyncio
import threading
from datetime import date, timedelta

import pytest
from pytest import approx

from tests.fakes.mlb import batting
from tests.fakes.small_league import YANKEES, named, start_game
from tests.looks import legible_labels
from trueavg.commands.debate.question import Call, Debate
from trueavg.commands.live.question import Live
from trueavg.commands.player.question import Player
from trueavg.errors import UserError

JUDGE = 900_000


def line(hits, at_bats):
    return batting({"hits": hits, "atBats": at_bats})


def season(hits, at_bats):
    return batting({"hits": 45 + hits, "atBats": 120 + at_bats, "homeRuns": 15, "strikeOuts": 30})


@pytest.fixture
def game(mlb):
    """Judge is up, 3-for-3 today."""
    lineup = [player for player in mlb.players if player.team == YANKEES][:9]
    return mlb.schedule(mlb.today, code="I", lineup=lineup, lines={JUDGE: (line(3, 3), season(3, 3))})


@pytest.fixture
def live(ask):
    async def run():
        answered = await ask(Live("Yankees"))
        return answered.json(), answered.card()

    return run


@pytest.mark.parametrize("league_list_has_today", [False, True])
async def test_todays_at_bats_count_once(live, game, mlb, league_list_has_today):
    if league_list_has_today:
        named(mlb, "Aaron Judge").play(mlb.today, 3, 3)
    result, card = await live()
    judge = result["players"][0]
    assert (judge["hits"], judge["at_bats"], judge["today"]) == (48, 123, {"hits": 3, "at_bats": 3})
    assert 0.0005 < judge["moved"] < 0.005
    assert [player["name"] for player in result["players"]] == ["Aaron Judge", "Hot Rookie", "Cold Catcher"]
    assert card.title == "Yankees vs. Red Sox: bottom of the 7th" and "At bat: Aaron Judge" in card.text
    assert "17" not in card.title and legible_labels(card.chart)


async def test_due_up_while_fielding(live, game):
    game.home_batting, game.up = False, 8
    result, card = await live()
    assert "Due up: Flip Pinstripe" in card.text and result["players"][1]["name"] == "Aaron Judge"


async def test_a_game_is_read_at_most_every_ten_seconds(live, game, mlb):
    for step in (0, 9, 2):
        mlb.seconds += step
        await asyncio.gather(*(live() for _ in range(10)))
    assert mlb.requests[f"/v1.1/game/{game.pk}/feed/live"] == 2


async def test_doubleheader(live, game, mlb):
    game.code = "F"
    second = mlb.schedule(mlb.today, number=2, lineup=game.lineup, lines={JUDGE: (line(0, 0), line(0, 0))})
    result, card = await live()
    assert "game 2 starts at 7:05 PM ET" in card.title and result["players"][0]["at_bats"] == 123
    second.code, second.lines[JUDGE] = "I", (line(1, 2), season(4, 5))
    mlb.seconds += 11
    judge = (await live())[0]["players"][0]
    assert (judge["hits"], judge["at_bats"], judge["today"]) == (49, 125, {"hits": 4, "at_bats": 5})


async def test_playoff_totals_are_not_the_season(live, game):
    game.kind, game.lines[JUDGE] = "L", (line(3, 3), line(5, 12))
    result, card = await live()
    assert (result["players"][0]["at_bats"], result["players"][0]["moved"]) == (120, None)
    assert "5-for-12 in the playoffs" in card.text


async def test_a_game_that_runs_past_the_day(live, game, mlb):
    mlb.today, mlb.seconds = mlb.today + timedelta(days=1), 60
    mlb.schedule(mlb.today)
    assert (await live())[0]["state"] == "playing"


async def test_a_resumed_game_is_not_called_today(live, game):
    game.official, game.lines[JUDGE] = date(2027, 4, 10), (line(1, 2), line(15, 40))
    result, card = await live()
    assert "1-for-2 this game" in card.text and result["players"][0]["at_bats"] == 120


async def test_a_call_up_in_the_lineup_before_any_roster(live, game, mlb):
    game.lineup[0] = mlb.add("Just Landed")
    game.lineup[0].seasons.clear()
    game.lines[game.lineup[0].id] = line(1, 1), line(1, 1)
    assert "At bat: Just Landed\n1-for-1 today" in (await live())[1].text


@pytest.mark.parametrize(
    ("code", "title", "opening"),
    [
        ("S", "starts at", "top of the order"),
        ("F", "is over", "most hits"),
        ("U", "is suspended", "most hits"),
        ("D", "is postponed", "best true averages"),
        ("C", "is cancelled", "best true averages"),
        ("Z", "is over", "most hits"),
    ],
)
async def test_other_states_show_something_useful(live, game, code, title, opening):
    game.code = code
    card = (await live())[1]
    assert title in card.title and opening in card.text and "Aaron Judge" in card.text and card.chart


async def test_day_off_and_winter(live, mlb):
    mlb.schedule(mlb.today + timedelta(days=2))
    card = (await live())[1]
    assert "no game today" in card.title and "Next game: Monday, May 3" in card.text
    mlb.today = date(2028, 1, 10)
    card = (await live())[1]
    assert "Opening Day is March 26, 2028" in card.title and "averages for 2028" in card.text


async def test_a_stale_feed_says_so(live, game, mlb):
    await live()
    mlb.fault = lambda path: (500, b"")
    mlb.seconds += 240
    assert "so this is from 4 minutes ago" in (await live())[1].text


async def test_playoff_lines_from_an_old_list_say_so(live, game, mlb):
    await live()
    game.kind, mlb.seconds = "L", mlb.seconds + 7200
    mlb.fault = lambda path: (500, b"") if "/v1/stats" in path else None
    assert "stats for the league date from 2 hours ago" in (await live())[1].text


async def test_a_debate_opened_mid_game_starts_after_todays_at_bats(ask, game):
    assert "48-for-123" in (await ask(Debate("judge"))).card().text


async def test_a_make_up_game_keeps_the_season_open(ask, game, mlb):
    mlb.today = game.day = date(2027, 9, 28)
    assert not (await ask(Player("judge"))).json()["final"]
    game.code, mlb.seconds = "F", mlb.seconds + 600
    assert (await ask(Player("judge"))).json()["final"]


async def test_an_old_schedule_alone_is_not_shown_as_live(live, ask, game, mlb):
    await ask(Live("Cubs"))
    mlb.seconds, mlb.fault = mlb.seconds + 3600, lambda path: (403, b"")
    assert (await live())[0]["state"] == "unknown"
    mlb.today = date(2028, 1, 10)
    assert "off-season" in (await live())[1].title


@pytest.mark.parametrize(
    ("code", "detail", "words"),
    [
        ("P", "Delayed Start: Rain", "the start of the game is delayed (rain)"),
        ("S", "Delayed Start", "the start of the game is delayed"),
        ("I", "Delayed: Lightning", "delayed (lightning) in the bottom of the 7th"),
    ],
)
async def test_a_delay_is_shown(live, game, code, detail, words):
    game.code, game.detail = code, detail
    result, card = await live()
    assert card.title.endswith(words) and result["delayed"] and "At bat" not in card.text


async def test_most_hits_lists_only_those_with_a_hit(live, game):
    game.code, game.lines[JUDGE + 1] = "F", (line(0, 3), line(60, 123))
    assert [player["name"] for player in (await live())[0]["players"]] == ["Aaron Judge"]


async def test_open_a_player_has_the_same_line_even_after_a_restart(live, game, ask, mlb, open_store):
    game.lineup[1] = mlb.add("Just Landed")
    game.lineup[1].seasons.clear()
    game.lines[game.lineup[1].id] = line(1, 1), line(1, 1)
    result, card = await live()
    for shown, link in zip(result["players"], card.menu, strict=True):
        opened = (await ask(link.question, open_store())).json()
        assert all(opened[key] == shown[key] for key in ("name", "hits", "at_bats"))
        assert opened["estimate"] == approx(shown["estimate"], abs=1e-12)


@pytest.mark.parametrize("cached", [False, True])
@pytest.mark.parametrize(("code", "broken"), [("I", "/schedule"), ("F", "/schedule"), ("I", "/feed"), ("F", "/feed")])
async def test_a_debate_never_locks_in_a_line_that_may_lack_today(ask, game, mlb, code, broken, cached):
    if cached:
        game.code = "P"
        await ask(Debate("judge"))
        mlb.seconds += 3 * 3600
    game.code, mlb.fault = code, lambda path: (500, b"") if broken in path else None
    if cached and broken == "/schedule":  # The old schedule still leads to a fresh feed.
        assert "48-for-123" in (await ask(Debate("judge"))).card().text
    else:
        with pytest.raises(UserError, match="as of now"):
            await ask(Debate("judge"))


@pytest.mark.parametrize("first_release", [False, True])
async def test_a_debate_is_settled_from_his_games_since_it_began(ask, game, mlb, first_release):
    settle, judge = (await ask(Debate("judge", 0.3))).card().buttons[1].question, named(mlb, "Aaron Judge")
    judge.play(mlb.today, 3, 3 if first_release else 5).play(date(2027, 5, 2), 12, 40 if first_release else 38)
    judge.games[1] = judge.games[1][0], line(0, 4)  # A scorer makes an April hit an error.
    mlb.today = date(2027, 5, 10)
    if first_release:
        settle = Call("#judgeaa01", 2027, date(2027, 5, 1), 48, 123, 300, 400, 0.29, 1100, True)
    assert (await ask(settle)).card().title.startswith("Yes leads. Aaron Judge is 12-for-40")


@pytest.fixture
def duel(mlb):
    """Judge is up against Ace Fenway, with one out and two on."""
    return start_game(mlb)


async def test_it_leads_with_the_at_bat(live, duel, ask):
    duel.lines[JUDGE] = batting({"hits": 3, "atBats": 3, "homeRuns": 3, "baseOnBalls": 2}), season(3, 3)
    result, card = await live()
    assert card.text.splitlines()[1] == "At bat: Aaron Judge vs. Ace Fenway, 1 out, runners on first and second."
    assert "3-for-3, 3 HR, 2 BB today" in card.text and "6.1 IP, 1 ER, 9 K, 2 BB today" in card.text
    assert result["at_bat"]["record"]["hits"] == 8 and result["pitchers"][0]["moved"] < 0
    batter, pitcher, matchup = [(await ask(link.question)).json() for link in card.buttons]
    assert batter["estimate"] == approx(result["players"][0]["estimate"]) and matchup["pitcher"] == "Ace Fenway"
    assert pitcher["outs"] == 108 + 19 and legible_labels(card.chart)


async def test_the_situation_counts(live, duel, mlb):
    chances = []
    for duel.outs, duel.bases in ((0, ("first",)), (2, ("second", "third"))):
        mlb.seconds += 11
        chances.append((await live())[0]["at_bat"])
    assert chances[1]["hit"] < chances[0]["hit"] and chances[1]["on_base"] > chances[0]["on_base"]  # First is open.


async def test_between_innings_it_is_the_other_teams_turn(live, duel):
    duel.outs = 3
    assert "Next up: Abe Fenway vs. Ace Pinstripe, no out, bases empty." in (await live())[1].text


async def test_before_the_game(live, duel):
    duel.code, duel.lines = "P", {}
    text = (await live())[1].text
    assert "23:05 UTC" in text and text.index("Probable: Ace Pinstripe") < text.index("Probable: Ace Fenway")


@pytest.mark.parametrize("extra", ["vsPlayer", "group=pitching"])
@pytest.mark.parametrize("hangs", [False, True])
async def test_extras_never_hold_up_or_spoil_it(live, duel, mlb, extra, hangs, monkeypatch):
    monkeypatch.setattr("trueavg.sources.mlb.client.EXTRA_PATIENCE", 0.05 if hangs else 3)
    release, finished = threading.Event(), []

    def fault(path):
        if extra in path:
            finished.append(release.wait(30) if hangs else True)
            return 500, b""
        return None

    mlb.fault = fault
    result, card = await live()
    assert bool(finished) != hangs and "At bat: Aaron Judge vs. Ace Fenway" in card.text
    assert result["players"][0]["at_bats"] == 123 and not result["trouble"]
    release.set()
