"""The real client against MLB's recorded responses and a replayed real day. All of it needs ../shared."""

import csv
import gzip
import json
from collections import Counter
from contextlib import aclosing
from datetime import date

import msgspec
import numpy as np
import pytest
from pytest import approx

from scripts import gamelines
from tests.fakes.full_league import POSITIONS
from tests.fakes.mlb import COUNTS, COUNTS_TOO, batting
from tests.paths import SHARED, needs_shared
from trueavg.baseball.box import Column
from trueavg.baseball.calendar import Calendar
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG
from trueavg.commands.hot.question import Hot
from trueavg.commands.live.question import Live
from trueavg.errors import NoData
from trueavg.model.estimates import Estimates
from trueavg.sources import bundle
from trueavg.sources.mlb import lines, schedule, schema
from trueavg.sources.mlb.fetch import Fetcher, Request, Shelf
from trueavg.sources.mlb.join import Joiner
from trueavg.sources.store import DataStore

pytestmark = needs_shared
RECORDINGS = SHARED / "mlb" / "recordings"


def recording(name):
    path = next(RECORDINGS.glob(f"{name}*"))
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


@pytest.fixture
def serve(mlb, store):
    """Answer every request with one body, and return the client."""

    def start(body):
        mlb.fault = lambda path: (200, body)
        mlb.seconds += 40 * 86_400
        return store.client()

    return start


async def test_every_recording_of_a_kind_that_we_request(serve):
    shapes = {"schedule_": schema.Schedule, "seasons_": schema.Seasons, "feed_": schema.Feed, "league_": schema.Stats}
    shapes |= {"players_": schema.Roster, "people_": schema.Roster, "person_": schema.Roster, "stats_": schema.Stats}
    files = [(path.name, shape) for start, shape in shapes.items() for path in RECORDINGS.glob(f"{start}*")]
    assert len(files) == 38
    for name, shape in files:
        client = serve(recording(name))
        fetched = await client.fetcher.get(Request(f"/{name}", shape, type, Shelf(0, 0)), client.deadline)
        assert fetched.value is shape


async def test_league_lists(serve):
    with pytest.raises(NoData):  # 50 rows of 132.
        await serve(recording("league_2021_season_hitting")).league(2021, Calendar.usual(2021), Role.HITTER)
    body = json.loads(recording("league_2021_season_hitting"))
    body["stats"][0]["totalSplits"] = 50
    league = await serve(body).league(2021, Calendar.usual(2021), Role.HITTER)
    assert league.value.lines[607208].box[:5] == (595, 195, 34, 3, 28)  # Trea Turner, traded.


@pytest.mark.parametrize(("name", "at_bats"), [("stats_soto", 524), ("person_soto", 476), ("person_ohtani_2022", 531)])
def test_traded_and_two_way_players(name, at_bats):
    body = json.loads(recording(name))
    stats = msgspec.convert(body["people"][0] if "people" in body else body, schema.Stats)
    assert lines.total(stats.block("season", Role.HITTER).splits, Role.HITTER)[0] == at_bats


async def test_game_log_and_calendar(serve):
    body = {"stats": json.loads(recording("person_goldschmidt"))["people"][0]["stats"]}
    log = (await serve(body).game_log(502671, 2025, Calendar.usual(2025), Role.HITTER)).value
    assert (len(log.days), log.days.count(date(2025, 4, 27)), *log.totals()[-1, :2]) == (146, 2, 489, 134)
    assert await serve(recording("seasons_2026")).calendar(2026) == Calendar(
        date(2026, 3, 25), date(2026, 9, 27), True, date(2026, 7, 15)
    )


@pytest.mark.parametrize(
    ("name", "teams", "yankees"),
    [
        ("2021_midseason", 30, (33, 29)),
        ("2022_final_hydrated", 30, (99, 63, 807, 567)),
        ("2024_final_short_names", 30, (94, 68, 815, 668)),
        ("2026_spring_training", 0, ()),
    ],
)
def test_standings(name, teams, yankees):
    body = gzip.decompress((SHARED / "pitchers" / "recordings" / f"standings_{name}.json.gz").read_bytes())
    records = msgspec.json.decode(body, type=schema.Standings).by_team
    assert len(records) == teams and records.get(147, ())[: len(yankees)] == yankees


def test_splits_and_meetings():
    def body(name):
        return json.loads(gzip.decompress(next((SHARED / "splits" / "recordings").glob(f"*{name}*")).read_bytes()))

    greene = lines.splits(msgspec.convert({"splits": body("greene")}, schema.Block), Role.HITTER)
    assert (greene["vl"] + greene["vr"])[:2].tolist() == (greene["h"] + greene["a"])[:2].tolist() == [512, 134]
    stats = msgspec.convert(body("judge_vs_snell"), schema.Stats)
    total = stats.block("vsPlayerTotal", Role.HITTER).splits[0].stat.box()
    assert tuple(lines.meetings(stats.block("vsPlayer", Role.HITTER)).through(2030)[:10]) == total[:10]


