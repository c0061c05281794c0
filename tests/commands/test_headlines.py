"""A reply answers the question that was asked, and its figures agree with one another."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trueavg.baseball.stats import HITTING
from trueavg.model import sceptic
from trueavg.render import numbers


def figures(text):
    """Each signed figure, in thousandths."""
    return [int(sign.replace("−", "-") + size.replace(".", "")) for sign, size in re.findall(r"([+−])([\d.]*\d)", text)]


@pytest.mark.parametrize("stat", HITTING)
@pytest.mark.parametrize(
    ("name", "year"), [("Judge", 2025), ("Ohtani", 2018), ("Barry Bonds", 1986), ("Greinke", 2013)]
)
def test_reasons_add_up(terminal, name, year, stat):
    words = ["player", name, "--season", year, "--stat", stat]
    result, text = terminal(*words, "--json"), terminal(*words, "--math")
    lines = {line.partition(":")[0]: line for line in text.splitlines()}
    league = int(re.sub(r"\D", "", lines["The league"].split()[2]))
    expected, estimate = numbers.points(result["expected"]), numbers.points(result["estimate"])
    assert (
        league + sum(figures(next(line for head, line in lines.items() if head.startswith("From the league"))))
        == estimate
    )
    assert (
        league + sum(figures(lines["Before the season"])) == expected == estimate - sum(figures(lines["This season"]))
    )


def test_a_comparison_names_its_stat(terminal):
    for sides in (["Arraez", "Judge", "--season", 2023], ["12/30", "45/150"]):
        assert "batting average" in terminal("compare", *sides).splitlines()[0]
    assert "a lower true strikeout rate than Aaron Judge" in terminal("compare", "judge", "arraez", "--stat", "k")


def test_a_finished_home_run_chase_leads_with_home_runs(terminal):
    text = terminal("odds", "Schwarber", "--season", 2025, "--home-runs", 60)
    assert text.startswith("Kyle Schwarber finished 2025 with 56 home runs, short of 60") and ".300" not in text


def test_an_estimate_that_moved_is_not_no_surprise(terminal):
    assert "Very good, but unlucky" in terminal("player", "Barry Bonds", "--season", 1986, "--stat", "slg")


def test_a_rookie_has_no_record(terminal):
    assert "his record" not in terminal("player", "Ohtani", "--season", 2018, "--math")


def test_a_finished_season_has_no_more_at_bats(terminal):
    text = terminal("player", "Kerry Carpenter", "--season", 2025)
    assert "the season is over" in text and "more at-bats" not in text and "never gets there" not in text


@given(st.sampled_from(list(HITTING.values())), st.floats(0.01, 0.6), st.floats(0, 1))
def test_the_mark_lies_between_what_we_expected_and_his_pace(stat, expected, pace):
    assert min(expected, pace) <= sceptic.mark(stat, expected, pace) <= max(expected, pace)


def test_what_he_is_comes_before_what_was_luck(terminal):
    assert "Elite, and lucky too" in terminal("player", "Judge 2025")
    assert re.search(r"Ranks \d{3}.. of \d+ regulars in this, \d\d.. all-round", terminal("player", "Schwarber 2023"))


@pytest.mark.parametrize(("stat", "absent"), [("hr", "doubles|playing|walking"), ("k", "power|playing|falling")])
def test_reasons_make_baseball_sense(terminal, stat, absent):
    for name in ("Judge", "Raleigh", "Kwan", "Elly De La Cruz"):
        reasons = re.findall("[+−].*", terminal("player", name, "--season", 2025, "--stat", stat, "--math"))
        assert len(reasons) >= 2 and not re.search(absent, " ".join(reasons))
