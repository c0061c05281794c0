"""/player and /hot on the bundle alone. Lines are checked against the record books."""

import pytest
from pytest import approx

from trueavg.baseball.box import Column
from trueavg.lookup.players import directory
from trueavg.sources import bundle


@pytest.mark.parametrize(
    ("typed", "lahman_id"),
    [
        *[(name, "penaje02") for name in ("jeremy pena", "JEREMY PEÑA", "Jeremy Pen\u0303a", "Peña, Jeremy")],
        *[(name, "wittbo02") for name in ("bobby witt", "witt jr", "Bobby Witt, Jr.")],
        ("jt realmuto", "realmjt01"),
        ("o’hoppe", "ohopplo01"),
        ("fredie freemen", "freemfr01"),
        ("Michael Trout", "troutmi01"),
        ("vlad guerrero", "guerrvl02"),
        ("Vladimir Guerrero Sr", "guerrvl01"),
        ("Michael A. Taylor", "taylomi02"),
        ("Joe Jackson", "jacksjo01"),
        ("kike hernandez", "hernaen02"),
        ("vlad jr", "guerrvl02"),
        ("max muncy dodgers", "muncyma01"),
        ("Luis Matos", "matoslu02"),
        ("ichiro", "suzukic01"),
        ("Max Muncy (ATH, 2025)", "muncyma02"),
        ("Aaron Judge (NYY, 2016–2019)", "judgeaa01"),
    ],
)
def test_names(terminal, typed, lahman_id):
    assert terminal("player", typed, "--json")["lahman_id"] == lahman_id


def test_suggestions():
    names = directory(bundle.history())
    labels = [names.label(person) for person in names.suggest("bobby wit")]
    assert labels == ["Bobby Witt Jr. (KCR, 2022–2025)", "Bobby Witt (pitcher, TEX, 1986–2001)"]
    assert all(names.label(person).endswith("2025)") for person in names.suggest("r"))
    for person in names.suggest("smith") + names.suggest("garcia") + names.suggest("griffey"):
        match = names.find(names.label(person))
        assert match.plain and match.people[0] == person


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["Zzyzx Qwerty"], "can't find"),
        (["Max Muncy", "--season", 2025], '"Max Muncy (ATH, 2025)"'),
        (["Paul Skenes", "--role", "hitter"], "never batted"),
        (["Aaron Judge", "--season", 1999], "from 2016 to 2025"),
        (["Aaron Judge", "--season", 25], "four digits"),
        (["Aaron Judge", "--season", 2026], "no 2026 stats"),
        (["Aaron Judge", "--hits", 3], "together"),
        (["Aaron Judge", "--hits", 3, "--at-bats", 9, "--stat", "obp"], "only a batting average"),
        (["Aaron Judge", "--last", 7], "can't get his games"),
        (["Pete Browning", "--season", 1884, "--stat", "k"], "weren't recorded"),
        (["x" * 101], "100 characters"),
    ],
)
def test_refusals(terminal, words, message):
    assert message in terminal("player", *words, fails=True)


@pytest.mark.parametrize(
    ("stat", "line"),
    [
        ("avg", (179, 541)),
        ("obp", (310, 679)),
        ("slg", (372, 541)),
        ("hr", (53, 679)),
        ("k", (160, 679)),
        ("bb", (124, 679)),
        ("babip", (126, 335)),
    ],
)
def test_each_stat_has_its_own_denominator(terminal, stat, line):
    result = terminal("player", "Aaron", "Judge", "--season", 2025, "--stat", stat, "--json")
    assert (result["successes"], result["trials"]) == line
    assert result["low"] < result["estimate"] < result["high"]


def test_an_old_season_is_judged_against_its_own_league(terminal):
    result = terminal("player", "Ted Williams", "--season", 1941, "--json")
    assert (result["hits"], result["at_bats"]) == (185, 456) and 0.31 < result["expected"] < result["estimate"] < 0.406
    assert "nobody kept count: sacrifice flies" in terminal("player", "Ted Williams", "--season", 1941, "--stat", "obp")