def test_schedule_states():
    def states(name, team):
        fixtures = schedule.fixtures(msgspec.json.decode(recording(name), type=schema.Schedule), team)
        return Counter(fixture.state.name for fixture in fixtures if fixture.counts)

    assert states("schedule_2025_pirates", 134) == {"FINAL": 162, "POSTPONED": 1}
    assert states("schedule_2024_aug_sep", 111)["PLAYING"] == 0  # Its suspended game is coded Live.
    assert states("schedule_2022-04-07", 147) == {"POSTPONED": 1} and not states("schedule_empty", 147)


@pytest.mark.parametrize(
    ("name", "team", "expected"),
    [
        ("feed_746139_in_progress_a", "Rangers", ["top of the 7th", "At bat: Davis Wendzel", "Marcus Semien"]),
        (
            "feed_746139_in_progress_a",
            "Dodgers",
            ["Due up: Chris Taylor", "Shohei Ohtani\n1-for-2", "vs. Michael Grove, 2 out"],
        ),
        ("feed_715730", "Padres", ["At bat: Trent Grisham", "in the playoffs"]),
        ("feed_662573", "Dodgers", ["starts at"]),
        ("feed_744914", "Astros", ["is over", "most hits"]),
        ("feed_777687", "Cubs", ["is over"]),
    ],
)
async def test_live_feeds(mlb, ask, name, team, expected):
    feed = json.loads(recording(name))
    home, away = (feed["gameData"]["teams"][side]["id"] for side in ("home", "away"))
    mlb.schedule(mlb.today, home, away, code="I", kind=feed["gameData"]["game"]["type"])
    mlb.fault = lambda path: (200, feed) if "/feed/" in path else None
    text = (await ask(Live(team))).card().text
    assert all(words in text for words in expected), text


def test_the_join_on_everyone_in_the_recordings():
    people = {}

    def collect(node):
        if "birthDate" in node and "fullName" in node:
            people[node["id"]] = msgspec.convert(node, schema.Person)
        return node

    for path in RECORDINGS.iterdir():
        json.loads(recording(path.name), object_hook=collect)
    with gzip.open(SHARED / "mlb" / "lahman_to_mlbam.csv.gz", "rt") as file:
        truth = {int(row["mlbam_id"]): row["lahman_id"] for row in csv.DictReader(file)}
    joined = Joiner(bundle.history()).join(people.values())
    assert len(joined) > 250
    assert {i: bundle.history().people.lahman_ids[p] for i, p in joined.items()} == {
        i: truth[i] for i in people if i in truth
    }


@pytest.mark.slow
async def test_a_real_april_day_at_full_size(mlb, ask):
    """With the bundle cut at 2022, April 30 of 2023 through MLB gives what the backtest scores."""
    whole = bundle.history()
    games = gamelines.read(SHARED, 2023, whole)
    mlb.today, mlb.players = date(2023, 4, 30), []
    for person, position, team in zip(games.season.person, games.season.position, games.season.first_team, strict=True):
        born, team_id = str(whole.people.born[person]), whole.teams.mlb_ids[whole.teams.rows[team].franchise]
        mlb.add(whole.people.name(person), team_id, f"{born[:4]}-{born[4:6]}-{born[6:]}", POSITIONS[position])
    for day, row, box in zip(games.dates.tolist(), games.rows, games.box.tolist(), strict=True):
        mlb.players[row].games.append((day, batting(dict(zip(COUNTS + COUNTS_TOO, box, strict=False)))))
    cut = History(whole.people, whole.teams, {year: s for year, s in whole.seasons.items() if year < 2023}, 2022)
    async with aclosing(DataStore(Fetcher(mlb.url, None, mlb.clock), mlb.clock, lambda: cut)) as store:
        players = (await ask(Hot(min_at_bats=20, limit=0), store)).json()["players"]

    season, _ = games.cut("04-30")
    rows = np.flatnonzero(season.specialists & (season.column(Column.AB) >= 20))
    scored = AVG.rate(Estimates.of(whole, season, rows, bundle.parameters().players[Role.HITTER]).now)
    expected = {whole.people.lahman_ids[person]: rate for person, rate in zip(season.person[rows], scored, strict=True)}
    assert len(players) > 350 and players[0]["observed"] > 0.4
    # The one difference: seasons after the bundle use each club's latest park.
    assert {player["lahman_id"]: player["estimate"] for player in players} == approx(expected, abs=0.006)
