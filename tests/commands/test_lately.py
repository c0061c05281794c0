"""/hot days, and /player's since and streak."""

import itertools

import numpy as np
import pytest
from pytest import approx

from stats import streaks
from trueavg.commands.hot.question import Hot
from trueavg.commands.player.question import Player
from trueavg.errors import UserError


async def test_days_ranks_only_those_days(ask):
    first = (await ask(Hot(days=14))).json()["players"][0]
    assert (first["name"], first["at_bats"], first["lately"]["trials"]) == ("Hot Rookie", 120, 13 * 4)
    assert 0 < first["lately"]["moved"] < 0.03


@pytest.mark.parametrize(("team", "year"), list(itertools.product(["Yankees", "Mets"], [1997, 2025])))
def test_a_list_holds_only_those_who_fit_it(terminal, team, year):
    hot, cold = (
        terminal("hot", "--view", v, "--team", team, "--season", year, "--json")["players"] for v in ("hot", "cold")
    )
    assert min(p["observed"] for p in hot) > max(p["observed"] for p in cold)
    assert all(p["observed"] > p["estimate"] for p in hot) and all(p["observed"] < p["estimate"] for p in cold)


@pytest.mark.parametrize("typed", ["April 20", "since 4/20", "from 20 April 2027"])
async def test_since_includes_its_day(ask, typed):
    assert (await ask(Player("judge", since=typed))).json()["last"] == (await ask(Player("judge", last=11))).json()[
        "last"
    ]


async def test_a_streak_lies_inside_his_season(ask):
    plain, slump = await ask(Player("Judge 2025")), await ask(Player("Judge 2025", streak="2/25"))
    assert slump.json()["estimate"] == plain.json()["estimate"] < slump.json()["last"]["estimate_before"]
    assert "“due” is no help" in slump.card().text


@pytest.mark.parametrize(
    "options", [{"streak": "0/100"}, {"streak": "2/25", "last": 3}, {"since": "June 1"}, {"since": "after April 3"}]
)
async def test_refusals(ask, options):
    with pytest.raises(UserError):
        await ask(Player("judge", **options))


@pytest.mark.parametrize("length", [12, 16, 22])
def test_hitless_runs_against_the_exact_chance(length):
    by_run = np.eye(length)[0]
    for _ in range(streaks.AT_BATS):
        by_run = np.concatenate([[0.27 * by_run.sum()], 0.73 * by_run[:-1]])
    assert streaks.chance_in_a_season(0, length, 0.27) == approx(1 - by_run.sum(), abs=0.04)