def test_a_traded_players_stints_are_summed(terminal):
    result = terminal("player", "Juan Soto", "--season", 2022, "--json")
    assert (result["hits"], result["at_bats"]) == (127, 524)


def test_a_typed_line_keeps_the_prior_and_nothing_else(terminal):
    real, empty, typed = (
        terminal("player", "Jose Iglesias", "--season", 2013, *line, "--json")
        for line in ([], ["--hits", 0, "--at-bats", 0], ["--hits", 9, "--at-bats", 20])
    )
    assert real["expected"] == typed["expected"] == approx(empty["estimate"])
    assert typed["expected"] < typed["estimate"] < real["estimate"]


def test_a_gap_in_the_history_widens_the_range(terminal):
    known, present = (
        terminal("player", "Juan Soto", "--hits", 9, "--at-bats", 20, *season, "--json")
        for season in (["--season", 2026], [])
    )
    assert present["season"] >= 2027
    assert present["high"] - present["low"] > known["high"] - known["low"]
    assert "records stop at 2025" in present["notes"][0] and "records stop" not in str(known["notes"])


def test_a_retired_player_gets_his_last_season(terminal):
    assert "no later at-bats" in terminal("player", "jeter")
    assert terminal("player", "jeter", "--hits", 1, "--at-bats", 4, "--json")["season"] == 2014


def test_a_wild_typed_line_doubts_the_model(terminal):
    assert "may not fit" in terminal("player", "judge", "--hits", 400, "--at-bats", 500)


def test_the_bundle_is_small_and_complete():
    assert (bundle.DATA / "lahman.npz").stat().st_size < 3_000_000
    assert list(bundle.history().seasons) == list(range(1871, 2026))
    season = bundle.history().seasons[2024]
    assert (season.column(Column.H).sum(), season.column(Column.HR).sum()) == (39_823, 5453)


@pytest.mark.parametrize(
    ("name", "year", "stat"),
    [("Old Hoss Radbourn", 1884, "obp"), ("Cy Young", 1894, "obp"), ("Cy Young", 1894, "bb"), ("Spahn", 1954, "obp")],
)
def test_the_first_season_of_a_new_column(terminal, name, year, stat):
    result = terminal("player", name, "--season", year, "--stat", stat, "--json")
    low, high = sorted([result["observed"], result["expected"]])
    assert low - 0.015 < result["estimate"] < high + 0.015


def test_ops_and_woba(terminal):
    assert terminal("player", "Judge 2025", "--stat", "OPS", "--json")["observed"] == approx(1.144, abs=5e-4)
    woba = (0.69 * 124 + 0.72 * 7 + 0.89 * 94 + 1.27 * 30 + 1.62 * 2 + 2.10 * 53) / 679
    for word in ("wOBA", "OPS+", "wRC+"):
        result = terminal("player", "Judge 2025", "--stat", word, "--json")
        assert (result["stat"], result["observed"], bool(result["notes"])) == ("woba", approx(woba), word != "wOBA")


@pytest.mark.parametrize(
    "typed", ["Gwynn 1994", "Gwynn (1994)", "gwynn '94", "1994 Tony Gwynn", "Tony Gwynn, 1994", "Gwynn in 1994"]
)
def test_a_name_may_carry_its_season(terminal, typed):
    assert terminal("player", typed, "--json")["hits"] == 165
    assert "but the season is 1995" in terminal("player", typed, "--season", 1995, fails=True)


@pytest.mark.parametrize(
    ("name", "verdict"), [("Cal Raleigh", "Very good all-round. In this stat,"), ("Luis Arraez", "Elite in this stat,")]
)
def test_one_stat_never_passes_for_the_whole_player(terminal, name, verdict):
    assert verdict in terminal("player", name, "--season", 2025)
