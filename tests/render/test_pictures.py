import asyncio

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.looks import legible_labels
from trueavg import registry
from trueavg.baseball.box import Column
from trueavg.baseball.roles import Role
from trueavg.commands.compare.question import Compare
from trueavg.commands.hot.question import Hot
from trueavg.commands.line.question import Line
from trueavg.commands.odds.question import Odds
from trueavg.commands.player.question import Player
from trueavg.commands.team.question import TeamQuestion
from trueavg.registry import ask
from trueavg.render import pictures
from trueavg.sources import bundle
from trueavg.sources.store import DataStore

LIBRARY = DataStore()


def chart(question):
    return asyncio.run(ask(question, LIBRARY)).card().chart


def test_everything_is_labelled():
    labels = legible_labels(chart(Line(10, 20)))
    assert {".273", "likely .216 to .333", "Expected .250", "At-bats alone", ".500 so far"} <= set(labels)


@given(
    st.integers(0, 100_000).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n))),
    st.sampled_from(["beta", "normal"]),
    st.none() | st.floats(0.001, 0.999),
    st.none() | st.integers(1, 100_000),
)
@example((0, 1), "beta", None, None)
@example((1, 1), "beta", None, None)
@example((0, 54), "beta", None, None)
@example((4256, 14053), "beta", None, None)
def test_labels_never_collide(line, model, mean, strength):
    assert legible_labels(chart(Line(*line, model, mean, strength)))


@settings(max_examples=40)
@given(
    st.integers(1871, 2025), st.integers(0, 10_000), st.sampled_from(["avg", "obp", "slg", "ops", "woba", "hr", "bb"])
)
def test_labels_never_collide_for_real_hitters(year, pick, stat):
    history = bundle.history()
    season = history.seasons[year]
    batted = season.person[season.column(Column.AB) > 0].tolist()
    one, other = (history.people.key(batted[(pick + step) % len(batted)]) for step in (0, 1))
    for question in (
        Player(one, year, stat, role="hitter"),
        Compare(one, other, stat, year, "hitter"),
        Hot("cold", None, stat, year),
    ):
        assert legible_labels(chart(question))


@given(
    st.integers(0, 600).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n))),
    st.integers(1, 5000),
    st.integers(1, 999),
)
def test_labels_never_collide_for_odds(line, remaining, target):
    question = Odds("{}/{}".format(*line), target / 1000, remaining)
    assert legible_labels(chart(question))


@settings(max_examples=20)
@given(st.integers(1916, 2025), st.integers(0, 10_000), st.sampled_from(["era", "whip", "k", "avg"]))
def test_labels_never_collide_for_real_pitchers(year, pick, stat):
    history = bundle.history().of(Role.PITCHER)
    season = history.seasons[year]
    pitched = season.person[season.column(Column.AB) > 0].tolist()
    one, other = (history.people.key(pitched[(pick + step) % len(pitched)]) for step in (0, 1))
    for question in (Player(one, year, stat, role="pitcher"), Compare(one, other, stat, year, "pitcher")):
        assert legible_labels(chart(question))


@pytest.mark.parametrize("question", [TeamQuestion("Mariners", 2001), Hot(role="team", season=2024)])
async def test_a_teams_axis_has_round_wins(question):
    labels = pictures.paint((await registry.ask(question, LIBRARY)).card().chart).labels
    ticks = [int(label.text) for label in labels if label.top == max(each.top for each in labels)]
    assert len(ticks) > 1 and not any(tick % 5 for tick in ticks)
