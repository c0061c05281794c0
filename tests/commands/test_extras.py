"""Batted-ball types, the minors and prospects, through a loopback MLB."""

import gzip
import threading
from functools import partialmethod

import msgspec
import pytest
from pytest import approx

from tests.fakes.mlb import batting
from tests.fakes.small_league import named
from tests.paths import SHARED, needs_shared
from trueavg.commands.ask.question import Ask
from trueavg.commands.player.question import Player
from trueavg.errors import UserError
from trueavg.lookup import suggestions
from trueavg.settings import Settings
from trueavg.sources.mlb import extras, schema


def balls(pop_ups):
    rest = {"groundOuts": 130, "groundHits": 40, "flyOuts": 80, "flyHits": 20, "lineOuts": 35, "lineHits": 65}
    return {"popOuts": pop_ups, "popHits": 0, **rest}


def in_the_minors(mlb, name, hits, strikeouts):
    player = mlb.add(name, born="2004-06-01")
    player.seasons.clear()
    player.minors[2026, 11] = batting({"hits": hits, "atBats": 500, "strikeOuts": strikeouts, "homeRuns": 15})
    return player


@pytest.fixture
def stocked(mlb):
    for player in mlb.players:
        player.contact[2026] = balls({"Abe Fenway": 70, "Bo Fenway": 5}.get(player.name, 28))
    del named(mlb, "Cy Fenway").contact[2026]
    for name, hits, strikeouts in (("Top Prospect", 165, 60), ("Org Filler", 110, 160), ("Aaron Judge", 130, 110)):
        in_the_minors(mlb, name, hits, strikeouts)
    named(mlb, "Hot Rookie").minors[2026, 11] = batting({"hits": 155, "atBats": 500, "strikeOuts": 70, "homeRuns": 20})


@pytest.fixture
def arrived(ask, store):
    async def wait():
        await ask(Player("judge"))
        await store.finish_downloads(30)

    return wait


async def estimates(ask, *names):
    return [(await ask(Player(name))).json()["estimate"] for name in names]


async def test_they_never_hold_up_a_reply_and_missing_is_not_zero(ask, mlb, stocked, arrived):
    release, names = threading.Event(), ("Abe Fenway", "Bo Fenway", "Cy Fenway", "Hot Rookie")
    mlb.fault = lambda path: ("seasonAdvanced" in path or "hydrate" in path) and release.wait(30) and None
    before, expected = await estimates(ask, *names), (await ask(Player("Hot Rookie"))).json()["expected"]
    release.set()
    await arrived()
    pops_up, does_not, unknown, rookie = await estimates(ask, *names)
    assert pops_up < before[0] - 0.005 < before[1] < does_not and unknown == before[2] and rookie != before[3]
    assert (await ask(Player("Hot Rookie"))).json()["expected"] > expected
    assert "He hit .310 at Triple-A in 2026" in (await ask(Player("Hot Rookie"))).card("why").text
    assert "pops up more" in (await ask(Player("Abe Fenway"))).card("why").text


async def test_a_bundled_season_ignores_them(ask, stocked, arrived):
    before = (await ask(Player("judge", 2025))).json()["estimate"]
    await arrived()
    assert (await ask(Player("judge", 2025))).json()["estimate"] == before


async def test_the_game_by_game_path_ends_at_the_same_estimate(ask, mlb, stocked, arrived):
    named(mlb, "Abe Fenway").contact[2027] = balls(60)
    await arrived()
    assert [(await ask(Player("Abe Fenway", last=5))).json()["estimate"]] == approx(await estimates(ask, "Abe Fenway"))


@pytest.mark.parametrize(
    "failure", [(500, b""), (200, b"{"), (200, {"stats": [{"splits": [{"stat": {"popOuts": -1}}]}]})]
)
async def test_their_failure_spoils_nothing(ask, mlb, arrived, failure):
    mlb.fault = lambda path: failure if "seasonAdvanced" in path or "hydrate" in path else None
    await arrived()
    assert (await ask(Player("judge"))).json()["notes"] == []


async def test_prospects(ask, stocked, arrived):
    await arrived()
    top, filler, judge = [(await ask(Player(name))).json() for name in ("top prospect", "Org Filler", "Aaron Judge")]
    assert 0.17 < filler["estimate"] < top["estimate"] - 0.015 < 0.26 and judge["at_bats"] == 120
    assert top["high"] - top["low"] > 0.08
    with pytest.raises(UserError):
        await ask(Player("Top Prospect", 2019))


def test_the_terminal_keeps_them_for_its_next_run(terminal, mlb, stocked, monkeypatch):
    monkeypatch.setenv("TRUEAVG_MLB_URL", mlb.url)
    monkeypatch.setattr(Settings, "open_store", partialmethod(Settings.open_store, mlb.clock))
    terminal("player", "judge")
    assert "Triple-A" in terminal("player", "Top Prospect")


@needs_shared
def test_the_recorded_list():
    path = next((SHARED / "contact" / "recordings").glob("*seasonAdvanced*"))
    body = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    table = extras.contact(msgspec.json.decode(body, type=schema.Contact), 2024)
    assert len(table.players) == 3 and table.pooled.size.max() == 11


async def test_a_prospect_is_suggested_and_found_in_a_sentence(ask, mlb, store, stocked, arrived):
    in_the_minors(mlb, "Konnor Griffin", 160, 100)
    await arrived()
    answered = await ask(Ask("konnor griffin is legit"))
    assert "Konnor Griffin: his minor-league line" in answered.card().title
    for typed in ("konnor gr", "griffin"):
        assert ("Konnor Griffin (minors)", "Konnor Griffin") in suggestions.anyone_or_line(store, typed)[:25]
    assert (await ask(Player("Konnor Griffin (minors)"))).json()["estimate"] == answered.json()["estimate"]
    assert "(minors)" not in repr(suggestions.anyone_or_line(store, "aaron judge"))
